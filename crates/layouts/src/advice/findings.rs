//! Finds each kind of advice in a draft.

use siguo_rules::{Cell, Draft, Layout, PointKind, Rank};

use super::Kind;
use crate::{home, home::Flank};

const LEADERS: [Rank; 3] = [Rank::Commander, Rank::General, Rank::MajorGeneral];
const CHEAP: [Rank; 5] = [Rank::Major, Rank::Captain, Rank::Lieutenant, Rank::Mine, Rank::Flag];
const FRONT_ROWS: usize = 3;

impl Kind {
    /// The cells of each finding, its subject first.
    pub fn find(self, draft: &Draft) -> Vec<Vec<Cell>> {
        match self {
            Self::OpenFlag => {
                home::cells_of(draft, Rank::Flag).filter_map(|flag| open_flag(draft, flag)).collect()
            }
            Self::FrozenPiece => draft
                .pieces()
                .filter(|(cell, rank)| cell.kind() == PointKind::Headquarters && !CHEAP.contains(rank))
                .map(|(cell, _)| vec![cell])
                .collect(),
            Self::WalledIn => home::walled_in(draft)
                .map(|cell| with_neighbours(cell, |wall| draft.at(wall) == Some(Rank::Mine)))
                .collect(),
            Self::BombBehind => {
                let pairs = home::cells_of(draft, Rank::MajorGeneral)
                    .filter_map(|leader| Some([home::behind(leader)?, leader]))
                    .filter(|&[bomb, _]| draft.at(bomb) == Some(Rank::Bomb));
                Some(pairs.flatten().collect::<Vec<_>>()).into_iter().filter(|all| !all.is_empty()).collect()
            }
            Self::LightFlank => Flank::ALL
                .into_iter()
                .map(|flank| flank.posts().collect::<Vec<_>>())
                .filter(|posts| {
                    !posts.iter().any(|&cell| LEADERS.iter().any(|&rank| may_hold(draft, cell, rank)))
                })
                .collect(),
            Self::EngineersBack => engineers_back(draft).into_iter().collect(),
        }
    }
}

/// Now, or once the draft is finished.
fn may_hold(draft: &Draft, cell: Cell, rank: Rank) -> bool {
    match draft.at(cell) {
        Some(placed) => placed == rank,
        None => draft.spare(rank) > 0 && Layout::check_placement(rank, cell).is_ok(),
    }
}

fn with_neighbours(cell: Cell, chosen: impl Fn(Cell) -> bool) -> Vec<Cell> {
    [cell].into_iter().chain(home::neighbours(cell).filter(|&other| chosen(other))).collect()
}

/// The flag, and the cells beside it that an attacker reaches with no mine on the way.
fn open_flag(draft: &Draft, flag: Cell) -> Option<Vec<Cell>> {
    let passable = |cell: Cell| cell.kind() != PointKind::Headquarters && !may_hold(draft, cell, Rank::Mine);
    let mut reached: Vec<Cell> = Cell::all().filter(|&cell| cell.row() == 0 && passable(cell)).collect();
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        for neighbour in home::neighbours(cell) {
            if passable(neighbour) && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    Some(with_neighbours(flag, |door| reached.contains(&door))).filter(|cells| cells.len() > 1)
}

fn engineers_back(draft: &Draft) -> Option<Vec<Cell>> {
    let mut front = Cell::all().filter(|cell| cell.row() < FRONT_ROWS);
    let engineers: Vec<Cell> = home::cells_of(draft, Rank::Engineer).collect();
    (!engineers.is_empty() && !front.any(|cell| may_hold(draft, cell, Rank::Engineer))).then_some(engineers)
}
