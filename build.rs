//! Gives the Windows program its icon and version, and lets the macOS one start on older systems.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/siguo.ico");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => winresource::WindowsResource::new()
            .set_icon("packaging/siguo.ico")
            .set("FileDescription", "Siguo")
            .compile()?,
        // cpal names functions for recording that came with macOS 14.2. We never call them.
        Ok("macos") => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        _ => {}
    }
    Ok(())
}
