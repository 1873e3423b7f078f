//! A QQ replay, `.jgs`: a header, a table of records, then comments.

use std::ops::Range;

use siguo_layouts::qq;
use siguo_rules::{BySeat, Cell, Layout, LayoutError, Rank, Rules, Seat, SeatSet, Seating, Setup};

use super::Note;
use crate::ReadError;

const SAVER: usize = 15;
const PLAYERS: usize = 25;
const RECORD_COUNT: usize = 26;
const BLOCKS: Range<usize> = 32..32 + 4 * BLOCK_SIZE;
const HEADER_SIZE: usize = 412;

const BLOCK_SIZE: usize = 88;
const EMPTY_SEAT: u8 = 0xFF;
const NAME: Range<usize> = 8..28;
const LAYOUT: Range<usize> = 28..58;

const COMMENT_COUNT: usize = 8;
const COMMENTS_HEAD_SIZE: usize = 28;
const COMMENT_SIZE: usize = 216;

/// What the file says, not yet judged by our referee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub names: BySeat<String>,
    pub saved_by: Option<Seat>,
    /// Every record before the damage, if there is any.
    pub notes: Vec<Note>,
    pub damage: Option<RecordError>,
    pub comments: Vec<Comment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{found} of {promised} records")]
    Cut { found: usize, promised: usize },
    /// Counted from 1.
    #[error("record {number} is unknown")]
    BadRecord { number: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// As QQ numbered it.
    pub step: u32,
    pub text: String,
}

impl Replay {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let (header, body) = bytes.split_at_checked(HEADER_SIZE).ok_or(ReadError::HeaderCut)?;
        let (setup, names) = players(header)?;
        let promised = u16::from_le_bytes([header[RECORD_COUNT], header[RECORD_COUNT + 1]]).into();
        let (table, tail) = body.split_at(body.len().min(promised * Note::SIZE));
        let records = table.as_chunks().0;
        let notes: Vec<Note> = records.iter().map_while(Note::parse).collect();
        let damage = match notes.len() {
            read if read < records.len() => Some(RecordError::BadRecord { number: read + 1 }),
            found if found < promised => Some(RecordError::Cut { found, promised }),
            _ => None,
        };
        let saved_by = qq::seat(header[SAVER]).filter(|&seat| setup.rules.seats().contains(seat));
        Ok(Self { setup, names, saved_by, notes, damage, comments: comments(tail).unwrap_or_default() })
    }
}

fn players(header: &[u8]) -> Result<(Setup, BySeat<String>), ReadError> {
    let (mut layouts, mut names) = (BySeat::default(), BySeat::default());
    let mut seats = SeatSet::EMPTY;
    for block in header[BLOCKS].chunks(BLOCK_SIZE).filter(|block| block[0] != EMPTY_SEAT) {
        let seat = qq::seat(block[0]).filter(|&seat| !seats.contains(seat)).ok_or(ReadError::Seats)?;
        seats = seats.with(seat);
        layouts[seat] = Some(layout(seat, &block[LAYOUT])?);
        names[seat] = qq::text(&block[NAME]);
    }
    let rules = [Seating::Four, Seating::SouthNorth, Seating::WestEast]
        .map(Rules::imported_from_qq)
        .into_iter()
        .find(|rules| rules.seats() == seats && seats.len() == usize::from(header[PLAYERS]))
        .ok_or(ReadError::Seats)?;
    let first = if seats.contains(Seat::North) { Seat::North } else { Seat::West };
    Ok((Setup { rules, first, layouts, shuffle: None }, names))
}

/// A game is whole without its comments, so those that are cut off are no fault.
fn comments(tail: &[u8]) -> Option<Vec<Comment>> {
    let (head, list) = tail.split_at_checked(COMMENTS_HEAD_SIZE)?;
    let count = u32::from_le_bytes(*head[COMMENT_COUNT..].first_chunk()?);
    let comment = |entry: &[u8]| {
        let (step, text) = entry.split_first_chunk()?;
        Some(Comment { step: u32::from_le_bytes(*step), text: qq::text(text) })
    };
    list.chunks_exact(COMMENT_SIZE).take(count as usize).map(comment).collect()
}

fn layout(seat: Seat, codes: &[u8]) -> Result<Layout, ReadError> {
    let mut ranks = [Rank::Flag; 25];
    for (cell, &code) in Cell::all().zip(codes) {
        match cell.slot() {
            Some(slot) => ranks[slot] = qq::rank(code).ok_or(ReadError::PieceCode { seat, cell, code })?,
            None if code == 0 => {}
            None => return Err(ReadError::Layout { seat, error: LayoutError::PieceInCamp(cell) }),
        }
    }
    Layout::new(ranks).map_err(|error| ReadError::Layout { seat, error })
}
