//! The editor's work, kept between runs in `draft.ron`.

use serde::{Deserialize, Serialize};
use siguo_rules::{CAMP_SIGN, Cell, Draft, Rank};
use siguo_storage::{
    disk::DiskError,
    store::{Store, Stored},
};

use super::{LayoutId, saved_layout::SavedLayout, typed};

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
    pub editing: Option<LayoutId>,
}

impl SavedDraft {
    pub fn of(saved: &SavedLayout, editing: Option<LayoutId>) -> Self {
        let SavedLayout { name, notes, tags, layout, .. } = saved.clone();
        Self { draft: layout.into(), pins: Vec::new(), name, notes, tags, editing }
    }

    /// `None` if there is none, or nothing on its board or in its texts.
    pub fn load(store: &Store) -> Result<Option<Self>, DiskError> {
        let draft = Self::from(&store.load_or_default::<DraftFile>(FILE)?);
        Ok((draft != Self::default()).then_some(draft))
    }

    pub fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<(), DiskError> {
        store.update(FILE, |file: &mut DraftFile| {
            let mut draft = Self::from(&*file);
            change(&mut draft);
            *file = draft.into();
        })
    }

    pub fn save(&self, store: &Store) -> Result<(), DiskError> {
        Self::update(store, |draft| draft.clone_from(self))
    }
}

impl From<&DraftFile> for SavedDraft {
    fn from(file: &DraftFile) -> Self {
        let DraftFile { name, notes, tags, editing, rows, pins, .. } = file.clone();
        Self { draft: rows.0, pins: pins.iter().map(|pin| pin.0).collect(), name, notes, tags, editing }
    }
}

impl From<SavedDraft> for DraftFile {
    fn from(SavedDraft { draft, pins, name, notes, tags, editing }: SavedDraft) -> Self {
        let (rows, pins) = (Rows(draft), pins.into_iter().map(Pin).collect());
        Self { version: Self::VERSION, name, notes, tags, editing, rows, pins }
    }
}

impl Default for DraftFile {
    fn default() -> Self {
        SavedDraft::default().into()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    editing: Option<LayoutId>,
    #[serde(default)]
    rows: Rows,
    #[serde(default)]
    pins: Vec<Pin>,
}

impl Stored for DraftFile {
    const VERSION: u32 = 1;
}

/// A character for every cell, since a draft may have gaps, and pieces in camps.
#[derive(Clone, Default, Serialize, Deserialize)]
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
