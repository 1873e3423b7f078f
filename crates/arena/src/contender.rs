//! Who can play in the arena.

use std::{fmt, path::PathBuf, str::FromStr, sync::Arc};

use siguo_ai::{
    Budget, Computer, Entrant, Level, Personality, Place, PlayStyle, Random, flip,
    league::{Sparrer, Tactic},
    models::{BUILT_IN, Models},
};
use siguo_replays::games::Player;
use siguo_rules::Rules;

use crate::{
    engine::{Engine, EngineCommand, Protocol, StartError},
    weights,
    weights::WeightsError,
};

const LEAGUE: &str = "league:";
const EXPECTIMAX: &str = "expectimax";
const RANDOM: &str = "random";

#[derive(Clone)]
pub enum Contender {
    Own(Personality),
    /// A level with the networks at a path, once [`Self::load_weights`] has read them.
    Weights(Personality, PathBuf, Arc<Models>),
    Random,
    League(Tactic),
    /// The flip game's yardstick.
    Expectimax,
    Engine(EngineCommand),
}

impl Contender {
    pub fn load_weights(&mut self) -> Result<(), WeightsError> {
        if let Self::Weights(_, path, models) = self {
            *models = weights::read(path)?.into();
        }
        Ok(())
    }

    pub fn can_play(&self, rules: &Rules) -> bool {
        match self {
            Self::Engine(command) => command.can_play(rules),
            Self::Weights(..) | Self::League(_) => rules.has_layouts(),
            Self::Expectimax => !rules.has_layouts(),
            Self::Own(_) | Self::Random => true,
        }
    }

    /// It may use every core and go by the clock.
    pub(super) fn searches(&self) -> bool {
        matches!(self, Self::Engine(_) | Self::Expectimax)
            || self.personality().is_some_and(|own| own.level == Level::Marshal)
    }

    /// Two of it at once would write to the same files, and one that has a clock would lose time to the other.
    pub(super) fn plays_alone(&self) -> bool {
        matches!(self, Self::Engine(command) if command.folder.is_some() || command.protocol == Protocol::Contest)
    }

    pub(super) fn personality(&self) -> Option<Personality> {
        if let Self::Own(own) | Self::Weights(own, ..) = self { Some(*own) } else { None }
    }

    pub(super) fn player(&self) -> Player {
        match self {
            Self::Own(own) | Self::Weights(own, ..) => Player::Computer(own.to_string()),
            _ => Player::Named(self.to_string()),
        }
    }

    pub fn seated(&self, place: Place, budget: Budget) -> Result<Seated, StartError> {
        let Place { seat, seed, .. } = place;
        Ok(match self {
            Self::Own(own) => Seated::Own(own.seated(seat, seed, budget)),
            Self::Weights(own, _, models) => Seated::Own(own.seated_with(seat, seed, budget, models.clone())),
            Self::Random => Seated::Own(Box::new(Random::new(seat, seed))),
            Self::League(tactic) => Seated::Own(Box::new(Sparrer::new(*tactic, seat, seed))),
            Self::Expectimax => Seated::Own(Box::new(flip::Plain::new(seat, seed, budget))),
            Self::Engine(command) => Seated::Engine(Engine::start(command, place, budget)?.into()),
        })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own(own) => own.fmt(f),
            Self::Weights(own, path, _) => write!(f, "{own}@{}", path.display()),
            Self::Random => f.write_str(RANDOM),
            Self::Expectimax => f.write_str(EXPECTIMAX),
            Self::League(tactic) => write!(f, "{LEAGUE}{tactic}"),
            Self::Engine(command) => command.fmt(f),
        }
    }
}

/// The error lists what may be typed.
impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = match EngineCommand::parse(text) {
            Some(command) => Some(Self::Engine(command)),
            None if let Some(tactic) = text.strip_prefix(LEAGUE) => tactic.parse().ok().map(Self::League),
            None if text.eq_ignore_ascii_case(EXPECTIMAX) => Some(Self::Expectimax),
            None if text.eq_ignore_ascii_case(RANDOM) => Some(Self::Random),
            None => match text.split_once('@') {
                Some((own, path)) => {
                    let own =
                        own.parse().ok().filter(|&own| own != Level::Soldier.plain() && !path.is_empty());
                    own.map(|own| Self::Weights(own, path.into(), BUILT_IN.clone()))
                }
                None => text.parse().ok().map(Self::Own),
            },
        };
        found.ok_or_else(|| {
            format!(
                "{}, LEVEL/{}, {RANDOM}, engine:COMMAND, contest:COMMAND, LEVEL@WEIGHTS, {LEAGUE}{}, {EXPECTIMAX}",
                Level::ALL.map(Level::word).join(", "),
                PlayStyle::ALL.map(PlayStyle::word).join("|"),
                Tactic::ALL.map(Tactic::word).join("|")
            )
        })
    }
}

pub enum Seated {
    Own(Box<dyn Computer>),
    Engine(Box<Engine>),
}

impl Seated {
    pub fn computer(&mut self) -> &mut dyn Computer {
        match self {
            Self::Own(computer) => computer.as_mut(),
            Self::Engine(engine) => engine.as_mut(),
        }
    }

    pub(super) fn engine(&self) -> Option<&Engine> {
        if let Self::Engine(engine) = self { Some(engine) } else { None }
    }
}
