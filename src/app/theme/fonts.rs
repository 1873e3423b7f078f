//! The embedded fonts: cuts of Noto CJK, so that no system font is needed.

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontId};

pub static TEXT: &[u8] = include_bytes!("../../../assets/fonts/text.otf");
pub static BOLD: &[u8] = include_bytes!("../../../assets/fonts/bold.otf");
static TITLE: &[u8] = include_bytes!("../../../assets/fonts/title.otf");

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn title(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let icons = egui_phosphor::Variant::Regular.font_bytes();
    for (name, bytes) in [("text", TEXT), ("bold", BOLD), ("title", TITLE), ("icons", icons)] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    // egui's own fonts come last, for emoji and alphabets that the cuts lack.
    let mut chain = fonts.families[&FontFamily::Proportional].clone();
    chain.insert(0, "icons".into());
    for (name, font) in [("text", text(1.0)), ("bold", bold(1.0)), ("title", title(1.0))] {
        chain.insert(0, name.into());
        fonts.families.insert(font.family, chain.clone());
    }
    fonts
}
