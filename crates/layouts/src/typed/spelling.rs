//! The ways in which people spell a piece or a camp.

use siguo_rules::{Rank, Rank::*};

/// Letters that people draw a camp with. Whatever is not a letter may stand for one too.
const CAMP_LETTERS: &str = "0OoXx０ＯｏＸｘ〇口囗空丶ΟО";
const CAMP_WORDS: [&str; 3] = ["行营", "行營", "空地"];
/// "Major General" is not here, since it may also be two pieces.
const ENGLISH: [(Rank, &[&str]); Rank::COUNT] = [
    (Commander, &["commander", "cmdr", "marshal", "field marshal"]),
    (General, &["general", "gen"]),
    (MajorGeneral, &["majorgeneral", "majgen"]),
    (Brigadier, &["brigadier", "brig"]),
    (Colonel, &["colonel", "col"]),
    (Major, &["major", "maj"]),
    (Captain, &["captain", "capt"]),
    (Lieutenant, &["lieutenant", "lieut", "lt"]),
    (Engineer, &["engineer", "eng", "sapper"]),
    (Bomb, &["bomb", "grenade"]),
    (Mine, &["mine", "landmine", "land mine"]),
    (Flag, &["flag"]),
];
/// As the marks on English tiles have them.
const INITIALS: [(&str, Rank); 3] = [("B", Bomb), ("M", Mine), ("F", Flag)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// 师, or half of a name such as 司令.
    Character,
    /// 师长.
    FullName,
    Number,
    English,
    Initial,
    /// 师长 38.
    NameAndNumber,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Piece(Rank, Spelling),
    Camp,
    /// A number that is no rank's.
    Numeral,
    /// So many letters that mean nothing to us.
    Other(usize),
}

/// A Chinese character, an English word or a number.
#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub meaning: Meaning,
    pub first: char,
    /// The spaces and punctuation before it.
    pub separator: &'a str,
}

pub fn rank_of(sign: char) -> Option<Rank> {
    Rank::of_sign(match sign {
        '令' => '司',
        '軍' => '军',
        '師' => '师',
        '團' => '团',
        '營' => '营',
        '連' => '连',
        '工' => '兵',
        '弹' | '彈' => '炸',
        '地' => '雷',
        _ => sign,
    })
}

pub fn symbols(mut text: &str) -> Vec<Symbol<'_>> {
    let (mut symbols, mut is_in_number) = (Vec::with_capacity(text.len() / 3), false);
    while let Some((at, first)) = text.char_indices().find(|(_, sign)| sign.is_alphanumeric()) {
        let (separator, rest) = text.split_at(at);
        let (meaning, length) = match first {
            'a'..='z' | 'A'..='Z' => english(rest),
            _ if digit(first).is_some() => number(rest, is_in_number && at == 0),
            _ => chinese(rest, first),
        };
        symbols.push(Symbol { meaning, first, separator });
        (text, is_in_number) = (&rest[length..], digit(first).is_some());
    }
    symbols
}

fn english(text: &str) -> (Meaning, usize) {
    let word = text.split(|sign: char| !sign.is_ascii_alphabetic()).next().unwrap_or_default();
    let starts_text = |name: &str| {
        name.len() >= word.len()
            && text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    let mut names = ENGLISH.iter().flat_map(|&(rank, names)| names.iter().map(move |&name| (rank, name)));
    if let Some((rank, name)) = names.find(|&(_, name)| starts_text(name)) {
        return (Meaning::Piece(rank, Spelling::English), name.len());
    }
    let meaning = match INITIALS.iter().find(|initial| initial.0 == word) {
        Some(&(_, rank)) => Meaning::Piece(rank, Spelling::Initial),
        None if word.chars().all(|sign| CAMP_LETTERS.contains(sign)) => Meaning::Camp,
        None => Meaning::Other(word.len()),
    };
    (meaning, word.len())
}

fn digit(sign: char) -> Option<u8> {
    ['0', '０'].into_iter().find_map(|zero| {
        u32::from(sign).checked_sub(zero.into()).filter(|&value| value < 10).map(|value| value as u8)
    })
}

/// Ranks' numbers may touch each other and a camp's zero, as in 3740032. Other digits make the whole run a
/// numeral, which `is_checked` has ruled out already.
fn number(text: &str, is_checked: bool) -> (Meaning, usize) {
    let first = |text: &str| {
        let mut signs = text.chars();
        let tens = signs.next()?;
        if digit(tens)? == 0 {
            return Some((Meaning::Camp, tens.len_utf8()));
        }
        let ones = signs.next()?;
        let strength = 10 * digit(tens)? + digit(ones)?;
        let rank = Rank::ALL.into_iter().find(|rank| rank.strength() == Some(strength))?;
        Some((Meaning::Piece(rank, Spelling::Number), tens.len_utf8() + ones.len_utf8()))
    };
    let run =
        if is_checked { "" } else { text.split(|sign| digit(sign).is_none()).next().unwrap_or_default() };
    let mut rest = run;
    while let Some((_, length)) = first(rest) {
        rest = &rest[length..];
    }
    first(text).filter(|_| rest.is_empty()).unwrap_or((Meaning::Numeral, run.len()))
}

fn chinese(text: &str, first: char) -> (Meaning, usize) {
    let length = first.len_utf8();
    if let Some(word) = CAMP_WORDS.iter().find(|&word| text.starts_with(word)) {
        return (Meaning::Camp, word.len());
    }
    match rank_of(first) {
        Some(rank) if text[length..].starts_with(['长', '長']) => {
            (Meaning::Piece(rank, Spelling::FullName), length + '长'.len_utf8())
        }
        Some(rank) => (Meaning::Piece(rank, Spelling::Character), length),
        None if CAMP_LETTERS.contains(first) => (Meaning::Camp, length),
        None if first.is_numeric() => (Meaning::Numeral, length),
        None => (Meaning::Other(1), length),
    }
}

/// Whether the word is a slip of the hand away from a piece's name.
pub fn is_misspelt_name(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_near = |name: &&str| strsim::osa_distance(&word, name) <= (name.len() / 4).min(2);
    word.len() < 20 && ENGLISH.iter().flat_map(|(_, names)| names.iter()).any(is_near)
}
