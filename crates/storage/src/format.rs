//! The RON that our own files are in.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use siguo_language::{Describe, Language, tr};

use crate::checksum::Checksum;

/// Our deepest file nests 6 levels.
const NESTING_LIMIT: usize = 32;

/// A kind of RON file. Each has a `version` field.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
    const LIMIT_MIB: u64 = 1;
    /// How many levels are written with one item a line.
    const UNFOLDED: usize = 2;
    /// The line that opens the file's main list. Its items are salvaged even if this line is damaged.
    const LIST: Option<&str> = None;
    /// A changed byte that still makes sense is more likely an edit than damage, and so it stands.
    const IS_OFTEN_EDITED: bool = false;

    /// Completes what was salvaged from a damaged file. `None` if it is of no use.
    fn salvaged(self, _: &Loss) -> Option<Self> {
        Some(self)
    }
}

/// Where a damaged file has lost lines.
#[derive(Default)]
pub struct Loss {
    /// The fields that have lost a part.
    pub fields: Vec<String>,
    /// How many items of [`Stored::LIST`] precede the first lost one, and why that is lost.
    pub gap: Option<(usize, RonError)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum RonError {
    NotText {
        line: usize,
    },
    Malformed {
        line: usize,
        column: usize,
        cause: String,
    },
    /// The checksum shows which byte has changed, and what it was.
    Changed {
        line: usize,
    },
    /// It reads well, but is not what its checksum says.
    Edited,
    Newer {
        version: u32,
    },
    TooDeep,
}

impl Describe for RonError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NotText { line } => tr!(language, "ron-not-text", line = line),
            Self::Malformed { line, column, cause } => {
                tr!(language, "ron-malformed", line = line, column = column, cause = cause)
            }
            Self::Changed { line } => tr!(language, "ron-changed", line = line),
            Self::Edited => tr!(language, "ron-edited"),
            Self::TooDeep => tr!(language, "ron-too-deep", limit = NESTING_LIMIT),
            Self::Newer { version } => tr!(language, "ron-newer", version = version),
        }
    }
}

impl From<ron::error::SpannedError> for RonError {
    fn from(error: ron::error::SpannedError) -> Self {
        let place = error.span.start;
        match error.code {
            ron::Error::ExceededRecursionLimit => Self::TooDeep,
            code => Self::Malformed { line: place.line, column: place.col, cause: code.to_string() },
        }
    }
}

/// UTF-8, or UTF-16 after its byte order mark. Any other byte is an error. The checksum is not looked at.
pub fn from_ron<T: Stored>(bytes: &[u8]) -> Result<T, RonError> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        return Err(RonError::NotText { line });
    }
    // A file that opens as we write it needs no first pass to find its version.
    if !(1..=T::VERSION).any(|known| text.starts_with(&format!("(\n    version: {known},")))
        && let Head { version } = parse(&text)?
        && version > T::VERSION
    {
        return Err(RonError::Newer { version });
    }
    Ok(parse(&text)?)
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> ron::error::SpannedResult<T> {
    // The parser counts two steps for each level, and one for the innermost value.
    ron::Options::default().with_recursion_limit(2 * NESTING_LIMIT + 1).from_str(text)
}

pub fn to_ron<T: Stored>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(T::UNFOLDED).new_line("\n");
    let text = ron::ser::to_string_pretty(value, style).expect("our types are plain data");
    Checksum::default().stamp(text + "\n")
}
