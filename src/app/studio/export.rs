//! Ways for a layout to leave the studio: as text, as a file, or to a table.

use bevy_egui::egui::{Popup, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{Bench, Wish};
use crate::{
    app::{
        Desk,
        board::{Geometry, snapshot},
        widgets::Button,
    },
    files::layouts::{self, Card},
    tr,
};

const EXTENSIONS: [&str; 4] = ["jql", "txt", "png", "ron"];

pub fn buttons(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench, card: Option<&Card>) -> Option<Wish> {
    let language = desk.language;
    let (copy, export) = ui.columns_const(|[left, right]| {
        let copy = Button::new(tr!(language, "export-copy")).icon(icon::COPY).wide().clicked(left);
        (copy, right.add(Button::new(tr!(language, "export")).icon(icon::EXPORT).wide()))
    });
    let play = Button::new(tr!(language, if bench.at_table { "layout-use" } else { "layout-play" }))
        .icon(icon::SWORD);
    let play = play.lit(bench.at_table).tall().clicked(ui);
    let card = card?;
    if copy {
        ui.copy_text(card.layout.to_string());
        desk.inform(tr!(language, "export-copied"));
    }
    Popup::menu(&export).show(|ui| {
        ui.set_width(170.0);
        for extension in EXTENSIONS {
            if Button::new(tr!(language, &format!("export-{extension}"))).wide().clicked(ui) {
                bench.dialog.save(desk, &card.name, extension, contents(desk, card, extension));
            }
        }
    });
    play.then_some(Wish::Play(card.layout))
}

fn contents(desk: &Desk, card: &Card, extension: &str) -> Vec<u8> {
    match extension {
        "jql" => layouts::to_jql(&card.layout),
        "ron" => layouts::to_ron(card).into_bytes(),
        "png" => snapshot(desk, vec2(760.0, 660.0), Geometry::fit_home, |scene| {
            scene.draft(&card.layout.into(), None)
        }),
        _ => format!("{}\n", card.layout).into_bytes(),
    }
}
