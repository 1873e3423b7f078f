//! Who can play in the arena.

use std::{fmt, path::PathBuf, str::FromStr, sync::Arc};

use siguo_ai::{
    Budget, Computer, Level, Personality, PlayStyle, Random,
    models::{BUILT_IN, Models},
};
use siguo_replays::games::Player;
use siguo_rules::{Action, Seat, View};

use crate::{
    engine::{Engine, EngineCommand, Forfeit, StartError},
    weights,
    weights::WeightsError,
};

const ENGINE: &str = "engine:";
const RANDOM: &str = "random";

#[derive(Clone)]
pub enum Contender {
    Own(Personality),
    /// A level with the networks at a path, once [`Self::load_weights`] has read them.
    Weights(Personality, PathBuf, Arc<Models>),
    Random,
    Engine(EngineCommand),
}

impl Contender {
    pub fn load_weights(&mut self) -> Result<(), WeightsError> {
        if let Self::Weights(_, path, models) = self {
            *models = weights::read(path)?.into();
        }
        Ok(())
    }

    /// It may use every core and go by the clock.
    pub(super) fn searches(&self) -> bool {
        matches!(self, Self::Engine(_)) || self.personality().is_some_and(|own| own.level == Level::Marshal)
    }

    pub(super) fn personality(&self) -> Option<Personality> {
        if let Self::Own(own) | Self::Weights(own, ..) = self { Some(*own) } else { None }
    }

    pub(super) fn player(&self) -> Player {
        match self {
            Self::Own(own) | Self::Weights(own, ..) => Player::Computer(own.to_string()),
            Self::Random => Player::Named(RANDOM.into()),
            Self::Engine(_) => Player::Named(ENGINE.trim_end_matches(':').into()),
        }
    }

    pub(super) fn seated(&self, seat: Seat, seed: u64, budget: Budget) -> Result<Seated, StartError> {
        Ok(match self {
            Self::Own(own) => Seated::Own(own.seated(seat, seed, budget)),
            Self::Weights(own, _, models) => Seated::Own(own.seated_with(seat, seed, budget, models.clone())),
            Self::Random => Seated::Own(Box::new(Random::new(seat, seed))),
            Self::Engine(command) => Seated::Engine(Engine::start(command, seat, seed, budget)?),
        })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own(own) => own.fmt(f),
            Self::Weights(own, path, _) => write!(f, "{own}@{}", path.display()),
            Self::Random => f.write_str(RANDOM),
            Self::Engine(command) => write!(f, "{ENGINE}{}", command.typed),
        }
    }
}

/// The error lists what may be typed.
impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = match text.strip_prefix(ENGINE) {
            Some(command) => EngineCommand::parse(command).map(Self::Engine),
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
                "{}, LEVEL/{}, {RANDOM}, {ENGINE}COMMAND, LEVEL@WEIGHTS",
                Level::ALL.map(Level::word).join(", "),
                PlayStyle::ALL.map(PlayStyle::word).join("|")
            )
        })
    }
}

pub enum Seated {
    Own(Box<dyn Computer>),
    Engine(Engine),
}

impl Seated {
    pub(super) fn choose(&mut self, view: &View) -> Result<Action, Forfeit> {
        match self {
            Self::Own(computer) => Ok(computer.choose(view).map_or(Action::Pass, Action::Move)),
            Self::Engine(engine) => engine.choose(view),
        }
    }

    pub(super) fn computer(&mut self) -> Option<&mut dyn Computer> {
        if let Self::Own(computer) = self { Some(computer.as_mut()) } else { None }
    }
}
