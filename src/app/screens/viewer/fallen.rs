//! Each seat's fallen pieces, beside its card.

use siguo_rules::{BoardKind, Fate, Mark};

use super::mode::Mode;
use crate::app::{
    board,
    board::{Placement, Playback},
    prelude::*,
    tracker::Tracker,
};

const PITCH: Vec2 = vec2(22.6, 18.0);
const IN_A_ROW: usize = 9;

pub(super) fn plugin(app: &mut App) {
    let is_shown =
        in_state(Mode::Replay).and_then(resource_exists::<Placement>).and_then(resource_exists::<Playback>);
    app.add_systems(UiPass, show.in_set(UiSet::Board).run_if(is_shown));
}

fn show(
    ui: Res<RootUi>,
    view: Res<Playback>,
    placement: Res<Placement>,
    tracker: Option<Res<Tracker>>,
    language: Res<Language>,
) {
    for seat in view.rules().seats().iter() {
        let deduced = |id| match tracker.as_ref()?.sure.0.get(&id)? {
            &Mark::Rank(rank) => Some(rank),
            _ => None,
        };
        let fallen = view.army(seat).filter(|piece| matches!(piece.fate, Fate::Fell { .. }));
        let mut ranks = Vec::from_iter(fallen.map(|piece| piece.rank.or_else(|| deduced(piece.id))));
        ranks.sort_by_key(|&rank| (rank.is_none(), rank));
        let card = board::card_place(seat, &placement);
        // Into the room that the card's corner has left.
        let side = placement.geometry.side(seat);
        let is_above =
            side == Seat::South || side == Seat::East && placement.geometry.board == BoardKind::Cross;
        for (place, rank) in ranks.into_iter().enumerate() {
            let away = PITCH.y * ((place / IN_A_ROW) as f32 + 0.5) + 4.0;
            let y = if is_above { card.top() - away } else { card.bottom() + away };
            let centre = Pos2::new(card.left() + PITCH.x * ((place % IN_A_ROW) as f32 + 0.5), y);
            widgets::paint_tile(
                &ui,
                Rect::from_center_size(centre, PITCH - Vec2::splat(2.0)),
                view.paint_of(seat),
                rank.into(),
                *language,
            );
        }
    }
}
