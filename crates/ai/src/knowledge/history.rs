//! How each piece has behaved, as anyone watching could tell.

use siguo_rules::{
    Event, GameState, PieceId, Played, Point, PointKind, PointSet, Rules, View, Viewer, movement,
};

use super::Memory;

/// What is counted for each piece. A victor is a piece that has lived through a fight.
#[derive(Clone, Copy)]
pub enum Behaviour {
    WaitedWhileFree,
    Attacked,
    AttackedVictor,
    AttackedBackRow,
    AttackedUnmoved,
    Declined,
    DeclinedVictor,
    Stood,
    StoodToVictor,
    StoodInCamp,
    Fled,
    FledVictor,
    Approached,
    ApproachedVictor,
    CampedByVictor,
    Camped,
    LeftCamp,
    Ran,
    BackedFriend,
    BackedVictor,
    WasBacked,
    EnteredCentre,
    EnteredEnemyHome,
    EnteredPartnerHome,
    WasApproached,
    WasSpared,
    MadeWay,
}

pub const DEEDS: usize = Behaviour::MadeWay as usize + 1;

#[derive(Clone, Copy, Default)]
pub struct PieceHistory {
    pub behaviours: [u8; DEEDS],
    /// Numbers of moves, counted from 1.
    pub first_moved: u32,
    pub last_moved: u32,
    pub last_fought: Option<PieceId>,
}

/// Follows one game. Each move is looked at once.
#[derive(Clone)]
pub struct Observer {
    /// The game without anyone's layout.
    pub public: View,
    pub memory: Memory,
    pub history: [PieceHistory; PieceId::COUNT],
    followed: usize,
}

impl Observer {
    pub fn new(rules: Rules) -> Self {
        Self {
            public: View::new(rules, Viewer::Spectator),
            memory: Memory::default(),
            history: [PieceHistory::default(); PieceId::COUNT],
            followed: 0,
        }
    }

    pub fn of(view: &View) -> Self {
        let mut observer = Self::new(*view.rules());
        observer.follow(view);
        observer
    }

    /// Catches up with a view of the same game.
    pub fn follow(&mut self, view: &View) {
        for event in &view.events()[self.followed..] {
            if let Event::Moved { .. } = event {
                let played = view.moves()[self.public.moves().len()];
                self.watch_others(&played);
                self.watch_mover(&played);
                self.memory.note(view.board(), &played);
            }
            if !matches!(event, Event::Revealed(_)) {
                self.public.apply(*event);
            }
        }
        self.followed = view.events().len();
    }

    fn count(&mut self, piece: PieceId, behaviour: Behaviour, done: bool) {
        let count = &mut self.history[piece.index()].behaviours[behaviour as usize];
        *count = count.saturating_add(done.into());
    }

    fn id_at(&self, point: Point) -> PieceId {
        self.public.piece_at(point).expect("only held points are asked about").id
    }

    fn has_victor(&self, points: PointSet) -> bool {
        points.iter().any(|point| self.memory.wins[self.id_at(point).index()] > 0)
    }

    fn enemies(&self, piece: PieceId) -> PointSet {
        self.public.occupancy().of(self.public.rules().enemies(piece.seat()))
    }

    /// What the mover's other pieces could have done, and did not.
    fn watch_others(&mut self, played: &Played) {
        let (board, enemies) = (self.public.board(), self.enemies(played.piece));
        for point in
            self.public.occupancy()[played.piece.seat()] - board.headquarters - PointSet::of(played.step.from)
        {
            let (piece, reach) = (self.id_at(point), movement::reach(board, &played.occupied, point, false));
            let is_free = !(reach - played.occupied).is_empty();
            self.count(piece, Behaviour::WaitedWhileFree, is_free && self.memory.moves[piece.index()] == 0);
            let (prey, threats) = ((reach & enemies) - board.camps, (reach & enemies) - board.headquarters);
            let in_camp = board.camps.contains(point);
            self.count(piece, Behaviour::Declined, !prey.is_empty());
            self.count(piece, Behaviour::DeclinedVictor, self.has_victor(prey));
            self.count(piece, Behaviour::Stood, !in_camp && !threats.is_empty());
            self.count(piece, Behaviour::StoodToVictor, !in_camp && self.has_victor(threats));
            self.count(piece, Behaviour::StoodInCamp, in_camp);
            prey.iter().for_each(|spared| self.count(self.id_at(spared), Behaviour::WasSpared, true));
            self.count(piece, Behaviour::MadeWay, !is_free && reach.contains(played.step.from));
        }
    }

    fn watch_mover(&mut self, &Played { piece, step, fight, occupied, .. }: &Played) {
        let (board, enemies, seat) = (self.public.board(), self.enemies(piece), piece.seat());
        let own = self.public.occupancy()[seat] - PointSet::of(step.from);
        let before = movement::reach(board, &occupied, step.from, false) & enemies;
        let reach = movement::reach(board, &(occupied - PointSet::of(step.from)), step.to, false);
        let (after, camps) = (reach & enemies, step.to.kind() == PointKind::Camp);
        let number = self.public.moves().len() as u32 + 1;
        let history = &mut self.history[piece.index()];
        history.last_moved = number;
        if history.first_moved == 0 {
            history.first_moved = number;
        }
        if let Some((defender, _)) = fight {
            history.last_fought = Some(defender);
            self.history[defender.index()].last_fought = Some(piece);
            let is_unmoved = self.memory.moves[defender.index()] == 0;
            self.count(piece, Behaviour::Attacked, true);
            self.count(piece, Behaviour::AttackedVictor, self.memory.wins[defender.index()] > 0);
            self.count(piece, Behaviour::AttackedBackRow, is_unmoved && defender.cell().row() >= 4);
            self.count(piece, Behaviour::AttackedUnmoved, is_unmoved && defender.cell().row() < 4);
        } else {
            let gets_away = camps || after.is_empty();
            self.count(piece, Behaviour::Fled, gets_away && !before.is_empty());
            self.count(piece, Behaviour::FledVictor, gets_away && self.has_victor(before));
            self.count(piece, Behaviour::Approached, !gets_away);
            self.count(piece, Behaviour::ApproachedVictor, !camps && self.has_victor(after));
            self.count(piece, Behaviour::CampedByVictor, camps && self.has_victor(after));
            (after - board.camps)
                .iter()
                .for_each(|point| self.count(self.id_at(point), Behaviour::WasApproached, true));
        }
        let is_exposed =
            |point: &Point| !(movement::reach(board, &occupied, *point, false) & enemies).is_empty();
        let backed: PointSet = ((reach & own) - board.camps).iter().filter(is_exposed).collect();
        self.count(piece, Behaviour::BackedFriend, !backed.is_empty());
        self.count(piece, Behaviour::BackedVictor, self.has_victor((reach & own) - board.camps));
        backed.iter().for_each(|point| self.count(self.id_at(point), Behaviour::WasBacked, true));
        self.count(piece, Behaviour::Camped, camps);
        self.count(piece, Behaviour::LeftCamp, board.camps.contains(step.from));
        self.count(piece, Behaviour::Ran, !board.neighbours(step.from).contains(step.to));
        match step.to.home().map(|(owner, _)| owner) {
            None => self.count(piece, Behaviour::EnteredCentre, true),
            Some(owner) if self.public.rules().enemies(seat).contains(owner) => {
                self.count(piece, Behaviour::EnteredEnemyHome, true)
            }
            Some(owner) => self.count(piece, Behaviour::EnteredPartnerHome, owner != seat),
        }
    }
}
