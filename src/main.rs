// On Windows the game opens no console of its own.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    borrow_console();
    siguo::cli::run()
}

/// Lets the commands print to the console that they were typed in. Output that is redirected stays so.
#[cfg(all(windows, feature = "gui"))]
fn borrow_console() {
    const OF_PARENT: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(OF_PARENT);
}
