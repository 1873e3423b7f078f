//! One way through a game and its variations.

use siguo_rules::Record;

use super::{
    Timeline,
    study::{Place, Play, Variations},
};

pub struct Line {
    pub timeline: Timeline,
    /// For each step of the timeline.
    pub places: Vec<Place>,
    /// The step at which it leaves the game, if it does.
    pub fork: Option<usize>,
    /// It starts from a position that was set up, so no seat has a view of its own.
    pub is_staged: bool,
}

impl Line {
    /// As far as its moves are legal. For a place in the game, that is the game.
    pub fn through(record: &Record, variations: &Variations, place: Place) -> Self {
        let nodes = if let Place::Node(id) = place { variations.line_through(id) } else { Vec::new() };
        let fork = nodes.first().and_then(|first| match first.after {
            Place::Game(step) if step <= record.entries.len() => Some(step),
            _ => None,
        });
        let rules = record.setup.rules;
        let staged = nodes.first().filter(|_| fork.is_some()).and_then(|first| match &first.play {
            Play::SetUp(diagram) => diagram.check(&rules).ok().map(|()| diagram),
            Play::Move(_) => None,
        });
        let moves = nodes.iter().skip(staged.is_some().into()).map_while(|node| match node.play {
            Play::Move(step) => fork.and(Some(step)),
            Play::SetUp(_) => None,
        });
        let (moves, in_game) = (Vec::from_iter(moves), fork.unwrap_or(record.entries.len()));
        let (timeline, in_game) = match staged {
            Some(diagram) => (Timeline::staged(rules, diagram, &moves), 0..0),
            None => (Timeline::branching(record, in_game, &moves), 0..in_game + 1),
        };
        let places = in_game.map(Place::Game).chain(nodes.iter().map(|node| Place::Node(node.id)));
        Self {
            places: places.take(timeline.last_step() + 1).collect(),
            timeline,
            fork,
            is_staged: staged.is_some(),
        }
    }

    pub fn step_of(&self, place: Place) -> Option<usize> {
        self.places.iter().position(|&own| own == place)
    }
}
