//! A table on disk: a file that grows by a line before anyone is told what the line says.
//!
//! A line is either the table's seats, in RON, or an action of its latest game, as in a replay.

use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
};

use super::room::Seats;
use crate::{
    files::{
        disk::{self, DiskFault},
        games::{GameId, action_line},
        has_extension,
        store::{self, RonFault},
        text,
    },
    rules::{Entry, Millis},
};

const EXTENSION: &str = "table";
const LIMIT_MIB: u64 = 8;
/// Once this many bytes have been added, the file is written anew without what is outdated.
const GROWTH: usize = 256 << 10;

pub struct Journal {
    path: PathBuf,
    /// `None` when the end of the file cannot be trusted.
    grown: Option<usize>,
    is_failing: bool,
}

enum Unread {
    Disk(DiskFault),
    Ron(RonFault),
    Line(usize),
}

impl Journal {
    pub fn new(folder: &Path) -> Self {
        let _ = fs::create_dir_all(folder);
        Self {
            path: folder.join(format!("{}.{EXTENSION}", GameId::fresh())),
            grown: Some(0),
            is_failing: false,
        }
    }

    /// A damaged file is set aside, and a later release's is left alone.
    pub fn read_all(folder: &Path) -> Vec<(Self, Seats, Vec<Entry>)> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let read = |path: PathBuf| {
            match read(&path) {
                Ok((seats, entries)) => {
                    return Some((Self { path, grown: None, is_failing: false }, seats, entries));
                }
                Err(Unread::Ron(fault @ RonFault::Newer { .. })) => {
                    tracing::error!(?path, ?fault, "table not read")
                }
                Err(Unread::Disk(fault)) => tracing::error!(?path, ?fault, "table not read"),
                Err(Unread::Ron(fault)) => {
                    tracing::error!(?fault, kept = ?disk::set_aside(&path), "table damaged")
                }
                Err(Unread::Line(line)) => {
                    tracing::error!(line, kept = ?disk::set_aside(&path), "table damaged")
                }
            }
            None
        };
        paths.filter(|path| has_extension(path, &[EXTENSION])).filter_map(read).collect()
    }

    pub fn add_seats(&mut self, seats: &Seats, entries: &[Entry]) {
        self.add(&seats_line(seats), seats, entries);
    }

    /// `entries` are all of the game's, of which the last `new` are not in the file.
    pub fn add_entries(&mut self, seats: &Seats, entries: &[Entry], new: usize) {
        self.add(&entry_lines(&entries[entries.len() - new..]), seats, entries);
    }

    /// Of a file that holds more than could be used, before it is written anew.
    pub fn keep_copy(&self) {
        if let Err(fault) = disk::keep_copy(&self.path) {
            tracing::error!(path = ?self.path, ?fault, "damaged table not copied");
        }
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.path);
    }

    /// The game goes on if the disk fails.
    fn add(&mut self, lines: &str, seats: &Seats, entries: &[Entry]) {
        let append =
            || OpenOptions::new().create(true).append(true).open(&self.path)?.write_all(lines.as_bytes());
        let written = match self.grown.filter(|&grown| grown < GROWTH) {
            Some(grown) => append().map(|()| grown + lines.len()).map_err(DiskFault::Io),
            None => {
                disk::write(&self.path, (seats_line(seats) + &entry_lines(entries)).as_bytes()).map(|()| 0)
            }
        };
        if let (Err(fault), false) = (&written, self.is_failing) {
            tracing::error!(path = ?self.path, ?fault, "table not saved");
        }
        (self.is_failing, self.grown) = (written.is_err(), written.ok());
    }
}

fn seats_line(seats: &Seats) -> String {
    ron::to_string(seats).expect("seats are plain data") + "\n"
}

fn entry_lines(entries: &[Entry]) -> String {
    entries.iter().map(|&entry| action_line::write(entry) + "\n").collect()
}

fn read(path: &Path) -> Result<(Seats, Vec<Entry>), Unread> {
    let bytes = disk::read(path, LIMIT_MIB).map_err(Unread::Disk)?;
    let (text, mut seats, mut entries) = (text::decode(&bytes), None::<Seats>, Vec::new());
    for (whole, number) in text.split_inclusive('\n').zip(1..) {
        let line = whole.trim();
        if line.starts_with('(') {
            match store::from_ron::<Seats>(line.as_bytes()) {
                Ok(next) if seats.as_ref().is_some_and(|seats| seats.game_id() == next.game_id()) => {
                    seats = Some(next)
                }
                Ok(next) => (seats, entries) = (Some(next), Vec::new()),
                Err(fault) if whole.ends_with('\n') => return Err(Unread::Ron(fault)),
                Err(_) => {}
            }
        // A line without its end was being written when the program died, so nobody was told of it.
        } else if !line.is_empty() && whole.ends_with('\n') {
            entries.push(action_line::read(line, Millis::ZERO).ok_or(Unread::Line(number))?);
        }
    }
    Ok((seats.filter(Seats::is_sound).ok_or(Unread::Line(1))?, entries))
}
