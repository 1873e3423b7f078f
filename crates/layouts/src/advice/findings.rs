//! Finds each kind of advice in a draft.

use siguo_rules::{Cell, Draft, Layout, PointKind, Rank};

use super::Kind;
use crate::{home, home::Flank};

const LEADERS: [Rank; 3] = [Rank::Commander, Rank::General, Rank::MajorGeneral];
const CHEAP: [Rank; 5] = [Rank::Major, Rank::Captain, Rank::Lieutenant, Rank::Mine, Rank::Flag];
const LAST_ROW: usize = Cell::ROWS - 1;
/// The first of the two rows that can hold mines.
const MINE_ROW: usize = LAST_ROW - 1;

impl Kind {
    /// The cells of each finding, its subject first.
    pub fn find(self, draft: &Draft) -> Vec<Vec<Cell>> {
        let each = |is_so: &dyn Fn(Cell, Rank) -> bool| {
            draft.pieces().filter(|&(cell, rank)| is_so(cell, rank)).map(|(cell, _)| vec![cell]).collect()
        };
        let is_mine = |cell| draft.at(cell) == Some(Rank::Mine);
        // It can get out, however the draft is finished.
        let is_free = |cell: Cell| {
            let is_open =
                |door: Cell| door.kind() != PointKind::Headquarters && !may_hold(draft, door, Rank::Mine);
            cell.kind() != PointKind::Headquarters && home::neighbours(cell).any(is_open)
        };
        match self {
            Self::FrozenPiece => {
                each(&|cell, rank| cell.kind() == PointKind::Headquarters && !CHEAP.contains(&rank))
            }
            Self::WalledIn => home::walled_in(draft)
                .filter(|&cell| draft.at(cell).is_some_and(|rank| !CHEAP.contains(&rank)))
                .map(|cell| with_neighbours(cell, is_mine))
                .collect(),
            Self::BuriedLeader => {
                each(&|cell, rank| rank <= Rank::General && cell.row() == LAST_ROW && is_free(cell))
            }
            Self::LightFlank => Flank::ALL
                .into_iter()
                .map(|flank| flank.posts().collect::<Vec<_>>())
                .filter(|posts| {
                    !posts.iter().any(|&cell| LEADERS.iter().any(|&rank| may_hold(draft, cell, rank)))
                })
                .collect(),
            Self::BombBehind => {
                let pairs = home::cells_of(draft, Rank::MajorGeneral)
                    .filter_map(|leader| Some([home::behind(leader)?, leader]))
                    .filter(|&[bomb, _]| draft.at(bomb) == Some(Rank::Bomb));
                Some(pairs.flatten().collect::<Vec<_>>()).into_iter().filter(|all| !all.is_empty()).collect()
            }
            Self::OpenFlag | Self::Fortress | Self::FalseFlag | Self::FalseMine | Self::EmptyFort => {
                defence(draft).filter(|(kind, _)| *kind == self).map(|(_, cells)| cells).into_iter().collect()
            }
        }
    }
}

/// How the flag is kept, if that is worth a word. The last two rows have to be full.
fn defence(draft: &Draft) -> Option<(Kind, Vec<Cell>)> {
    Cell::all().filter(|cell| cell.row() >= MINE_ROW).all(|cell| draft.at(cell).is_some()).then_some(())?;
    let flag = home::cells_of(draft, Rank::Flag).next()?;
    let mines = Vec::from_iter(home::cells_of(draft, Rank::Mine));
    let beside = |headquarters| mines.iter().filter(|&&mine| home::adjacent(mine, headquarters)).count();
    let guard = Cell::new(MINE_ROW, flag.column());
    let is_weak = |door| draft.at(door).is_some_and(|rank| (Rank::Major..=Rank::Engineer).contains(&rank));
    let are_far = mines.iter().all(|&mine| Flank::of(mine) == Flank::of(flag.mirrored()));
    let with_mines = |first: Cell| [first].into_iter().chain(mines.iter().copied()).collect();
    Some(match beside(flag) {
        3 => (Kind::Fortress, with_mines(flag)),
        0 if are_far && home::neighbours(flag).all(is_weak) => (Kind::EmptyFort, with_mines(flag)),
        _ if beside(flag.mirrored()) == 3 => (Kind::FalseFlag, with_mines(flag.mirrored())),
        2 if draft.at(guard).is_some_and(|rank| LEADERS.contains(&rank)) => {
            (Kind::FalseMine, vec![guard, flag])
        }
        0 => (Kind::OpenFlag, with_neighbours(flag, |_| true)),
        _ => return None,
    })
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
