//! Why the club cannot do something.

use siguo_language::{Describe, Language, tr};
use siguo_protocol::Denial;

pub type Result<T> = std::result::Result<T, ClubError>;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum ClubError {
    Denied(Denial),
    Sqlite(#[from] rusqlite::Error),
    Json(#[from] serde_json::Error),
    NotAClub,
    /// With the database's version.
    Newer(u32),
}

impl From<Denial> for ClubError {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl ClubError {
    /// What a member is told. A fault of the database is logged for the organiser.
    pub(crate) fn into_denial(self) -> Denial {
        if let Self::Denied(denial) = self {
            return denial;
        }
        tracing::error!(error = %self, "the club's database fails");
        Denial::ClubTrouble
    }
}

impl Describe for ClubError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Denied(denial) => denial.describe(language),
            Self::Sqlite(error) => tr!(language, "club-database", cause = error.to_string()),
            Self::Json(error) => tr!(language, "club-database", cause = error.to_string()),
            Self::NotAClub => tr!(language, "club-none"),
            &Self::Newer(version) => tr!(language, "club-newer", version = version),
        }
    }
}
