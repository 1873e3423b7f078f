//! The board of a flip game as everyone sees it, and the moves on it.

use super::{Colour, FlagTaker, Illegal, NOBODY, Options, Shuffle, Tile};
use crate::{Board, BoardKind, Move, MoveError, Occupancy, Outcome, Point, PointSet, Rank, Seat, movement};

/// How many there are of each rank, by colour.
type Census = [[u8; Rank::COUNT]; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    options: Options,
    face_down: PointSet,
    /// By colour.
    face_up: [PointSet; 2],
    /// Of the points in `face_up`.
    ranks: [Rank; Point::COUNT],
    hidden: Census,
    /// Face up or down.
    living: Census,
    last_flipped: Option<Colour>,
    souths_colour: Option<Colour>,
    key: u64,
}

fn board() -> &'static Board {
    BoardKind::Classic.graph()
}

/// A well-mixed number for each tile on each point (Zobrist hashing, by the SplitMix64 finaliser).
fn key_of(tile: Tile, at: Point) -> u64 {
    let number = 1 + (at.index() * 2 + tile.colour.index()) * Rank::COUNT + tile.rank.index();
    let mixed = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
}

impl Position {
    pub fn new(options: Options) -> Self {
        let armies = [Rank::ALL.map(|rank| rank.count() as u8); 2];
        Self {
            options,
            face_down: Shuffle::points().collect(),
            face_up: [PointSet::EMPTY; 2],
            ranks: [Rank::Flag; Point::COUNT],
            hidden: armies,
            living: armies,
            last_flipped: None,
            souths_colour: None,
            key: 0,
        }
    }

    pub fn face_down(&self) -> PointSet {
        self.face_down
    }

    pub fn face_up(&self, colour: Colour) -> PointSet {
        self.face_up[colour.index()]
    }

    pub fn occupied(&self) -> PointSet {
        self.face_down | self.face_up[0] | self.face_up[1]
    }

    /// Of a piece that is face up.
    pub fn rank(&self, at: Point) -> Rank {
        self.ranks[at.index()]
    }

    pub fn tile_at(&self, at: Point) -> Option<Tile> {
        let colour = Colour::ALL.into_iter().find(|&colour| self.face_up(colour).contains(at))?;
        Some(Tile { colour, rank: self.rank(at) })
    }

    /// How many of these are still face down.
    pub fn hidden(&self, colour: Colour, rank: Rank) -> u8 {
        self.hidden[colour.index()][rank.index()]
    }

    /// What a flip can show, each with how many there are of it.
    pub fn hidden_tiles(&self) -> impl Iterator<Item = (Tile, u8)> {
        let tiles = Colour::ALL.into_iter().flat_map(|colour| Rank::ALL.map(|rank| Tile { colour, rank }));
        tiles.map(|tile| (tile, self.hidden(tile.colour, tile.rank))).filter(|&(_, count)| count > 0)
    }

    pub fn living(&self, colour: Colour, rank: Rank) -> u8 {
        self.living[colour.index()][rank.index()]
    }

