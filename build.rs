//! Gives the Windows program its icon and version.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/siguo.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("packaging/siguo.ico")
            .set("FileDescription", "Siguo")
            .compile()?;
    }
    Ok(())
}
