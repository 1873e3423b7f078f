//! The layouts that computers bring to a table.

use fastrand::Rng;
use siguo_layouts::{Form, home};
use siguo_rules::{Cell, Draft, Layout, PointKind, Rank};

use super::{PlayStyle, models::BUILT_IN};

/// Without a style, one layout in this many is a bluff by recipe.
const BLUFFS: u8 = 5;
/// The share of the others in which a mine changes places.
const MINE_MOVED: f32 = 0.4;

pub fn deploy(style: Option<PlayStyle>, rng: &mut Rng) -> Layout {
    let forms: &[Form] = match style {
        Some(PlayStyle::Patient) => &[Form::BombsBehind, Form::BombsNear, Form::Fortress],
        Some(PlayStyle::Blitz) => &[Form::Blitz],
        // An open flag costs the lower levels dearly, so it is the rarer bluff.
        Some(PlayStyle::Bluff) => &[Form::FalseFlag, Form::FalseMine, Form::FalseMine, Form::FalseMine],
        None if rng.u8(..BLUFFS) == 0 => &[Form::FalseFlag, Form::FalseMine, Form::EmptyFort],
        None => return like_people(rng),
    };
    siguo_layouts::fill_in_forms(&Draft::default(), forms, rng).expect("an empty home can be filled")
}

/// But never with a piece of worth where it cannot move.
fn like_people(rng: &mut Rng) -> Layout {
    loop {
        let layout = disguised(BUILT_IN.layouts.sample(rng), rng);
        let is_wasted = |rank| rank <= Rank::Colonel || matches!(rank, Rank::Engineer | Rank::Bomb);
        if !layout.pieces().any(|(cell, rank)| cell.kind() == PointKind::Headquarters && is_wasted(rank))
            && !home::walls_in_a_piece(&layout)
        {
            return layout;
        }
    }
}

/// In the patterns, the front tells of the flag's side, and mines are more regular than people's.
fn disguised(mut layout: Layout, rng: &mut Rng) -> Layout {
    if rng.bool() {
        let is_rear = |cell| Layout::check_placement(Rank::Mine, cell).is_ok();
        let turned = |cell: Cell| layout.at(if is_rear(cell) { cell } else { cell.mirrored() });
        layout = Draft::from_fn(turned).finished().expect("each piece keeps its row");
    }
    if rng.f32() < MINE_MOVED {
        let others = |mine| {
            let is_other =
                |&(cell, rank): &(Cell, Rank)| cell.kind() != PointKind::Headquarters && rank != Rank::Mine;
            layout.pieces().filter(is_other).filter_map(move |(cell, _)| layout.swapped(mine, cell).ok())
        };
        let moved = home::cells_of(&layout.into(), Rank::Mine).flat_map(others);
        layout = rng
            .choice(moved.filter(|moved| !home::walls_in_a_piece(moved)).collect::<Vec<_>>())
            .unwrap_or(layout);
    }
    layout
}
