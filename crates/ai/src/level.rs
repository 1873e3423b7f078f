//! The strengths that a player chooses from.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Recruit,
    Soldier,
    #[default]
    Officer,
    Colonel,
    General,
    Marshal,
}

siguo_rules::enum_words!(Level: Recruit = "recruit", Soldier = "soldier", Officer = "officer", Colonel = "colonel", General = "general",
    Marshal = "marshal");
siguo_language::named_by_key!(Level => "level");
