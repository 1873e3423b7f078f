name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      # As root, for the tests that make network namespaces.
      - run: |
          sudo --preserve-env env "PATH=$PATH" CARGO_TARGET_DIR=target .ci/run
          sudo chown -R "$USER" . "$HOME/.cargo"

  package-linux:
    runs-on: ubuntu-latest
    # The packages need a glibc as new as the builder's. This one has 2.35.
    container: ubuntu:22.04
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates curl git xz-utils
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: siguo-Linux
          path: dist

  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo tests --locked
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      # On macOS this also checks that CoreAudio is linked weakly.
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: siguo-${{ runner.os }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [test-linux, package-linux, test-and-package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum siguo* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" siguo* SHA256SUMS --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
