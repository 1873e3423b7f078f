//! Sensible layouts, different each time.

use std::ops::RangeInclusive;

use crate::rules::{BoardKind, Cell, Layout, Point, PointSet, Rank, Seat};

/// A layout is drafted with its flag on the left, and mirrored half of the time.
const FLAG: Cell = Cell::new(5, 1);
const OTHER_HEADQUARTERS: Cell = Cell::new(5, 3);
const FLAG_DOORS: [Cell; 3] = [Cell::new(5, 0), Cell::new(4, 1), Cell::new(5, 2)];
const FLANKS: [RangeInclusive<usize>; 2] = [0..=1, 3..=4];

pub fn deploy(rng: &mut fastrand::Rng) -> Layout {
    loop {
        if let Some(layout) = Draft::new(rng).complete().filter(|layout| !walls_in_a_piece(layout)) {
            return if rng.bool() { layout.mirrored() } else { layout };
        }
    }
}

struct Draft<'a> {
    rng: &'a mut fastrand::Rng,
    spare: Vec<Rank>,
    ranks: [Option<Rank>; 25],
}

impl<'a> Draft<'a> {
    fn new(rng: &'a mut fastrand::Rng) -> Self {
        Self { rng, spare: Rank::army().collect(), ranks: [None; 25] }
    }

    /// `None` when earlier choices leave no room for a later one.
    fn complete(mut self) -> Option<Layout> {
        use Rank::*;
        self.place(Flag, |cell| cell == FLAG)?;
        self.fill(&[Captain, Lieutenant], |cell| cell == OTHER_HEADQUARTERS)?;
        self.place(Mine, |cell| FLAG_DOORS.contains(&cell))?;
        self.place(Mine, |cell| FLAG_DOORS.contains(&cell))?;
        self.place(Mine, |_| true)?;
        self.fill(&[Brigadier, Colonel], |cell| FLAG_DOORS.contains(&cell))?;
        // The last row seldom gets out, so nothing of worth waits there.
        self.fill(&[Major, Captain, Lieutenant], |cell| cell.row() == 5)?;

        let mut leaders = [Commander, General];
        self.rng.shuffle(&mut leaders);
        for (leader, flank) in leaders.into_iter().zip(FLANKS) {
            let on_flank = |cell: Cell| flank.contains(&cell.column());
            self.place(leader, |cell| on_flank(cell) && cell.row() <= 2)?;
            self.place(MajorGeneral, |cell| on_flank(cell) && cell.row() <= 3)?;
            self.place(Bomb, |cell| (on_flank(cell) || cell.column() == 2) && cell.row() <= 3)?;
        }
        // The front corners meet the first attacks.
        self.fill(&[Brigadier, Colonel, Major], |cell| cell.row() == 0 && matches!(cell.column(), 0 | 4))?;
        // Engineers keep out of the front row, and one at least is ahead of the mines.
        self.place(Engineer, |cell| (1..=3).contains(&cell.row()))?;
        self.place(Engineer, |cell| cell.row() > 0)?;
        self.place(Engineer, |cell| cell.row() > 0)?;
        self.fill(&Rank::ALL, |_| true)?;
        Layout::new(self.ranks.map(|rank| rank.expect("every cell is filled"))).ok()
    }

    /// Puts one piece on any free, legal cell that suits it.
    fn place(&mut self, rank: Rank, suits: impl Fn(Cell) -> bool) -> Option<()> {
        let slots = self.free_slots(|cell| suits(cell) && Layout::check_placement(rank, cell).is_ok());
        let slot = self.rng.choice(slots)?;
        self.put(rank, slot)
    }

    /// Gives every chosen cell that is still free a spare piece of one of `ranks`.
    fn fill(&mut self, ranks: &[Rank], chosen: impl Fn(Cell) -> bool) -> Option<()> {
        for slot in self.free_slots(chosen) {
            let spare: Vec<Rank> = self.spare.iter().copied().filter(|rank| ranks.contains(rank)).collect();
            let rank = self.rng.choice(spare)?;
            self.put(rank, slot)?;
        }
        Some(())
    }

    fn free_slots(&self, chosen: impl Fn(Cell) -> bool) -> Vec<usize> {
        let slots = 0..self.ranks.len();
        slots.filter(|&slot| self.ranks[slot].is_none() && chosen(Cell::SLOTS[slot])).collect()
    }

    fn put(&mut self, rank: Rank, slot: usize) -> Option<()> {
        let index = self.spare.iter().position(|&spare| spare == rank)?;
        self.ranks[slot] = Some(self.spare.swap_remove(index));
        Some(())
    }
}

/// Only a piece in the last row can be: every cell of the row before it touches a camp.
fn walls_in_a_piece(layout: &Layout) -> bool {
    let board = BoardKind::Cross.graph();
    let pieces = layout.pieces().map(|(cell, rank)| (Point::in_home(Seat::South, cell), rank));
    let fixed: PointSet = pieces.clone().filter(|(_, rank)| !rank.is_mobile()).map(|(at, _)| at).collect();
    let walls = fixed | board.headquarters;
    pieces.into_iter().any(|(at, _)| !walls.contains(at) && (board.neighbours(at) - walls).is_empty())
}
