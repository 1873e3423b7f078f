//! How a file states a game's ending.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use siguo_rules::{Defeat, Ending, Seat};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stated {
    Unfinished,
    Won { winners: Vec<Seat>, last: Seat, cause: Defeat },
    AgreedDraw,
    QuietDraw,
    Deadlock,
    Escaped(Seat),
    Abandoned,
}

pub fn serialize<S: Serializer>(ending: &Option<Ending>, serializer: S) -> Result<S::Ok, S::Error> {
    let stated = match *ending {
        None => Stated::Unfinished,
        Some(Ending::Won { winners, last, cause }) => {
            Stated::Won { winners: winners.iter().collect(), last, cause }
        }
        Some(Ending::AgreedDraw) => Stated::AgreedDraw,
        Some(Ending::QuietDraw) => Stated::QuietDraw,
        Some(Ending::Deadlock) => Stated::Deadlock,
        Some(Ending::Void { leaver }) => leaver.map_or(Stated::Abandoned, Stated::Escaped),
    };
    stated.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Ending>, D::Error> {
    Ok(match Stated::deserialize(deserializer)? {
        Stated::Unfinished => None,
        Stated::Won { winners, last, cause } => {
            Some(Ending::Won { winners: winners.into_iter().collect(), last, cause })
        }
        Stated::AgreedDraw => Some(Ending::AgreedDraw),
        Stated::QuietDraw => Some(Ending::QuietDraw),
        Stated::Deadlock => Some(Ending::Deadlock),
        Stated::Escaped(seat) => Some(Ending::Void { leaver: Some(seat) }),
        Stated::Abandoned => Some(Ending::Void { leaver: None }),
    })
}
