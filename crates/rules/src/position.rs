//! A small copyable game for search, with every rank known or guessed.

use super::{
    Event, Fate, GameState, GameStateMut, Millis, Mode, Move, MoveList, Occupancy, PieceId, Point, Progress,
    Rank, Rules, Seat, Setup, Status, TurnState, View, combat, defeat, movement, turn,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    progress: Progress,
    occupancy: Occupancy,
    points: [Option<(PieceId, Rank)>; Point::COUNT],
}

impl Position {
    pub fn new(
        rules: Rules,
        progress: Progress,
        pieces: impl IntoIterator<Item = (PieceId, Rank, Point)>,
    ) -> Self {
        let mut position =
            Self { rules, progress, occupancy: Occupancy::default(), points: [None; Point::COUNT] };
        for (id, rank, at) in pieces {
            position.points[at.index()] = Some((id, rank));
            position.occupancy[id.seat()].insert(at);
        }
        position
    }

    pub fn start(setup: &Setup) -> Self {
        let ids = Seat::ALL.into_iter().flat_map(PieceId::army);
        let pieces = ids.filter_map(|id| Some((id, setup.layouts[id.seat()]?.rank_of(id), id.start())));
        Self::new(setup.rules, Progress::starting_with(setup.first), pieces)
    }

    /// A view's living pieces, with a rank for each by [`PieceId::index`].
    pub fn of_view(view: &View, ranks: &[Rank; PieceId::COUNT]) -> Self {
        let living = view.pieces().filter(|piece| piece.fate == Fate::Alive);
        Self::new(
            *view.rules(),
            *view.progress(),
            living.map(|piece| (piece.id, ranks[piece.id.index()], piece.at)),
        )
    }

    /// `None` if the view has a living piece whose rank it does not know.
    pub fn of_open_view(view: &View) -> Option<Self> {
        let living = view.pieces().filter(|piece| piece.fate == Fate::Alive);
        let pieces: Option<Vec<_>> = living.map(|piece| Some((piece.id, piece.rank?, piece.at))).collect();
        Some(Self::new(*view.rules(), *view.progress(), pieces?))
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<(PieceId, Rank)> {
        self.points[point.index()]
    }

    pub fn pieces(&self) -> impl Iterator<Item = (PieceId, Rank, Point)> {
        self.occupancy.all().iter().filter_map(|at| self.piece_at(at).map(|(id, rank)| (id, rank, at)))
    }

    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        movement::legal_moves(self, self.progress.turn_state.turn)
    }

    /// Plays one of [`Self::legal_moves`].
    pub fn play(&mut self, step: Move) {
        let seat = self.progress.turn_state.turn;
        let fight = movement::advance(self, seat, step).then(|| combat::resolve(self, seat, step));
        defeat::judge_move(self, seat, fight, false);
        turn::pass_on(self, Millis::ZERO);
    }

    /// The same pieces, with nothing hidden from any seat.
    pub fn opened(self) -> Self {
        Self { rules: Rules { mode: Mode::Open, ..self.rules }, ..self }
    }

    pub fn pass(&mut self) {
        turn::time_out(self, self.progress.turn_state.turn);
        turn::pass_on(self, Millis::ZERO);
    }
}

impl GameState for Position {
    #[inline]
    fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn turn_state(&self) -> &TurnState {
        &self.progress.turn_state
    }

    #[inline]
    fn status(&self, seat: Seat) -> Status {
        self.progress.seats[seat]
    }

    #[inline]
    fn occupancy(&self) -> Occupancy {
        self.occupancy
    }

    #[inline]
    fn rank_at(&self, point: Point) -> Option<Rank> {
        self.piece_at(point).map(|(_, rank)| rank)
    }
}

impl GameStateMut for Position {
    #[inline]
    fn turn_state_mut(&mut self) -> &mut TurnState {
        &mut self.progress.turn_state
    }

    #[inline]
    fn status_mut(&mut self, seat: Seat) -> &mut Status {
        &mut self.progress.seats[seat]
    }

    #[inline]
    fn relocate(&mut self, Move { from, to }: Move) {
        if let Some(piece @ (id, _)) = self.piece_at(from) {
            self.remove(from);
            self.points[to.index()] = Some(piece);
            self.occupancy[id.seat()].insert(to);
        }
    }

    #[inline]
    fn remove(&mut self, point: Point) {
        if let Some((id, _)) = self.points[point.index()].take() {
            self.occupancy[id.seat()].remove(point);
        }
    }

    #[inline]
    fn report(&mut self, _: Event) {}
}
