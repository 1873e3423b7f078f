//! The page's files, which are inside the program.

use std::{collections::BTreeMap, sync::LazyLock};

use serde_json::{Value, json};
use siguo_ai::{Level, Personality};
use siguo_language::{Describe, Language};
use siguo_layouts::{LabScore, library};
use siguo_protocol::{PHRASES, VERSION, limits};
use siguo_replays::story;
use siguo_rules::BoardKind;

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../../../assets/page/", $name)))),+]
    };
}

const SOURCES: &[(&str, &str)] = embedded![
    "phone.html",
    "icon.svg",
    "board.css",
    "board.js",
    "dom.js",
    "geometry.js",
    "position.js",
    "tiles.js",
    "phone/aiming.js",
    "phone/cards.js",
    "phone/chat.js",
    "phone/check.js",
    "phone/club.js",
    "phone/connection.js",
    "phone/controls.js",
    "phone/deploy.js",
    "phone/gestures.js",
    "phone/hall.js",
    "phone/layouts.js",
    "phone/lists.js",
    "phone/main.js",
    "phone/marks.js",
    "phone/messages.js",
    "phone/moving.js",
    "phone/options.js",
    "phone/phone.css",
    "phone/play.js",
    "phone/playback.js",
    "phone/seats.js",
    "phone/settlement.js",
    "phone/setup.js",
    "phone/sound.js",
    "phone/stage.js",
    "phone/state.js",
    "phone/storage.js",
    "phone/tray.js",
    "phone/welcome.js",
    "phone/widgets.js",
];

/// Those that are made from the window's texts, boards and library.
static GENERATED: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let files = |language: Language| {
        [("setup", setup(language)), ("library", layouts(language))]
            .map(|(name, data)| (format!("{name}-{language}.json"), data.to_string()))
    };
    Language::ALL.into_iter().flat_map(files).collect()
});

/// With its media type.
pub fn get(name: &str) -> Option<(&'static str, &'static str)> {
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return Some(("application/json", GENERATED.get(name)?)),
    };
    SOURCES.iter().find(|(known, _)| *known == name).map(|&(_, text)| (media_type, text))
}

/// A script names a key whole, or makes it of its first word and a value, as in `seat-${seat}`.
fn is_used(key: &str) -> bool {
    let spellings = [format!("\"{key}\""), format!("`{}-${{", key.split('-').next().unwrap_or_default())];
    SOURCES.iter().any(|(_, source)| spellings.iter().any(|spelling| source.contains(spelling)))
}

/// As `Setup` in `assets/page/phone/setup.js`.
fn setup(language: Language) -> Value {
    let computer = |computer: Personality| json!({ "word": computer.to_string(), "name": computer.name(language), "about": computer.describe(language), "isHeavy": computer.hurried() != computer });
    let computers = Level::ALL.map(Level::plain).into_iter().chain(Personality::characters());
    json!({
        "language": language.word(),
        "protocol": format!("siguo-{VERSION}"),
        "texts": language.templates(is_used),
        "ranks": story::ranks(language),
        "boards": { "cross": story::board(BoardKind::Cross), "classic": story::board(BoardKind::Classic) },
        "computers": Vec::from_iter(computers.map(computer)),
        "phrases": PHRASES,
        "limits": { "name": limits::NAME, "chat": limits::CHAT, "message": limits::LINE_TO_HOST },
    })
}

fn layouts(language: Language) -> Value {
    let about = |entry: &library::Entry| {
        json!({
            "name": entry.name(language),
            "style": entry.style.describe(language),
            "about": entry.about(language),
            "score": entry.lab.map(LabScore::percent),
            "army": Vec::from_iter(entry.layout.to_string().lines()),
        })
    };
    library::all().iter().map(about).collect()
}
