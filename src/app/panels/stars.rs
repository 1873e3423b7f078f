//! What a table of the campaign gives stars for.

use bevy_egui::egui::Label;
use siguo_career::campaign::Stage;

use crate::app::prelude::*;

pub fn sign(is_earned: bool) -> &'static str {
    if is_earned { "★" } else { "☆" }
}

pub fn show(ui: &mut Ui, language: Language, stage: &Stage, earned: [bool; 3]) {
    for (feat, is_earned) in stage.stars().into_iter().zip(earned) {
        ui.horizontal_top(|ui| {
            let palette = theme::palette(ui);
            ui.label(RichText::new(sign(is_earned)).color(palette.accent));
            let text = RichText::new(feat.about(language)).size(13.0);
            ui.add(Label::new(if is_earned { text } else { text.color(palette.muted) }).wrap());
        });
    }
}
