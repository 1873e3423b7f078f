//! The table's state, and the rules' way into it.

use bevy_ecs::{prelude::*, system::SystemParam};
use siguo_rules::{
    BySeat, Defeat, Event, GameState, GameStateMut, Move, Occupancy, PieceId, Point, Progress, Rank, Rules,
    Seat, Setup, Status, TurnState, flip,
};

use super::projection::LogEntry;

#[derive(Component)]
pub(super) struct Piece {
    id: PieceId,
    rank: Rank,
    /// In the flip game.
    colour: Option<flip::Colour>,
    /// `None` once it has left the board.
    at: Option<Point>,
}

#[derive(Component)]
pub(super) struct Node {
    occupant: Option<Entity>,
}

#[derive(Component)]
pub(super) struct Player(Status);

/// Finds nodes and players without relying on the order of a query.
#[derive(Resource)]
pub(super) struct EntityIndex {
    nodes: [Option<Entity>; Point::COUNT],
    players: BySeat<Option<Entity>>,
}

#[derive(Resource)]
pub(super) struct GameStatus {
    rules: Rules,
    pub turn_state: TurnState,
    /// It knows which pieces are face up, and whose they are.
    flip: Option<flip::Game>,
}

#[derive(Resource)]
pub(super) struct Log(pub Vec<LogEntry>);

pub(super) fn spawn(world: &mut World, setup: &Setup, places: &[(PieceId, Point)]) {
    let mut occupants = [None; Point::COUNT];
    let mut progress = Progress::starting_with(setup.first);
    let players = BySeat::from_fn(|seat| {
        setup.rules.seats().contains(seat).then_some(())?;
        let is_absent = places.iter().all(|(id, _)| id.seat() != seat);
        progress.seats[seat].defeat = is_absent.then_some(Defeat::NothingMobile);
        for &(id, at) in places.iter().filter(|(id, _)| id.seat() == seat) {
            let tile = setup.shuffle.map(|shuffle| shuffle.tile_of(id));
            let rank = tile.map(|tile| tile.rank).or(setup.layouts[seat].map(|layout| layout.rank_of(id)))?;
            let piece = Piece { id, rank, colour: tile.map(|tile| tile.colour), at: Some(at) };
            occupants[at.index()] = Some(world.spawn(piece).id());
        }
        Some(world.spawn(Player(progress.seats[seat])).id())
    });
    let mut nodes = [None; Point::COUNT];
    for point in setup.rules.board.graph().points {
        nodes[point.index()] = Some(world.spawn(Node { occupant: occupants[point.index()] }).id());
    }
    world.insert_resource(EntityIndex { nodes, players });
    let flip = setup.shuffle.map(|_| flip::Game::new(setup.rules.flip));
    world.insert_resource(GameStatus { rules: setup.rules, turn_state: progress.turn_state, flip });
    world.insert_resource(Log(vec![LogEntry::Deployed, LogEntry::Public(Event::Settled(progress))]));
}

/// The entities, as the [`GameStateMut`] that the rules are written over.
#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    entities: Res<'w, EntityIndex>,
    game_status: ResMut<'w, GameStatus>,
    pub log: ResMut<'w, Log>,
    nodes: Query<'w, 's, &'static mut Node>,
    pieces: Query<'w, 's, &'static mut Piece>,
    players: Query<'w, 's, &'static mut Player>,
}

impl Referee<'_, '_> {
    pub fn progress(&self) -> Progress {
        Progress { turn_state: *self.turn_state(), seats: BySeat::from_fn(|seat| self.status(seat)) }
    }

    pub fn tile_at(&self, point: Point) -> Option<flip::Tile> {
        let piece = self.piece_at(point)?;
        Some(flip::Tile { colour: piece.colour?, rank: piece.rank })
    }

    fn piece_at(&self, point: Point) -> Option<&Piece> {
        let node = self.nodes.get(self.entities.nodes[point.index()]?).ok()?;
        self.pieces.get(node.occupant?).ok()
    }

    fn node_mut(&mut self, point: Point) -> &mut Node {
        let node = self.entities.nodes[point.index()].and_then(|node| self.nodes.get_mut(node).ok());
        node.expect("a legal move stays on the board").into_inner()
    }

    fn carry(&mut self, from: Point, to: Option<Point>) {
        let entity = self.node_mut(from).occupant.take();
        if let Some(mut piece) = entity.and_then(|entity| self.pieces.get_mut(entity).ok()) {
            piece.at = to;
        }
        if let Some(to) = to {
            self.node_mut(to).occupant = entity;
        }
    }
}

impl GameState for Referee<'_, '_> {
    fn rules(&self) -> &Rules {
        &self.game_status.rules
    }

    fn turn_state(&self) -> &TurnState {
        &self.game_status.turn_state
    }

    fn status(&self, seat: Seat) -> Status {
        let player = self.entities.players[seat].and_then(|player| self.players.get(player).ok());
        player.map_or_else(Status::default, |player| player.0)
    }

    fn occupancy(&self) -> Occupancy {
        if let Some(flip) = self.flip() {
            return flip.position.occupancy();
        }
        let mut occupancy = Occupancy::default();
        self.pieces.iter().for_each(|piece| {
            if let Some(at) = piece.at {
                occupancy[piece.id.seat()].insert(at);
            }
        });
        occupancy
    }

    fn flip(&self) -> Option<&flip::Game> {
        self.game_status.flip.as_ref()
    }

    fn rank_at(&self, point: Point) -> Option<Rank> {
        Some(self.piece_at(point)?.rank)
    }
}

impl GameStateMut for Referee<'_, '_> {
    fn turn_state_mut(&mut self) -> &mut TurnState {
        &mut self.game_status.turn_state
    }

    fn status_mut(&mut self, seat: Seat) -> &mut Status {
        let player = self.entities.players[seat].and_then(|player| self.players.get_mut(player).ok());
        &mut player.expect("only seats that play are judged").into_inner().0
    }

    fn relocate(&mut self, step: Move) {
        self.carry(step.from, Some(step.to));
    }

    fn remove(&mut self, point: Point) {
        self.carry(point, None);
    }

    fn report(&mut self, event: Event) {
        self.game_status.flip.iter_mut().for_each(|flip| flip.follow(&event));
        self.log.0.push(LogEntry::Public(event));
    }
}
