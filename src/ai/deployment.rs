//! The layouts that computers bring to a table.

use fastrand::Rng;

use super::{PlayStyle, models::BUILT_IN};
use crate::{
    layouts,
    layouts::{Style, home},
    rules::{Draft, Layout, PointKind, Rank},
};

/// Without a style, one layout in this many is a bluff by recipe.
const BLUFFS: u8 = 5;

pub fn deploy(style: Option<PlayStyle>, rng: &mut Rng) -> Layout {
    let recipe = match style {
        Some(PlayStyle::Blitz) => Style::Blitz,
        Some(PlayStyle::Bluff) => Style::Bluff,
        Some(PlayStyle::Patient) => [Style::Solid, Style::Fortress][usize::from(rng.bool())],
        None if rng.u8(..BLUFFS) == 0 => Style::Bluff,
        None => return like_people(rng),
    };
    layouts::fill(&Draft::default(), recipe, rng).expect("an empty home can be filled")
}

/// But never with a piece of worth where it cannot move.
fn like_people(rng: &mut Rng) -> Layout {
    loop {
        let layout = BUILT_IN.layouts.sample(rng);
        let is_wasted = |rank| rank <= Rank::Colonel || matches!(rank, Rank::Engineer | Rank::Bomb);
        if !layout.pieces().any(|(cell, rank)| cell.kind() == PointKind::Headquarters && is_wasted(rank))
            && home::walled_in(&layout.into()).next().is_none()
        {
            return layout;
        }
    }
}
