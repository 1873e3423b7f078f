//! Judges the armies of a client that holds no rules.

use siguo_language::{Describe, Language, tr};
use siguo_rules::{Layout, Point};

use crate::secret;

/// The error is in the player's words, here and below.
pub fn swapped(army: Layout, from: Point, to: Point, language: Language) -> Result<Layout, String> {
    let ((_, from), (_, to)) = from.home().zip(to.home()).ok_or_else(|| tr!(language, "deploy-outside"))?;
    army.swapped(from, to).map_err(|error| error.describe(language))
}

/// The first sound layout in the text.
pub fn pasted(text: &str, language: Language) -> Result<Layout, String> {
    let mut found = siguo_layouts::parse(text.as_bytes()).map_err(|error| error.describe(language))?;
    let first = found.swap_remove(found.iter().position(Result::is_ok).unwrap_or(0));
    first.map(|saved| saved.layout).map_err(|invalid| invalid.describe(language))
}

pub fn dealt() -> Layout {
    siguo_layouts::deploy(&mut fastrand::Rng::with_seed(secret::number()))
}
