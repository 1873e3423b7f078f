//! Which tile lies on each point at the start. Only the referee has it before the game's end.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Colour, Tile};
use crate::{PieceId, Point, PointSet, Rank, Seat, UnknownWord};

const TILES: usize = 50;
/// By colour.
const SIGNS: [char; 2] = ['红', '黄'];

/// In the order of [`Self::points`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shuffle([Tile; TILES]);

fn both_armies() -> impl Iterator<Item = Tile> {
    Colour::ALL.into_iter().flat_map(|colour| Rank::army().map(move |rank| Tile { colour, rank }))
}

impl Shuffle {
    /// Those of south's home and then of north's, each in the order of a layout.
    pub fn points() -> impl Iterator<Item = Point> {
        [Seat::South, Seat::North].into_iter().flat_map(PieceId::army).map(PieceId::start)
    }

    /// `draw` gives a random number each time.
    pub fn random(draw: impl FnMut() -> u64) -> Self {
        Self::with(&[]).reshuffled(PointSet::EMPTY, draw)
    }

    /// With these tiles on these points, and the rest in the order of the armies. It takes only tiles that exist.
    pub fn with(placed: &[(Point, Tile)]) -> Self {
        let mut rest = Vec::from_iter(both_armies());
        for (_, tile) in placed {
            rest.remove(rest.iter().position(|other| other == tile).expect("the armies have that many"));
        }
        let mut rest = rest.into_iter();
        let tile =
            |at| placed.iter().find(|(point, _)| *point == at).map(|&(_, tile)| tile).or_else(|| rest.next());
        Self(Vec::from_iter(Self::points().filter_map(tile)).try_into().expect("each point has one tile"))
    }

    /// The same on the `kept` points, and mixed anew on the others.
    pub fn reshuffled(mut self, kept: PointSet, mut draw: impl FnMut() -> u64) -> Self {
        let free = Vec::from_iter(
            Self::points().enumerate().filter(|&(_, at)| !kept.contains(at)).map(|(index, _)| index),
        );
        for last in (1..free.len()).rev() {
            self.0.swap(free[last], free[(draw() % (last as u64 + 1)) as usize]);
        }
        self
    }

    pub fn tile_of(&self, piece: PieceId) -> Tile {
        self.0[piece.slot() + if piece.seat() == Seat::South { 0 } else { TILES / 2 }]
    }
}

/// Fifty words such as `红司`.
impl fmt::Display for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self.0.map(|tile| format!("{}{}", SIGNS[tile.colour.index()], tile.rank.sign())).join(" "),
        )
    }
}

impl FromStr for Shuffle {
    type Err = UnknownWord;

    /// The error has the first word that is no tile or is one too many, or nothing if some are missing.
    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let mut rest = Vec::from_iter(both_armies());
        let take = |word: &str| {
            let is_it = |tile: &Tile| word.chars().eq([SIGNS[tile.colour.index()], tile.rank.sign()]);
            Ok(rest.remove(rest.iter().position(is_it).ok_or_else(|| UnknownWord(word.into()))?))
        };
        let tiles: Vec<Tile> = text.split_whitespace().map(take).collect::<Result<_, _>>()?;
        tiles.try_into().map(Self).map_err(|_| UnknownWord(String::new()))
    }
}

impl TryFrom<String> for Shuffle {
    type Error = UnknownWord;

    fn try_from(text: String) -> Result<Self, UnknownWord> {
        text.parse()
    }
}

impl From<Shuffle> for String {
    fn from(shuffle: Shuffle) -> Self {
        shuffle.to_string()
    }
}
