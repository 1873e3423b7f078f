//! The table's state, and the rules' way into it.

use bevy_ecs::{prelude::*, system::SystemParam};
use siguo_rules::{
    BySeat, Defeat, Event, GameState, GameStateMut, Move, Occupancy, PieceId, Point, Progress, Rank, Rules,
    Seat, Setup, Status, TurnState,
};

use super::projection::LogEntry;

#[derive(Component)]
pub(super) struct Piece {
    id: PieceId,
    rank: Rank,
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
}

#[derive(Resource)]
pub(super) struct Log(pub Vec<LogEntry>);

pub(super) fn spawn(world: &mut World, setup: &Setup, places: &[(PieceId, Point)]) {
    let mut occupants = [None; Point::COUNT];
    let mut progress = Progress::starting_with(setup.first);
    let players = BySeat::from_fn(|seat| {
        let layout = setup.layouts[seat]?;
        let is_absent = places.iter().all(|(id, _)| id.seat() != seat);
        progress.seats[seat].defeat = is_absent.then_some(Defeat::NothingMobile);
        for &(id, at) in places.iter().filter(|(id, _)| id.seat() == seat) {
            occupants[at.index()] =
                Some(world.spawn(Piece { id, rank: layout.rank_of(id), at: Some(at) }).id());
        }
        Some(world.spawn(Player(progress.seats[seat])).id())
    });
    let mut nodes = [None; Point::COUNT];
    for point in setup.rules.board.graph().points {
        nodes[point.index()] = Some(world.spawn(Node { occupant: occupants[point.index()] }).id());
    }
    world.insert_resource(EntityIndex { nodes, players });
    world.insert_resource(GameStatus { rules: setup.rules, turn_state: progress.turn_state });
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
        let mut occupancy = Occupancy::default();
        self.pieces.iter().for_each(|piece| {
            if let Some(at) = piece.at {
                occupancy[piece.id.seat()].insert(at);
            }
        });
        occupancy
    }

    fn rank_at(&self, point: Point) -> Option<Rank> {
        let node = self.nodes.get(self.entities.nodes[point.index()]?).ok()?;
        Some(self.pieces.get(node.occupant?).ok()?.rank)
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
        self.log.0.push(LogEntry::Public(event));
    }
}
