//! Applies a recipe's constraints one by one, skipping any that would make the layout impossible to finish.

use siguo_rules::{Cell, Draft, Layout, Rank};

/// Each may stand wherever the one before may.
const RESTRICTED: [Rank; 3] = [Rank::Flag, Rank::Mine, Rank::Bomb];

pub(super) struct Placer<'a> {
    pub rng: &'a mut fastrand::Rng,
    draft: Draft,
    spare: Vec<Rank>,
    /// Pinned pieces that have not yet met a constraint.
    unclaimed: Vec<(Cell, Rank)>,
    missed: usize,
    /// After more missed constraints than this, it gives up.
    patience: usize,
}

impl<'a> Placer<'a> {
    pub fn new(pinned: Draft, patience: usize, rng: &'a mut fastrand::Rng) -> Self {
        let spare = Rank::ALL.into_iter().flat_map(|rank| std::iter::repeat_n(rank, pinned.spare(rank)));
        let unclaimed = pinned.pieces().collect();
        Self { rng, draft: pinned, spare: spare.collect(), unclaimed, missed: 0, patience }
    }

    /// Wishes for one piece on any cell that suits it. A pinned piece will do.
    pub fn place(&mut self, rank: Rank, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        if self.gave_up() {
            return None;
        }
        if let Some(index) = self.unclaimed.iter().position(|&(cell, pinned)| pinned == rank && suits(cell)) {
            return Some(self.unclaimed.swap_remove(index).0);
        }
        let cells = self.free_cells(|cell| suits(cell) && self.allows(rank, cell));
        let cell = self.rng.choice(cells);
        self.grant(cell.map(|cell| (cell, rank)));
        cell
    }

    /// Asks for a piece of one of `ranks` on every chosen cell that no earlier constraint has taken.
    pub fn fill(&mut self, ranks: &[Rank], chosen: impl Fn(Cell) -> bool) {
        let misfits = self.unclaimed.iter().filter(|(cell, pinned)| chosen(*cell) && !ranks.contains(pinned));
        self.missed += misfits.count();
        for cell in self.free_cells(chosen) {
            if self.gave_up() {
                return;
            }
            let fits = |rank: &Rank| ranks.contains(rank) && self.allows(*rank, cell);
            let spare: Vec<Rank> = self.spare.iter().copied().filter(fits).collect();
            let rank = self.rng.choice(spare);
            self.grant(rank.map(|rank| (cell, rank)));
        }
    }

    pub fn has_yet_to_place(&self, rank: Rank) -> bool {
        self.spare.contains(&rank)
    }

    /// Places whatever is left, and tells how many constraints were missed.
    pub fn finish(mut self) -> Option<(Layout, usize)> {
        self.fill(&Rank::ALL, |_| true);
        Some((self.draft.finished()?, self.missed))
    }

    fn gave_up(&self) -> bool {
        self.missed > self.patience
    }

    fn free_cells(&self, chosen: impl Fn(Cell) -> bool) -> Vec<Cell> {
        Cell::SLOTS.into_iter().filter(|&cell| self.draft.at(cell).is_none() && chosen(cell)).collect()
    }

    fn allows(&self, rank: Rank, cell: Cell) -> bool {
        let mut after = self.draft;
        after.set(cell, Some(rank));
        self.spare.contains(&rank) && Layout::check_placement(rank, cell).is_ok() && has_room(&after)
    }

    fn grant(&mut self, piece: Option<(Cell, Rank)>) {
        let Some((cell, rank)) = piece else { return self.missed += 1 };
        let index =
            self.spare.iter().position(|&spare| spare == rank).expect("only spare pieces are allowed");
        self.draft.set(cell, Some(self.spare.swap_remove(index)));
    }
}

fn has_room(draft: &Draft) -> bool {
    let mut waiting = 0;
    RESTRICTED.into_iter().all(|rank| {
        waiting += draft.spare(rank);
        let open = |cell: &Cell| draft.at(*cell).is_none() && Layout::check_placement(rank, *cell).is_ok();
        Cell::SLOTS.into_iter().rev().filter(open).take(waiting).count() == waiting
    })
}
