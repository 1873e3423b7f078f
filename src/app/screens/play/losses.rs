//! The list of my losses.

use siguo_rules::{Fate, Marks, Outcome};

use crate::app::prelude::*;

/// A seat's fallen pieces, strongest first, each with what took it.
pub fn show(ui: &mut Ui, language: Language, view: &View, seat: Seat, marks: &Marks) {
    let fallen = view.army(seat).filter_map(|piece| match piece.fate {
        Fate::Fell { to, in_move } => Some((piece, view.piece(to), in_move)),
        _ => None,
    });
    let mut fallen: Vec<_> = fallen.collect();
    fallen.sort_by_key(|&(piece, _, in_move)| (piece.rank, in_move));
    if fallen.is_empty() {
        return widgets::hint(ui, tr!(language, "losses-none"));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (piece, victor, in_move) in fallen {
            let traded =
                view.moves()[in_move - 1].fight.is_some_and(|(_, outcome)| outcome == Outcome::BothFell);
            ui.horizontal(|ui| {
                widgets::tile(ui, 24.0, piece.paint, piece.rank.into(), language);
                ui.label(RichText::new(if traded { icon::EQUALS } else { icon::ARROW_LEFT }).weak());
                let tile = widgets::tile(ui, 24.0, victor.paint, victor.rank.into(), language);
                if let Some(mark) = marks.on(victor) {
                    widgets::paint_note(ui, tile.rect, mark, language);
                }
                let point = view.rules().board.point_name(victor.at);
                widgets::hint(
                    ui,
                    match victor.fate {
                        _ if traded => tr!(language, "losses-traded", number = in_move),
                        Fate::Alive => tr!(language, "losses-alive", number = in_move, point = point),
                        _ => tr!(language, "losses-gone", number = in_move),
                    },
                );
            });
        }
    });
}
