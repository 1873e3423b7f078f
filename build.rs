//! Gives the Windows program its icon and version, lets the macOS one start on older systems, and makes the
//! Linux one smaller.

use std::{env, path::Path, process::Command};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/siguo.ico");
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => winresource::WindowsResource::new()
            .set_icon("packaging/siguo.ico")
            .set("FileDescription", "Siguo")
            .compile()?,
        // cpal names functions for recording that came with macOS 14.2. We never call them.
        Ok("macos") => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        Ok("linux") if env::var("HOST") == env::var("TARGET") => shrink(),
        _ => {}
    }
    Ok(())
}

fn shrink() {
    // Packed relocations save 7 MB. glibc reads them since 2.36.
    let glibc = output("getconf", &["GNU_LIBC_VERSION"]);
    if glibc.strip_prefix("glibc 2.").and_then(|minor| minor.get(..2)?.parse().ok()) >= Some(36) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    // Folding identical functions saves 2 MB. It takes LLD, which rustup's toolchain uses for this target.
    let libraries = output(&env::var("RUSTC").unwrap_or_default(), &["--print", "target-libdir"]);
    if env::var("TARGET").as_deref() == Ok("x86_64-unknown-linux-gnu")
        && Path::new(&libraries).join("../bin/gcc-ld").exists()
    {
        println!("cargo::rustc-link-arg-bins=-Wl,--icf=all");
    }
}

/// Empty if the program is missing.
fn output(program: &str, arguments: &[&str]) -> String {
    let printed = Command::new(program).args(arguments).output().map(|output| output.stdout);
    String::from_utf8_lossy(&printed.unwrap_or_default()).trim().into()
}
