//! What can be counted and searched for in a game, beyond its summary. It takes the referee to find.

use std::collections::BTreeSet;

use siguo_rules::{BySeat, Ending, Event, GameState, Layout, Played, PointKind, Rank, Seat, View};

use super::{
    Perspective, Timeline,
    games::Game,
    habits::Habits,
    study::{FaultKind, Finding},
};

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
    /// Its layouts and first moves were someone else's.
    pub is_played_on: bool,
    /// All that has been written about it, in lower case.
    pub comments: String,
    pub reviewed: BTreeSet<Seat>,
    pub mistakes: Vec<Mistake>,
}

/// One of the coach's findings that has a fault.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub seat: Seat,
    pub step: usize,
    pub kind: FaultKind,
    pub is_exercise: bool,
}

impl Digest {
    pub fn of(stored: &Game) -> Self {
        let Game { record, study, .. } = stored;
        let mistake = |finding: &Finding| {
            let kind = finding.doubt()?.fault?.kind;
            Some(Mistake { seat: finding.seat, step: finding.step, kind, is_exercise: finding.is_exercise() })
        };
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
            incidents: Incident::ALL
                .into_iter()
                .filter(|_| game.rules().has_layouts())
                .filter_map(first)
                .collect(),
            is_played_on: stored.practice && stored.assisted,
            comments: stored
                .comments
                .values()
                .chain(study.texts())
                .map(|text| text.to_lowercase() + "\n")
                .collect(),
            reviewed: study.reviewed.clone(),
            mistakes: study.findings.iter().filter_map(mistake).collect(),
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
