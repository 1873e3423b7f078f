//! What every computer player can be asked.

use siguo_rules::{Action, Call, Defeat, Layout, Move, Reply, Rules, Seat, Signal, View};

use super::knowledge::Observer;

/// One seat's player for one game.
pub trait Computer: Send {
    /// Called on its turn. `None` when it has no legal move.
    fn choose(&mut self, view: &View) -> Option<Move>;
    fn accepts_draw(&mut self, view: &View) -> bool;
    /// Why it has chosen nothing, and never will again. Only another program can fail.
    fn failure(&self) -> Option<Defeat> {
        None
    }
    /// What it does with its turn.
    fn act(&mut self, view: &View) -> Action {
        match self.choose(view) {
            Some(step) => Action::Move(step),
            None => self.failure().map_or(Action::Pass, Action::Forfeit),
        }
    }
    /// Its game is over.
    fn finish(&mut self, _: &View) {}
    /// Only a player that searches has a use for one.
    fn set_budget(&mut self, _: Budget) {}
    /// Spares it from going through the game so far, which the observer has followed.
    fn start_from(&mut self, _: &Observer) {}
    /// Its partner has called, on any seat's turn.
    fn hear(&mut self, _: &View, _: Call, _: Voice) -> Reply {
        Reply::OutOfReach
    }
    /// What it says to its partner along with the move that it has just chosen.
    fn speak(&mut self, _: &View) -> Option<Signal> {
        None
    }
}

/// Who makes a call. A person is obeyed, but a computer knows no better than its partner, and only suggests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Person,
    Computer,
}

/// One of our levels or someone's engine, which can be seated for game after game.
pub trait Entrant: Send + Sync {
    /// What it is called until it has given its own name.
    fn label(&self) -> String;
    fn can_play(&self, _: &Rules) -> bool {
        true
    }
    /// It may wait for another program to start.
    fn enter(&self, place: Place) -> Entered;
}

/// Where an entrant is to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub rules: Rules,
    pub seat: Seat,
    pub moves_first: bool,
    pub seed: u64,
}

pub struct Entered {
    pub name: String,
    /// `None` if it takes whatever it is dealt.
    pub layout: Option<Layout>,
    pub computer: Box<dyn Computer>,
}

/// How much more than usual a move is wanted: the log of a factor on its chance.
pub type Bias<'a> = &'a (dyn Fn(Move) -> f32 + Sync);

pub const GENERALS_NODES: u32 = 300;

/// How much a search may do. A node is one simulated move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Budget {
    /// A fixed number of nodes for each core, cut short by the clock on a slow machine.
    #[default]
    Full,
    /// The same seed gives the same answer on any machine.
    Nodes(u32),
    Millis(u32),
}

impl Budget {
    /// A few milliseconds, for a game that is skipped to its end. It is all that a `general` takes.
    pub const HASTY: Self = Self::Nodes(GENERALS_NODES);

    /// So few nodes take a few milliseconds, and need no clock.
    pub(super) fn at_most(self, most: u32) -> Self {
        Self::Nodes(if let Self::Nodes(nodes) = self { nodes.min(most) } else { most })
    }
}
