//! The editor's work, kept between runs in `draft.ron`.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{LayoutFileError, ShelfId, own, typed};
use crate::{
    files::{
        disk::{self, DiskFault},
        store::{self, Store, Stored},
    },
    rules::{CAMP_SIGN, Cell, Draft, Rank},
};

const FILE: &str = "draft.ron";
const EMPTY_SIGN: char = '□';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedDraft {
    pub draft: Draft,
    pub pins: Vec<Cell>,
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    /// The kept layout that this is a change to.
    pub editing: Option<ShelfId>,
}

impl SavedDraft {
    /// A damaged file is set aside, so it is reported once.
    pub fn load(store: &Store) -> Result<Option<Self>, LayoutFileError> {
        let path = store.path(FILE);
        match read(&path) {
            Err(LayoutFileError::Disk(fault)) if fault.is_missing() => Ok(None),
            // Where the file must stay, `save` refuses and says why.
            outcome => outcome.map(Some).inspect_err(|error| drop(own::make_way(&path, error))),
        }
    }

    /// Refuses to replace a later release's draft.
    pub fn save(&self, store: &Store) -> Result<(), DiskFault> {
        let Self { draft, pins, name, notes, tags, editing } = self.clone();
        let (rows, pins) = (Rows(draft), pins.into_iter().map(Pin).collect());
        let file = DraftFile { version: DraftFile::VERSION, name, notes, tags, editing, rows, pins };
        let path = store.path(FILE);
        own::save(&path, &store::to_ron(&file), read(&path))
    }
}

fn read(path: &Path) -> Result<SavedDraft, LayoutFileError> {
    let DraftFile { name, notes, tags, editing, rows, pins, .. } =
        store::from_ron(&disk::read(path, own::LIMIT_MIB)?)?;
    Ok(SavedDraft { draft: rows.0, pins: pins.iter().map(|pin| pin.0).collect(), name, notes, tags, editing })
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    editing: Option<ShelfId>,
    rows: Rows,
    #[serde(default)]
    pins: Vec<Pin>,
}

impl Stored for DraftFile {
    const VERSION: u32 = 1;
}

/// A character for every cell, since a draft may have gaps, and pieces in camps.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
struct Rows(Draft);

impl From<Rows> for Vec<String> {
    fn from(Rows(draft): Rows) -> Self {
        let sign =
            |cell: Cell| draft.at(cell).map_or(cell.slot().map_or(CAMP_SIGN, |_| EMPTY_SIGN), Rank::sign);
        let signs: Vec<char> = Cell::all().map(sign).collect();
        signs.chunks(Cell::COLUMNS).map(String::from_iter).collect()
    }
}

impl TryFrom<Vec<String>> for Rows {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let known = |&sign: &char| typed::rank_of(sign).is_some() || !sign.is_alphanumeric();
        let sound = |row: &Vec<char>| row.len() == Cell::COLUMNS && row.iter().all(known);
        if rows.len() != Cell::ROWS || !rows.iter().all(sound) {
            return Err("expected six rows of five cells");
        }
        Ok(Self(Draft::from_fn(|cell| typed::rank_of(rows[cell.row()][cell.column()]))))
    }
}

/// Row and column, counted from 1.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(usize, usize)", try_from = "(usize, usize)")]
struct Pin(Cell);

impl From<Pin> for (usize, usize) {
    fn from(Pin(cell): Pin) -> Self {
        (cell.row() + 1, cell.column() + 1)
    }
}

impl TryFrom<(usize, usize)> for Pin {
    type Error = &'static str;

    fn try_from(place: (usize, usize)) -> Result<Self, Self::Error> {
        Cell::all().map(Self).find(|pin| place == pin.clone().into()).ok_or("expected a cell of a home")
    }
}
