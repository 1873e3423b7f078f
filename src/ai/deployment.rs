//! The layouts that computers bring to a table.

use fastrand::Rng;

use super::{PlayStyle, models::BUILT_IN};
use crate::{
    layouts,
    layouts::{Form, home},
    rules::{Draft, Layout, PointKind, Rank},
};

/// Without a style, one layout in this many is a bluff by recipe.
const BLUFFS: u8 = 5;

pub fn deploy(style: Option<PlayStyle>, rng: &mut Rng) -> Layout {
    let forms: &[Form] = match style {
        Some(PlayStyle::Patient) => &[Form::BombsBehind, Form::BombsNear, Form::Fortress],
        Some(PlayStyle::Blitz) => &[Form::Blitz],
        // An open flag costs the lower levels dearly, so it is the rarer bluff.
        Some(PlayStyle::Bluff) => &[Form::FalseFlag, Form::FalseMine, Form::FalseMine, Form::FalseMine],
        None if rng.u8(..BLUFFS) == 0 => &[Form::FalseFlag, Form::FalseMine, Form::EmptyFort],
        None => return like_people(rng),
    };
    layouts::fill_in_forms(&Draft::default(), forms, rng).expect("an empty home can be filled")
}

/// But never with a piece of worth where it cannot move, and less often with the mines where everyone looks first.
fn like_people(rng: &mut Rng) -> Layout {
    loop {
        let layout = BUILT_IN.layouts.sample(rng);
        let is_wasted = |rank| rank <= Rank::Colonel || matches!(rank, Rank::Engineer | Rank::Bomb);
        if !layout.pieces().any(|(cell, rank)| cell.kind() == PointKind::Headquarters && is_wasted(rank))
            && home::walled_in(&layout.into()).next().is_none()
            && !(has_mines_round_the_flag(layout) && rng.bool())
        {
            return layout;
        }
    }
}

fn has_mines_round_the_flag(layout: Layout) -> bool {
    let draft = Draft::from(layout);
    home::cells_of(&draft, Rank::Flag)
        .flat_map(home::neighbours)
        .all(|cell| draft.at(cell) == Some(Rank::Mine))
}
