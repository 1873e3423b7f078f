//! `profile.ron`.

use serde::{Deserialize, Serialize};
use siguo_storage::store::Stored;

use super::Credit;

pub(super) const FILE: &str = "profile.ron";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ProfileFile {
    pub version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub games: Vec<Credit>,
}

impl Default for ProfileFile {
    fn default() -> Self {
        Self { version: Self::VERSION, name: String::new(), games: Vec::new() }
    }
}

impl Stored for ProfileFile {
    const VERSION: u32 = 3;
    /// Room for more than 150,000 games.
    const LIMIT_MIB: u64 = 64;
    const LIST: Option<&str> = Some("games: [");
}

/// A layout as its 25 signs, front row first.
pub(super) mod signs {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use siguo_rules::{Layout, Rank};

    pub fn serialize<S: Serializer>(layout: &Option<Layout>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from_iter(
            layout.iter().flat_map(|layout| layout.ranks().map(Rank::sign)),
        ))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Layout>, D::Error> {
        let ranks: Option<Vec<Rank>> =
            String::deserialize(deserializer)?.chars().map(Rank::of_sign).collect();
        let layout = ranks.and_then(|ranks| Layout::new(ranks.try_into().ok()?).ok());
        layout.map(Some).ok_or_else(|| Error::custom("expected the 25 pieces of a legal layout"))
    }
}
