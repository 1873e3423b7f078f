//! A position that was set up by hand, and has no game behind it.

use std::{fmt, str::FromStr};

use super::{
    Event, Fate, GameState, Layout, PieceId, Point, PointKind, PointSet, Progress, Rank, Rules, Seat, Setup,
    UnknownWord, View, Viewer,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub turn: Seat,
    pub pieces: Vec<(Seat, Rank, Point)>,
}

/// `language` has the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagramError {
    NoSuchPlace,
    TooMany(Rank),
    MineAstray,
    FlagAstray,
    NoFlag(Seat),
    NothingMobile(Seat),
    SideEmpty(Seat),
    MoverAbsent(Seat),
}

impl Diagram {
    /// The pieces of a view whose ranks it knows.
    pub fn of(view: &View) -> Self {
        let living = view.pieces().filter(|piece| piece.fate == Fate::Alive);
        let pieces = living.filter_map(|piece| Some((piece.id.seat(), piece.rank?, piece.at))).collect();
        Self { turn: view.turn_state().turn, pieces }
    }

    pub fn take(&mut self, point: Point) -> Option<(Seat, Rank)> {
        self.pieces.extract_if(.., |(.., at)| *at == point).last().map(|(seat, rank, _)| (seat, rank))
    }

    pub fn count(&self, seat: Seat, rank: Rank) -> usize {
        self.pieces.iter().filter(|&&(owner, own, _)| (owner, own) == (seat, rank)).count()
    }

    /// On an empty point.
    pub fn place(&mut self, seat: Seat, rank: Rank, at: Point) -> Result<(), DiagramError> {
        let cell = at.home().filter(|&(owner, _)| owner == seat).map(|(_, cell)| cell);
        let is_deployed = cell.is_some_and(|cell| Layout::check_placement(rank, cell).is_ok());
        match rank {
            _ if self.count(seat, rank) == rank.count() => return Err(DiagramError::TooMany(rank)),
            Rank::Mine if !is_deployed => return Err(DiagramError::MineAstray),
            Rank::Flag if !is_deployed => return Err(DiagramError::FlagAstray),
            _ => self.pieces.push((seat, rank, at)),
        }
        Ok(())
    }

    /// Whether a game can go on from it. A seat without pieces is out.
    pub fn check(&self, rules: &Rules) -> Result<(), DiagramError> {
        let (mut placed, mut free): (_, PointSet) =
            (Self { turn: self.turn, pieces: Vec::new() }, rules.board.graph().points);
        for &(seat, rank, at) in &self.pieces {
            if !free.contains(at) || !rules.seats().contains(seat) {
                return Err(DiagramError::NoSuchPlace);
            }
            free.remove(at);
            placed.place(seat, rank, at)?;
        }
        let army = |seat| self.pieces.iter().filter(move |&&(owner, ..)| owner == seat);
        let stands = |seat| army(seat).next().is_some();
        let can_move =
            |&(_, rank, at): &(_, Rank, Point)| rank.is_mobile() && at.kind() != PointKind::Headquarters;
        for seat in rules.seats().iter() {
            match stands(seat) {
                false if !rules.side(seat).iter().any(stands) => return Err(DiagramError::SideEmpty(seat)),
                true if self.count(seat, Rank::Flag) == 0 => return Err(DiagramError::NoFlag(seat)),
                true if !army(seat).any(can_move) => return Err(DiagramError::NothingMobile(seat)),
                _ => {}
            }
        }
        if stands(self.turn) { Ok(()) } else { Err(DiagramError::MoverAbsent(self.turn)) }
    }

    /// Armies to draw the pieces from, and which of them stands where. One too many of a rank is left out.
    pub fn stage(&self, rules: Rules) -> (Setup, Vec<(PieceId, Point)>) {
        let layout = Layout::random(&mut fastrand::Rng::with_seed(0));
        let mut places: Vec<(PieceId, Point)> = Vec::new();
        for &(seat, rank, at) in &self.pieces {
            let is_free =
                |&id: &PieceId| layout.rank_of(id) == rank && places.iter().all(|&(placed, _)| placed != id);
            places.extend(PieceId::army(seat).find(is_free).map(|id| (id, at)));
        }
        (Setup::new(rules, self.turn, |_| layout), places)
    }

    /// Face up, whether or not a game can go on from it.
    pub fn view(&self, rules: Rules) -> View {
        let (setup, places) = self.stage(rules);
        let mut view = View::staged(rules, Viewer::Spectator, &places);
        view.extend([Event::Revealed(setup.layouts), Event::Settled(Progress::starting_with(self.turn))]);
        view
    }
}

/// The seat to move and then each piece: `south, south flag h1, west major g7`.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.turn)?;
        self.pieces.iter().try_for_each(|(seat, rank, at)| write!(f, ", {seat} {rank} {at}"))
    }
}

impl FromStr for Diagram {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let piece = |part: &str| match part.split_whitespace().collect::<Vec<_>>()[..] {
            [seat, rank, at] => Ok((seat.parse()?, rank.parse()?, at.parse()?)),
            _ => Err(UnknownWord(part.into())),
        };
        let mut parts = text.split(',');
        let turn = parts.next().unwrap_or_default().trim().parse()?;
        Ok(Self { turn, pieces: parts.map(piece).collect::<Result<_, _>>()? })
    }
}
