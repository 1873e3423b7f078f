//! A tournament's table of results, and that as CSV.

use std::cmp::Reverse;

use siguo_language::{Language, tr};
use siguo_protocol::club::Decision;

use super::Tournament;
use crate::{Database, error::Result};

/// A win or a bye is worth this much, and a draw half.
const WIN: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place among the entrants.
    pub entrant: usize,
    /// From 1. Those whom no tie-break parts share one.
    pub place: usize,
    pub points: u32,
    /// The opponents' points together: Buchholz.
    pub opposition: u32,
    /// The same, each times the points taken from them: Sonneborn-Berger.
    pub quality: u32,
    pub wins: u32,
}

impl Standing {
    fn merit(&self) -> [u32; 4] {
        [self.points, self.opposition, self.quality, self.wins]
    }
}

impl Tournament {
    /// Each decided game's opponent, and the points that it brought.
    fn results_of(&self, entrant: usize) -> impl Iterator<Item = (Option<usize>, u32)> {
        self.rounds.iter().flatten().filter_map(move |pairing| {
            let (opponent, winning) = match entrant {
                _ if entrant == pairing.first => (pairing.second, Decision::First),
                _ if Some(entrant) == pairing.second => (Some(pairing.first), Decision::Second),
                _ => return None,
            };
            let result = pairing.result?;
            Some((opponent, if result == winning { WIN } else { u32::from(result == Decision::Draw) }))
        })
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let points = Vec::from_iter(
            (0..self.entrants.len()).map(|entrant| self.results_of(entrant).map(|(_, won)| won).sum::<u32>()),
        );
        let standing = |entrant| {
            let games =
                || self.results_of(entrant).filter_map(|(opponent, won)| Some((points[opponent?], won)));
            Standing {
                entrant,
                place: 0,
                points: points[entrant],
                opposition: if self.is_swiss { games().map(|(theirs, _)| theirs).sum() } else { 0 },
                quality: games().map(|(theirs, won)| theirs * won).sum(),
                wins: games().filter(|&(_, won)| won == WIN).count() as u32,
            }
        };
        let mut all = Vec::from_iter((0..self.entrants.len()).map(standing));
        all.sort_by_key(|standing| Reverse(standing.merit()));
        let place = |own: &Standing| 1 + all.iter().filter(|other| other.merit() > own.merit()).count();
        all.iter().map(|own| Standing { place: place(own), ..own.clone() }).collect()
    }

    pub fn entrant_name(&self, entrant: usize, database: &Database, language: Language) -> Result<String> {
        let names = self.entrants[entrant]
            .people
            .iter()
            .map(|&person| Ok(database.member(person)?.shown_name(language)));
        Ok(names.collect::<Result<Vec<_>>>()?.join(" + "))
    }

    /// The headings, and then a row for each standing.
    pub fn sheet(&self, database: &Database, language: Language) -> Result<Vec<Vec<String>>> {
        let keys = ["place", "name", "points", "opposition", "quality", "wins"];
        let mut rows = vec![keys.map(|key| tr!(language, &format!("column-{key}"))).to_vec()];
        for standing in self.standings() {
            let mut name = self.entrant_name(standing.entrant, database, language)?;
            if self.entrants[standing.entrant].has_withdrawn {
                name = tr!(language, "tournament-withdrawn", name = name);
            }
            rows.push(
                [standing.place.to_string(), name]
                    .into_iter()
                    .chain(standing.merit().map(|number| number.to_string()))
                    .collect(),
            );
        }
        if !self.is_swiss {
            rows.iter_mut().for_each(|row| drop(row.remove(3)));
        }
        Ok(rows)
    }

    /// With the byte order mark by which Excel knows UTF-8.
    pub fn to_csv(&self, database: &Database, language: Language) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
        for mut row in self.sheet(database, language)? {
            if !is_surely_text(&row[1]) {
                row[1].insert(0, '\'');
            }
            writer.write_record(row).expect("memory can be written to");
        }
        Ok(String::from_utf8(writer.into_inner().expect("memory can be written to"))
            .expect("it is made of text"))
    }
}

/// A spreadsheet takes it for no formula, number, date or truth value.
fn is_surely_text(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !["true", "false"].contains(&name.to_lowercase().as_str())
}
