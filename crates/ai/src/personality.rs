//! A level and a style, written `officer` or `officer/blitz`.

use std::{fmt, str::FromStr, sync::Arc};

use siguo_language::{Describe, Language, tr};
use siguo_rules::{Layout, Seat, UnknownWord};

use super::{
    Budget, Computer, Entered, Entrant, Level, Place, PlayStyle, deployment,
    models::{BUILT_IN, Models},
    player::Player,
};

/// One with a style is a character, and has a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Personality {
    pub level: Level,
    pub style: Option<PlayStyle>,
}

/// For each level: without a style, and then with each. `docs/reference/computer.md` says how they were measured.
const ELO: [[i32; 4]; Level::ALL.len()] = [
    [810, 780, 800, 720],
    [1000, 1020, 1000, 930],
    [1250, 1250, 1200, 1260],
    [1450, 1470, 1490, 1510],
    [1620, 1650, 1640, 1660],
    [1830; 4],
];

impl Level {
    pub const fn elo(self) -> i32 {
        self.plain().elo()
    }

    pub const fn plain(self) -> Personality {
        Personality { level: self, style: None }
    }

    pub const fn with(self, style: PlayStyle) -> Personality {
        Personality { level: self, style: Some(style) }
    }
}

impl Personality {
    pub const fn elo(self) -> i32 {
        ELO[self.level as usize][if let Some(style) = self.style { 1 + style as usize } else { 0 }]
    }

    /// The weakest first.
    pub fn characters() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().flat_map(|level| PlayStyle::ALL.map(|style| level.with(style)))
    }

    /// A bare `soldier` is the yardstick, so its layouts stay as they are too.
    pub fn deploy(self, rng: &mut fastrand::Rng) -> Layout {
        if self == Level::Soldier.plain() {
            siguo_layouts::deploy(rng)
        } else {
            deployment::deploy(self.style, rng)
        }
    }

    /// The same seed, node budget and views give the same play.
    pub fn seated(self, seat: Seat, seed: u64, budget: Budget) -> Box<dyn Computer> {
        self.seated_with(seat, seed, budget, BUILT_IN.clone())
    }

    pub fn seated_with(
        self,
        seat: Seat,
        seed: u64,
        budget: Budget,
        models: Arc<Models>,
    ) -> Box<dyn Computer> {
        Box::new(Player::new(self.level, self.style, seat, seed, budget, models))
    }

    /// What it is with [`Budget::HASTY`].
    pub fn hurried(self) -> Self {
        Self { level: self.level.min(Level::General), ..self }
    }

    /// A character's `name`, `seal` or `about`, or its line for a moment.
    pub fn text(self, part: &str, language: Language) -> Option<String> {
        Some(language.text(&format!("{}-{}-{part}", self.level, self.style?), None))
    }

    pub fn name(self, language: Language) -> String {
        self.text("name", language).unwrap_or_else(|| self.level.describe(language))
    }
}

impl Entrant for Personality {
    fn label(&self) -> String {
        self.to_string()
    }

    fn enter(&self, Place { seat, seed, .. }: Place) -> Entered {
        let mut rng = fastrand::Rng::with_seed(seed);
        let computer = self.seated(seat, rng.u64(..), Budget::Full);
        Entered { name: self.label(), layout: Some(self.deploy(&mut rng)), computer }
    }
}

/// Its level and its style.
impl Describe for Personality {
    fn describe(&self, language: Language) -> String {
        let level = self.level.describe(language);
        match self.style {
            Some(style) => tr!(language, "personality", level = level, style = style.describe(language)),
            None => level,
        }
    }
}

impl fmt::Display for Personality {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.level.fmt(f)?;
        self.style.map_or(Ok(()), |style| write!(f, "/{style}"))
    }
}

impl FromStr for Personality {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match text.split_once('/') {
            Some((level, style)) => Ok(level.parse::<Level>()?.with(style.parse()?)),
            None => text.parse().map(Level::plain),
        }
    }
}
