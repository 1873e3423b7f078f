//! The styles and forms of layout that can be generated.

use serde::{Deserialize, Serialize};
use siguo_language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Solid,
    Attack,
    Blitz,
    Fortress,
    Bluff,
}

siguo_rules::enum_words!(Style: Solid = "solid", Attack = "attack", Blitz = "blitz", Fortress = "fortress",
    Bluff = "bluff");
siguo_language::named_by_key!(Style => "style");

impl Style {
    pub fn about(self, language: Language) -> String {
        language.text(&format!("style-{self}-about"), None)
    }

    pub fn forms(self) -> impl Iterator<Item = Form> {
        Form::ALL.into_iter().filter(move |form| form.style() == self)
    }
}

/// One way of playing a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    BombsBehind,
    BombsNear,
    Attack,
    Blitz,
    Fortress,
    FalseFlag,
    FalseMine,
    EmptyFort,
}

siguo_rules::enum_words!(Form: BombsBehind = "bombs_behind", BombsNear = "bombs_near", Attack = "attack",
    Blitz = "blitz", Fortress = "fortress", FalseFlag = "false_flag", FalseMine = "false_mine",
    EmptyFort = "empty_fort");

impl Form {
    pub const fn style(self) -> Style {
        match self {
            Self::BombsBehind | Self::BombsNear => Style::Solid,
            Self::Attack => Style::Attack,
            Self::Blitz => Style::Blitz,
            Self::Fortress => Style::Fortress,
            Self::FalseFlag | Self::FalseMine | Self::EmptyFort => Style::Bluff,
        }
    }
}
