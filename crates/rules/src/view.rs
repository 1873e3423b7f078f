//! A game as one viewer knows it, built from that viewer's events alone.

use super::{
    Defeat, Event, GameState, Move, Occupancy, Outcome, PieceId, Point, Progress, Rank, Rules, Seat, Status,
    TurnState, Viewer, flip,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Alive,
    /// In the fight of this move, counted from 1.
    Fell {
        to: PieceId,
        in_move: usize,
    },
    /// It left the board when its seat was defeated.
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenPiece {
    pub id: PieceId,
    /// In the flip game that is [`flip::NOBODY`] until it is face up and the colours are settled.
    pub owner: Seat,
    /// The seat whose colour it is drawn in.
    pub paint: Seat,
    pub rank: Option<Rank>,
    /// Where it stands, or last stood.
    pub at: Point,
    pub fate: Fate,
}

/// A move, with the pieces that it concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seat: Seat,
    pub piece: PieceId,
    pub step: Move,
    pub fight: Option<(PieceId, Outcome)>,
    /// The board before the move, from which its route follows.
    pub occupied: super::PointSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    viewer: Viewer,
    rules: Rules,
    progress: Progress,
    pieces: [Option<SeenPiece>; PieceId::COUNT],
    points: [Option<PieceId>; Point::COUNT],
    occupancy: Occupancy,
    moves: Vec<Played>,
    events: Vec<Event>,
    flip: Option<flip::Game>,
}

impl View {
    /// A table with every piece face down, ready for its first event.
    pub fn new(rules: Rules, viewer: Viewer) -> Self {
        Self::staged(rules, viewer, &PieceId::starts(rules.seats()))
    }

