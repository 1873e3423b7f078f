//! When the program cannot go on: a log for us, and plain words for the player.

use std::{backtrace::Backtrace, env::consts, fs, path::PathBuf};

use bevy::prelude::*;
use siguo_language::{Language, tr};
use siguo_storage::{disk, store::Store};

use super::notices::Notice;

const LOG: &str = "crash.log";
/// An empty file, until the player has been told at a later start.
const UNTOLD: &str = "crash.untold";

/// What our libraries say when the machine lacks something, and the text that says what to do.
const CAUSES: [(&str, &str); 8] = [
    ("the graphics device failed", "crash-device"),
    ("Unable to find a GPU", "crash-graphics"),
    ("RequestDeviceError", "crash-graphics"),
    ("Failed to create wgpu surface", "crash-graphics"),
    ("libxkbcommon", "crash-library"),
    ("LibraryOpenError", "crash-library"),
    ("cannot open shared object", "crash-library"),
    ("Failed to build event loop", "crash-display"),
];

/// A panic on any thread ends the program, since a game without its computer or its table would only hang.
/// Every move is saved before it is shown, so nothing is lost.
pub fn install(store: Store, language: Language) {
    std::panic::set_hook(Box::new(move |panic| {
        let (version, thread) = (env!("CARGO_PKG_VERSION"), std::thread::current());
        let (system, backtrace) = (format!("{} {}", consts::OS, consts::ARCH), Backtrace::force_capture());
        let report = format!(
            "Siguo {version} on {system}, {}\nThread {:?} {panic}\n{backtrace}\n",
            jiff::Timestamp::now(),
            thread.name()
        );
        let is_logged = disk::write(&store.path(LOG), report.as_bytes()).is_ok();
        let cause = panic.payload_as_str().unwrap_or_default();
        let known = CAUSES.into_iter().find(|(sign, _)| cause.contains(sign));
        if known.is_none() {
            let _ = fs::write(store.path(UNTOLD), "");
        }
        let words = tr!(language, known.map_or("crash-unknown", |(_, key)| key), library = library_in(cause));
        let text = if is_logged {
            format!("{words}\n{}", where_the_log_is(language, store.path(LOG)))
        } else {
            words
        };
        eprintln!("{text}");
        if !is_logged && known.is_none() {
            eprintln!("{report}");
        }
        // macOS shows a dialog on the main thread, which may be waiting for this one.
        if !cfg!(target_os = "macos") || thread.name() == Some("main") {
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title("Siguo")
                .set_description(text)
                .show();
        }
        std::process::exit(1);
    }));
}

fn library_in(cause: &str) -> &str {
    let mut words = cause.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_.".contains(sign));
    words.find(|word| word.starts_with("lib") && word.contains(".so")).unwrap_or("libxkbcommon-x11.so")
}

fn where_the_log_is(language: Language, log: PathBuf) -> String {
    tr!(language, "crash-log", file = log.display().to_string())
}

/// For a desktop that could not show the message then.
pub fn tell_of_last(store: Res<Store>, language: Res<Language>, mut notices: MessageWriter<Notice>) {
    if fs::remove_file(store.path(UNTOLD)).is_ok() {
        let log = where_the_log_is(*language, store.path(LOG));
        notices.write(Notice::Warning(format!("{} {log}", tr!(language, "crash-last-time"))));
    }
}
