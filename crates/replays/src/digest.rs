//! What can be counted and searched for in a game, beyond its summary. It takes the referee to find.

use siguo_rules::{BySeat, Ending, Event, GameState, Layout, Played, PointKind, Rank, Record, View};

use super::{Perspective, Timeline, habits::Habits};

/// Something memorable that may happen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    CommanderBombed,
    CommandersTrade,
    CommanderOnMine,
    EngineerTakesFlag,
    WrongHeadquarters,
    /// One army beat two.
    LoneWin,
}

siguo_rules::enum_words!(Incident: CommanderBombed = "commander-bombed", CommandersTrade = "commanders-trade",
    CommanderOnMine = "commander-on-mine", EngineerTakesFlag = "engineer-takes-flag",
    WrongHeadquarters = "wrong-headquarters", LoneWin = "lone-win");
siguo_language::named_by_key!(Incident => "incident");

#[derive(Clone, Debug)]
pub struct Digest {
    pub layouts: BySeat<Option<Layout>>,
    pub habits: BySeat<Habits>,
    /// Each with the step just after it first happened.
    pub incidents: Vec<(Incident, usize)>,
}

impl Digest {
    pub fn of(record: &Record) -> Self {
        let timeline = Timeline::new(record);
        let game = timeline.view(timeline.last_step(), Perspective::FaceUp);
        let first = |incident| {
            let index = game.moves().iter().position(|played| in_fight(&game, played) == Some(incident));
            let step = index.map(|index| timeline.step_of_move(index as u32 + 1));
            Some((incident, step.or((incident == Incident::LoneWin && is_lone_win(&game)).then_some(0))?))
        };
        Self {
            layouts: record.setup.layouts,
            habits: BySeat::from_fn(|seat| {
                record.setup.layouts[seat].map(|_| Habits::of(&game, seat)).unwrap_or_default()
            }),
            incidents: Incident::ALL.into_iter().filter_map(first).collect(),
        }
    }

    pub fn step_of(&self, incident: Incident) -> Option<usize> {
        self.incidents.iter().find(|&&(own, _)| own == incident).map(|&(_, step)| step)
    }

    /// As it is, or mirrored.
    pub fn has_layout(&self, layout: Layout) -> bool {
        [layout, layout.mirrored()].into_iter().any(|layout| self.layouts.0.contains(&Some(layout)))
    }
}

fn in_fight(game: &View, played: &Played) -> Option<Incident> {
    use Rank::{Bomb, Commander, Engineer, Flag, Mine};
    match (game.piece(played.piece).rank?, game.piece(played.fight?.0).rank?) {
        (Commander, Bomb) | (Bomb, Commander) => Some(Incident::CommanderBombed),
        (Commander, Commander) => Some(Incident::CommandersTrade),
        (Commander, Mine) => Some(Incident::CommanderOnMine),
        (attacker, Flag) => (attacker == Engineer).then_some(Incident::EngineerTakesFlag),
        _ => (played.step.to.kind() == PointKind::Headquarters).then_some(Incident::WrongHeadquarters),
    }
}

/// The first seat to go out was a winner's partner.
fn is_lone_win(game: &View) -> bool {
    let first_out = game.events().iter().find_map(|event| match *event {
        Event::Defeated { seat, .. } => Some(seat),
        _ => None,
    });
    game.turn_state()
        .ending
        .map(Ending::winners)
        .zip(first_out)
        .is_some_and(|(winners, seat)| winners.contains(seat))
}
