//! Where real players put each rank, in the games collected by the Teaonly/4nationwar project.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use siguo_rules::{Cell, Rank};

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub layouts: u32,
    /// By [`Cell::index`].
    pub ranks: BTreeMap<Rank, [u32; Cell::COUNT]>,
}

pub fn counts() -> &'static Counts {
    static COUNTS: LazyLock<Counts> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/layouts/placement.ron")).expect("embedded counts parse")
    });
    &COUNTS
}

/// The share of real layouts that have this rank on this cell.
pub fn share(rank: Rank, cell: Cell) -> f32 {
    counts().ranks[&rank][cell.index()] as f32 / counts().layouts as f32
}