    /// The same, with only these pieces, standing where they are put.
    pub fn staged(rules: Rules, viewer: Viewer, places: &[(PieceId, Point)]) -> Self {
        let mut view = Self {
            viewer,
            rules,
            progress: Progress::starting_with(Seat::South),
            pieces: [None; PieceId::COUNT],
            points: [None; Point::COUNT],
            occupancy: Occupancy::default(),
            moves: Vec::new(),
            events: Vec::new(),
            flip: (!rules.has_layouts()).then(|| flip::Game::new(rules.flip)),
        };
        for &(id, at) in places {
            let owner = if rules.has_layouts() { id.seat() } else { flip::NOBODY };
            view.pieces[id.index()] =
                Some(SeenPiece { id, owner, paint: owner, rank: None, at, fate: Fate::Alive });
            view.put(id, at);
        }
        view
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// Every event so far; an event's number is its index.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Living and lost.
    pub fn pieces(&self) -> impl Iterator<Item = &SeenPiece> {
        self.pieces.iter().flatten()
    }

    pub fn army(&self, seat: Seat) -> impl Iterator<Item = &SeenPiece> {
        self.pieces().filter(move |piece| piece.owner == seat)
    }

    /// The seat whose colour a player has: their own, or in the flip game that of the pieces that they have taken.
    pub fn paint_of(&self, seat: Seat) -> Seat {
        self.flip
            .as_ref()
            .map_or(seat, |flip| flip.position.colour_of(seat).map_or(flip::NOBODY, flip::Colour::paint))
    }

    pub fn piece(&self, id: PieceId) -> &SeenPiece {
        self.pieces[id.index()].as_ref().expect("ids come from seats that play")
    }

    pub fn piece_at(&self, point: Point) -> Option<&SeenPiece> {
        self.points[point.index()].map(|id| self.piece(id))
    }

    /// For study: as if a hidden piece were known to have this rank.
    pub fn suppose(&mut self, id: PieceId, rank: Rank) {
        self.learn(Some(id), rank);
    }

    pub fn apply(&mut self, event: Event) {
        self.events.push(event);
        self.flip.iter_mut().for_each(|flip| flip.follow(&event));
        match event {
            Event::Revealed(layouts) => {
                for piece in self.pieces.iter_mut().flatten() {
                    if let Some(layout) = layouts[piece.id.seat()] {
                        piece.rank = Some(layout.rank_of(piece.id));
                    }
                }
            }
            Event::Moved { seat, step, outcome } => self.follow_move(seat, step, outcome),
            Event::Flipped { at, tile, .. } => {
                self.points[at.index()].into_iter().for_each(|id| self.show(id, tile));
                self.follow_owners();
            }
            Event::Uncovered(shuffle) => {
                let hidden =
                    Vec::from_iter(self.pieces().filter(|piece| piece.rank.is_none()).map(|piece| piece.id));
                hidden.into_iter().for_each(|id| self.show(id, shuffle.tile_of(id)));
            }
            Event::FlagShown { seat, at } => {
                self.learn(self.points[at.index()], Rank::Flag);
                self.learn(self.last_fighter(seat), Rank::Commander);
            }
            Event::Defeated { seat, cause } => {
                if cause == Defeat::FlagTaken {
                    self.learn(self.last_fighter(seat), Rank::Flag);
                }
                for point in self.occupancy[seat] {
                    if let Some(id) = self.lift(point) {
                        self.piece_mut(id).fate = Fate::Withdrawn;
                    }
                }
            }
            Event::Settled(progress) => self.progress = progress,
            _ => {}
        }
    }

    fn show(&mut self, id: PieceId, tile: flip::Tile) {
        let piece = self.piece_mut(id);
        piece.rank = Some(tile.rank);
        piece.paint = tile.colour.paint();
    }

    /// A flip gives its piece an owner, and the one that settles the colours gives one to all that are face up.
    fn follow_owners(&mut self) {
        let Some(flip) = &self.flip else { return };
        self.occupancy = flip.position.occupancy();
        for piece in self.pieces.iter_mut().flatten().filter(|piece| piece.fate == Fate::Alive) {
            piece.owner = self.occupancy.owner(piece.at).unwrap_or(piece.owner);
        }
    }

    fn follow_move(&mut self, seat: Seat, step: Move, outcome: Option<Outcome>) {
        let occupied = self.occupancy.all();
        let Some(piece) = self.lift(step.from) else { return };
        let fight = self.points[step.to.index()].zip(outcome);
        self.moves.push(Played { seat, piece, step, fight, occupied });
        self.piece_mut(piece).at = step.to;
        if let Some((defender, outcome)) = fight {
            let in_move = self.moves.len();
            if outcome.defender_falls() {
                self.lift(step.to);
                self.piece_mut(defender).fate = Fate::Fell { to: piece, in_move };
            }
            if outcome.attacker_falls() {
                self.piece_mut(piece).fate = Fate::Fell { to: defender, in_move };
                return;
            }
        }
        self.put(piece, step.to);
    }

    fn last_fighter(&self, seat: Seat) -> Option<PieceId> {
        let last = self.moves.last()?;
        [last.piece, last.fight?.0].into_iter().find(|&id| self.piece(id).owner == seat)
    }

    fn learn(&mut self, id: Option<PieceId>, rank: Rank) {
        if let Some(id) = id {
            self.piece_mut(id).rank = Some(rank);
        }
    }

    fn piece_mut(&mut self, id: PieceId) -> &mut SeenPiece {
        self.pieces[id.index()].as_mut().expect("ids come from seats that play")
    }

    fn put(&mut self, id: PieceId, point: Point) {
        self.points[point.index()] = Some(id);
        let owner = self.piece(id).owner;
        self.occupancy[owner].insert(point);
    }

    fn lift(&mut self, point: Point) -> Option<PieceId> {
        let id = self.points[point.index()].take()?;
        let owner = self.piece(id).owner;
        self.occupancy[owner].remove(point);
        Some(id)
    }
}

impl Extend<Event> for View {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        events.into_iter().for_each(|event| self.apply(event));
    }
}

impl GameState for View {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn turn_state(&self) -> &TurnState {
        &self.progress.turn_state
    }

    fn status(&self, seat: Seat) -> Status {
        self.progress.seats[seat]
    }

    fn occupancy(&self) -> Occupancy {
        self.occupancy
    }

    fn flip(&self) -> Option<&flip::Game> {
        self.flip.as_ref()
    }

    fn rank_at(&self, point: Point) -> Option<Rank> {
        self.piece_at(point)?.rank
    }
}