    /// `None` until the colours are settled.
    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        self.souths_colour.map(|colour| if seat == Seat::South { colour } else { colour.other() })
    }

    pub fn owner_of(&self, colour: Colour) -> Seat {
        let mut players = [Seat::South, Seat::North].into_iter();
        players.find(|&seat| self.colour_of(seat) == Some(colour)).unwrap_or(NOBODY)
    }

    pub fn occupancy(&self) -> Occupancy {
        let mut occupancy = Occupancy::default();
        occupancy[NOBODY] = self.face_down;
        Colour::ALL.into_iter().for_each(|colour| occupancy[self.owner_of(colour)] |= self.face_up(colour));
        occupancy
    }

    /// The same for all positions with the same tiles on the same points, and this colour to move.
    pub fn key(&self, to_move: Colour) -> u64 {
        if to_move == Colour::Red { self.key } else { !self.key }
    }

    fn lowest_soldier(&self, colour: Colour) -> Option<Rank> {
        Rank::ALL.into_iter().rfind(|&rank| rank.strength().is_some() && self.living(colour, rank) > 0)
    }

    /// Whether a mobile piece may attack an enemy of this rank.
    pub fn check_attack(&self, Tile { colour, rank }: Tile, defender: Rank) -> Result<(), Illegal> {
        let is_lowest = || self.lowest_soldier(colour) == Some(rank);
        let (is_allowed, or_else) = match defender {
            Rank::Flag if self.living(colour.other(), Rank::Mine) > 0 => (false, Illegal::FlagGuarded),
            Rank::Flag => match self.options.flag_taker {
                FlagTaker::Any => return Ok(()),
                FlagTaker::Engineer => (rank == Rank::Engineer, Illegal::FlagTaker),
                FlagTaker::Lowest => (is_lowest(), Illegal::FlagTaker),
            },
            _ if rank == Rank::Bomb => return Ok(()),
            Rank::Mine => {
                (rank == Rank::Engineer || self.options.lowest_clears_mines && is_lowest(), Illegal::Mine)
            }
            _ => (rank <= defender, Illegal::Stronger),
        };
        if is_allowed { Ok(()) } else { Err(or_else) }
    }

    /// Of a legal attack, in which no attacker falls alone.
    pub fn outcome(attacker: Rank, defender: Rank) -> Outcome {
        match Outcome::of(attacker, defender) {
            Outcome::AttackerFell => Outcome::BothFell,
            outcome => outcome,
        }
    }

    /// Where a face-up piece may go.
    #[inline]
    pub fn targets(&self, from: Point, tile: Tile) -> PointSet {
        if !tile.rank.is_mobile() {
            return PointSet::EMPTY;
        }
        let occupied = self.occupied();
        let reach = movement::reach(board(), &occupied, from, tile.rank == Rank::Engineer);
        let enemies = (reach & self.face_up(tile.colour.other())) - board().camps;
        let prey = enemies.iter().filter(|&at| self.check_attack(tile, self.rank(at)).is_ok());
        (reach - occupied) | prey.collect()
    }

    /// Every move of a colour's face-up pieces.
    pub fn steps(&self, colour: Colour) -> impl Iterator<Item = Move> {
        self.face_up(colour).iter().flat_map(move |from| {
            self.targets(from, Tile { colour, rank: self.rank(from) }).iter().map(move |to| Move { from, to })
        })
    }

    /// The seat's piece on a point, if that can ever move.
    pub fn own_piece(&self, seat: Seat, at: Point) -> Result<Tile, MoveError> {
        let colour = self.colour_of(seat).ok_or(MoveError::Flip(Illegal::NoColour))?;
        let tile = self.tile_at(at).filter(|tile| tile.colour == colour).ok_or(MoveError::NotYourPiece)?;
        if tile.rank.is_mobile() { Ok(tile) } else { Err(MoveError::NeverMoves(tile.rank)) }
    }

    /// All but the rule against repetition, which needs the game's past.
    pub fn check(&self, seat: Seat, step: Move) -> Result<(), MoveError> {
        if step.is_flip() {
            return self
                .face_down
                .contains(step.to)
                .then_some(())
                .ok_or(MoveError::Flip(Illegal::NotFaceDown));
        }
        let tile = self.own_piece(seat, step.from)?;
        let occupied = self.occupied();
        let is_engineer = tile.rank == Rank::Engineer;
        match self.tile_at(step.to) {
            Some(other) if other.colour == tile.colour => Err(MoveError::OntoOwnSide),
            Some(_) if board().camps.contains(step.to) => Err(MoveError::CampOccupied),
            _ if !movement::reach(board(), &occupied, step.from, is_engineer).contains(step.to) => {
                Err(movement::why_out_of_reach(board(), &occupied, step, is_engineer))
            }
            Some(other) => self.check_attack(tile, other.rank).map_err(MoveError::Flip),
            None if self.face_down.contains(step.to) => Err(MoveError::Flip(Illegal::FaceDown)),
            None => Ok(()),
        }
    }

    /// A flip by this seat shows one of [`Self::hidden_tiles`].
    pub fn turn_up(&mut self, seat: Seat, at: Point, tile: Tile) {
        self.face_down.remove(at);
        self.hidden[tile.colour.index()][tile.rank.index()] -= 1;
        self.put(tile, at);
        let follows_its_like = self.last_flipped.replace(tile.colour) == Some(tile.colour);
        if self.souths_colour.is_none() && (follows_its_like || self.options.first_flip_decides) {
            self.souths_colour = Some(if seat == Seat::South { tile.colour } else { tile.colour.other() });
        }
    }

    /// One of [`Self::steps`].
    pub fn play(&mut self, Move { from, to }: Move) {
        let Some(mover) = self.lift(from) else { return };
        if let Some(defender) = self.lift(to) {
            self.living[defender.colour.index()][defender.rank.index()] -= 1;
            if Self::outcome(mover.rank, defender.rank).attacker_falls() {
                self.living[mover.colour.index()][mover.rank.index()] -= 1;
                return;
            }
        }
        self.put(mover, to);
    }

    fn put(&mut self, tile: Tile, at: Point) {
        self.face_up[tile.colour.index()].insert(at);
        self.ranks[at.index()] = tile.rank;
        self.key ^= key_of(tile, at);
    }

    fn lift(&mut self, at: Point) -> Option<Tile> {
        let tile = self.tile_at(at)?;
        self.face_up[tile.colour.index()].remove(at);
        self.key ^= key_of(tile, at);
        Some(tile)
    }
}
