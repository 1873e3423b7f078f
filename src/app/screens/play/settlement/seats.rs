//! Each seat's kills and losses, side by side.

use siguo_replays::{
    settlement,
    settlement::{Casualties, Fallen},
};

use crate::app::{
    board::{NamePlate, Player},
    prelude::*,
    screens::play::feed::LiveGame,
};

const TILE: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, game: &LiveGame, plates: &Query<(&Player, &NamePlate)>) {
    let (rules, casualties) = (game.view.rules(), settlement::casualties(&game.view));
    let first = game.active.seat.or(rules.seats().iter().next()).unwrap_or(Seat::South);
    ui.columns(2, |columns| {
        for (ui, leader) in columns.iter_mut().zip([first].into_iter().chain(rules.enemies(first).iter())) {
            let colour = theme::side_colour(leader, &game.view);
            let card = widgets::card(ui).fill(theme::palette(ui).well.lerp_to_gamma(colour, 0.1));
            card.stroke((1.5, colour)).inner_margin(8).show(ui, |ui| {
                for seat in [leader].into_iter().chain(rules.partner(leader)) {
                    let plate = plates.iter().find(|(player, _)| player.0 == seat);
                    plate.into_iter().for_each(|(_, plate)| row(ui, game, seat, plate, &casualties[seat]));
                }
            });
        }
    });
}

fn row(
    ui: &mut Ui,
    game: &LiveGame,
    seat: Seat,
    plate: &NamePlate,
    Casualties { kills, losses }: &Casualties,
) {
    let (language, palette) = (*game.language, theme::palette(ui));
    ui.horizontal(|ui| {
        let centre = ui.allocate_space(vec2(46.0, 50.0)).1.center();
        match plate.computer {
            Some(computer) => widgets::paint_seal(ui, centre, 42.0, computer, Some(game.view.paint_of(seat))),
            None => widgets::paint_emblem(ui, centre, 42.0, game.view.paint_of(seat)),
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let line = ui.allocate_space(vec2(ui.available_width(), 22.0)).1;
            let name = [Some(plate.name.clone()), words::score(&game.connection.state(), seat, language)];
            let name = name.into_iter().flatten().collect::<Vec<_>>().join("  ");
            widgets::paint_line(
                ui,
                line.with_max_x(line.right() - 108.0),
                Align2::LEFT_CENTER,
                &name,
                fonts::bold(15.0),
                palette.text,
            );
            let counts = tr!(language, "settlement-counts", kills = kills.len(), losses = losses.len());
            widgets::paint_line(ui, line, Align2::RIGHT_CENTER, &counts, fonts::text(13.0), palette.muted);
            ui.horizontal(|ui| tiles(ui, kills, language));
        });
    });
}

/// As many as there is room for.
pub(super) fn tiles(ui: &mut Ui, fallen: &[Fallen], language: Language) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let room = ((ui.available_width() - 24.0) / (TILE * 4.0 / 3.0 + 2.0)) as usize;
    for &(rank, seat) in fallen.iter().take(room) {
        widgets::tile(ui, TILE, seat, Some(rank).into(), language);
    }
    if fallen.len() > room {
        ui.label(RichText::new(format!("+{}", fallen.len() - room)).size(12.0).weak());
    }
}
