//! The schools of deployment.

use serde::{Deserialize, Serialize};

use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Solid,
    Attack,
    Blitz,
    Fortress,
    Bluff,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Solid, Self::Attack, Self::Blitz, Self::Fortress, Self::Bluff];

    pub fn about(self, language: Language) -> String {
        language.text(&format!("style-{self}-about"), None)
    }

    pub fn forms(self) -> impl Iterator<Item = Form> {
        Form::ALL.into_iter().filter(move |form| form.style() == self)
    }
}

crate::spelt!(Style: "solid" "attack" "blitz" "fortress" "bluff");
crate::named_by_key!(Style => "style");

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

impl Form {
    pub const ALL: [Self; 8] = [
        Self::BombsBehind,
        Self::BombsNear,
        Self::Attack,
        Self::Blitz,
        Self::Fortress,
        Self::FalseFlag,
        Self::FalseMine,
        Self::EmptyFort,
    ];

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

crate::spelt!(Form: "bombs_behind" "bombs_near" "attack" "blitz" "fortress" "false_flag" "false_mine" "empty_fort");
