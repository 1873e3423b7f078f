//! What the player is told of a damaged file.

use std::path::PathBuf;

use siguo_language::{Describe, Language, tr};

use super::format::RonError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamageReport {
    pub path: PathBuf,
    pub error: RonError,
    /// Whether its sound entries are still in use.
    pub salvaged: bool,
    /// The copy of the original. `None` if the file could not be rewritten.
    pub kept: Option<PathBuf>,
}

impl Describe for DamageReport {
    fn describe(&self, language: Language) -> String {
        let original = match &self.kept {
            Some(kept) => tr!(language, "damage-kept", path = kept.display().to_string()),
            None => tr!(language, "damage-left", path = self.path.display().to_string()),
        };
        let file = self.path.file_name().unwrap_or_default().display().to_string();
        let cause = self.error.describe(language);
        match self.salvaged {
            true if matches!(self.error, RonError::Changed { .. } | RonError::Edited) => {
                tr!(language, "damage-nothing-lost", file = file, cause = cause, original = original)
            }
            true => tr!(language, "damage-in-part", file = file, cause = cause, original = original),
            false => tr!(language, "damage-whole", file = file, cause = cause, original = original),
        }
    }
}
