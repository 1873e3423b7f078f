//! The folder of our own files, and the RON that they are in.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::text;
use crate::{
    language::{Describe, Language},
    tr,
};

/// Our deepest file nests 6 levels.
const NESTING_LIMIT: usize = 32;

#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
}

impl Store {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// `SIGUO_HOME`, or else the system's place for a program's data.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("SIGUO_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::ProjectDirs::from("", "", "Siguo").map(|dirs| dirs.data_dir().to_owned());
        Self::at(chosen.or_else(usual).unwrap_or_else(|| "siguo-data".into()))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.join(name)
    }
}

/// A kind of RON file. Each has a `version` field.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// How many levels are written with one item a line.
    const UNFOLDED: usize = 2;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RonFault {
    Malformed { line: usize, column: usize, cause: String },
    Newer { version: u32 },
    TooDeep,
}

impl Describe for RonFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Malformed { line, column, cause } => {
                tr!(language, "ron-malformed", line = line, column = column, cause = cause)
            }
            Self::TooDeep => tr!(language, "ron-too-deep", limit = NESTING_LIMIT),
            Self::Newer { version } => tr!(language, "ron-newer", version = version),
        }
    }
}

pub fn from_ron<T: Stored>(bytes: &[u8]) -> Result<T, RonFault> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    let text = text::decode(bytes);
    // A file that opens as we write it needs no first pass to find its version.
    if text.starts_with(&format!("(\n    version: {},", T::VERSION)) {
        return parse(&text);
    }
    match parse::<Head>(&text)?.version {
        version if version > T::VERSION => Err(RonFault::Newer { version }),
        _ => parse(&text),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, RonFault> {
    ron::Options::default().with_recursion_limit(NESTING_LIMIT).from_str(text).map_err(|error| {
        if error.code == ron::Error::ExceededRecursionLimit {
            return RonFault::TooDeep;
        }
        let place = error.span.start;
        RonFault::Malformed { line: place.line, column: place.col, cause: error.code.to_string() }
    })
}

pub fn to_ron<T: Stored>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(T::UNFOLDED).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("our types are plain data") + "\n"
}

/// The names of the outermost fields, also of a text that is cut short or malformed.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    let (mut rest, mut depth, mut word) = (text, 0_usize, "");
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let token;
            (token, rest) = rest.split_at(token_length(rest)?);
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                ":" if depth == 1 => return Some(word),
                _ => word = token,
            }
        }
    })
}

fn token_length(text: &str) -> Option<usize> {
    let through = |end: &str| text.find(end).map(|place| place + end.len());
    match text.chars().next()? {
        '/' if text.starts_with("//") => through("\n"),
        '/' if text.starts_with("/*") => through("*/"),
        '"' => {
            let mut escaped = false;
            let closes = |byte| {
                let free = !escaped;
                escaped = free && byte == b'\\';
                free && byte == b'"'
            };
            text.bytes().skip(1).position(closes).map(|place| place + 2)
        }
        sign if sign.is_alphanumeric() => text.find(|sign: char| !sign.is_alphanumeric() && sign != '_'),
        sign => Some(sign.len_utf8()),
    }
}
