//! For `#[serde(with)]`: a list as the text that players would write, with spaces between its items.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<S: Serializer>(items: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.split_whitespace().map(|word| word.parse().map_err(D::Error::custom)).collect()
}
