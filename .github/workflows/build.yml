name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since the packages need a glibc as new as the builder's.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - name: Lint and test
        if: runner.os == 'Linux'
        # As root, for the tests that make network namespaces.
        run: |
          sudo --preserve-env env "PATH=$PATH" CARGO_TARGET_DIR=target .ci/run
          sudo chown -R "$USER" . "$HOME/.cargo"
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: siguo-${{ runner.os }}
          path: dist
