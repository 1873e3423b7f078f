//! What each piece, living or dead, can still be. The true rank is never ruled out.

use std::sync::LazyLock;

use siguo_rules::{
    Defeat, Fate, GameState, Layout, Outcome, PieceId, PointKind, Rank, Seat, SeenPiece, View,
};

use super::{Memory, RankSet};

#[derive(Clone)]
pub struct Deduction {
    possible: [RankSet; PieceId::COUNT],
    /// One way to give each army its 25 ranks.
    pub(super) example: [Rank; PieceId::COUNT],
}

/// By outcome and attacker, the defenders that give it.
static DEFENDERS: LazyLock<[[RankSet; Rank::COUNT]; 3]> = LazyLock::new(|| {
    Outcome::ALL.map(|outcome| {
        Rank::ALL.map(|attacker| RankSet::those(|defender| Outcome::of(attacker, defender) == outcome))
    })
});

impl Deduction {
    const BLANK: Self =
        Self { possible: [RankSet::EMPTY; PieceId::COUNT], example: [Rank::Flag; PieceId::COUNT] };

    /// Of a game that another program has told falsely, only the rules of deployment are believed.
    pub fn new(view: &View, memory: &Memory) -> Self {
        Self::if_consistent(view, memory)
            .or_else(|| Self::if_consistent(&View::new(*view.rules(), view.viewer()), &Memory::default()))
            .expect("an army can be deployed")
    }

    /// `None` when no armies fit what the view was told.
    pub fn if_consistent(view: &View, memory: &Memory) -> Option<Self> {
        let mut deduction = Self::BLANK;
        for piece in view.pieces() {
            deduction.possible[piece.id.index()] =
                piece.rank.map_or_else(|| by_itself(view, memory, piece), RankSet::of);
        }
        let fights: Vec<_> =
            view.moves().iter().filter_map(|played| Some((played.piece, played.fight?))).collect();
        let mut counted = [RankSet::EMPTY; PieceId::COUNT];
        loop {
            let before = deduction.possible;
            for &(attacker, (defender, outcome)) in &fights {
                deduction.apply_fight(attacker, defender, outcome);
            }
            for seat in view.rules().seats().iter() {
                if PieceId::army(seat).any(|id| counted[id.index()] != deduction.possible(id)) {
                    deduction.apply_counts(seat)?;
                }
            }
            counted = deduction.possible;
            if before == deduction.possible {
                return Some(deduction);
            }
        }
    }

    /// Whether a game that another program has told leaves a computer at `seat` something to think about.
    pub fn can_play(view: &View, memory: &Memory, seat: Seat) -> bool {
        let stands = |seat| view.standing().contains(seat);
        if view.flip().is_some() {
            return stands(seat);
        }
        stands(seat)
            && view.rules().enemies(seat).iter().any(stands)
            && view.army(seat).all(|piece| piece.rank.is_some())
            && Self::if_consistent(view, memory).is_some()
    }

    pub fn possible(&self, piece: PieceId) -> RankSet {
        self.possible[piece.index()]
    }

    fn apply_fight(&mut self, attacker: PieceId, defender: PieceId, outcome: Outcome) {
        let (mut attackers, mut defenders) = (RankSet::EMPTY, RankSet::EMPTY);
        for rank in self.possible(attacker).iter() {
            let met = DEFENDERS[outcome as usize][rank.index()] & self.possible(defender);
            if !met.is_empty() {
                (attackers, defenders) = (attackers | RankSet::of(rank), defenders | met);
            }
        }
        (self.possible[attacker.index()], self.possible[defender.index()]) = (attackers, defenders);
    }

    /// Keeps only the ranks that some whole army gives a piece (Régin's filter for counts).
    fn apply_counts(&mut self, seat: Seat) -> Option<()> {
        let first = PieceId::army(seat).next().map_or(0, PieceId::index);
        let possible = &mut self.possible[first..first + 25];
        let mut matching = Matching { possible, given: [None; 25], spare: Rank::ALL.map(Rank::count) };
        for piece in 0..25 {
            matching.place(piece, &mut RankSet::default()).then_some(())?;
        }
        let given = matching.given.map(|rank| rank.expect("every piece was placed"));
        // A piece can take another rank if a chain of such changes leads back to the rank that it gives up.
        let mut leads_to = Rank::ALL.map(RankSet::of);
        for (rank, set) in given.iter().zip(&*possible) {
            leads_to[rank.index()] = leads_to[rank.index()] | *set;
        }
        for via in Rank::ALL {
            let onward = leads_to[via.index()];
            leads_to.iter_mut().filter(|set| set.contains(via)).for_each(|set| *set = *set | onward);
        }
        let leads_back = Rank::ALL.map(|rank| RankSet::those(|other| leads_to[other.index()].contains(rank)));
        for (rank, set) in given.iter().zip(possible) {
            *set = *set & leads_back[rank.index()];
        }
        self.example[first..first + 25].copy_from_slice(&given);
        Some(())
    }
}

/// What its own start, moves and fall allow. A commander or flag that fell is known to the view already.
fn by_itself(view: &View, memory: &Memory, piece: &SeenPiece) -> RankSet {
    let index = piece.id.index();
    let was_stuck = piece.fate == Fate::Withdrawn
        && view.status(piece.id.seat()).defeat == Some(Defeat::NothingMobile)
        && piece.at.kind() != PointKind::Headquarters;
    RankSet::those(|rank| {
        Layout::check_placement(rank, piece.id.cell()).is_ok()
            && (memory.moves[index] == 0 || rank.is_mobile())
            && (!memory.turned_corner[index] || rank == Rank::Engineer)
            && !(matches!(piece.fate, Fate::Fell { .. }) && matches!(rank, Rank::Commander | Rank::Flag))
            && !(was_stuck && rank.is_mobile())
    })
}

struct Matching<'a> {
    possible: &'a [RankSet],
    given: [Option<Rank>; 25],
    spare: [usize; Rank::COUNT],
}

impl Matching<'_> {
    /// Finds the piece a rank, moving others to theirs if need be.
    fn place(&mut self, piece: usize, tried: &mut RankSet) -> bool {
        let options = self.possible[piece] - *tried;
        if let Some(rank) = options.iter().find(|rank| self.spare[rank.index()] > 0) {
            self.spare[rank.index()] -= 1;
            self.given[piece] = Some(rank);
            return true;
        }
        *tried = *tried | options;
        for other in 0..25 {
            if let Some(rank) = self.given[other].filter(|&rank| other != piece && options.contains(rank))
                && self.place(other, tried)
            {
                self.given[piece] = Some(rank);
                return true;
            }
        }
        false
    }
}
