//! Writes seeded games as QQ replays, for tests to read and to damage.

use fastrand::Rng;
use siguo_replays::{ReadError, Replay, import, import::Checked, parse_replay, qq};
use siguo_rules::{
    Action, Cell, Defeat, Ending, Entry, Event, GameState, Millis, Outcome, Point, Position, Rank, Record,
    Rules, Ruling, Seat, Seating, Setup, Viewer, defeat, turn,
};
use siguo_table::Table;

use super::{
    seeded::{deal, lively_move},
    table::TableExt,
};

pub const MOVE: u8 = 0x5F;
pub const EVENT: u8 = 0xF5;
pub const HEADER: usize = 412;
const BY_COLOUR: [Seat; 4] = [Seat::North, Seat::East, Seat::South, Seat::West];

#[derive(Clone)]
pub struct QqGame {
    pub played: Record,
    pub ending: Ending,
    pub records: Vec<[u8; 10]>,
}

pub fn parse_qq(bytes: &[u8]) -> Result<qq::Replay, ReadError> {
    match parse_replay(bytes)? {
        Replay::Qq(replay) => Ok(*replay),
        Replay::Own(_) => panic!("not a QQ replay"),
    }
}

pub fn colour(seat: Seat) -> u8 {
    BY_COLOUR.iter().position(|&other| other == seat).unwrap() as u8
}

pub fn event(kind: u8, seat: Seat, detail: u8) -> [u8; 10] {
    [EVENT, kind, colour(seat), detail, 0xFF, 0, 0, 0, 0, 0]
}

pub fn coordinates(point: Point) -> [u8; 2] {
    let (row, column) = point.grid();
    [16 - row as u8, column as u8]
}

/// Where a seat's block starts.
pub fn block(seat: Seat) -> usize {
    32 + 88 * usize::from(colour(seat))
}

impl QqGame {
    pub fn seeded(seating: Seating, seed: u64) -> Self {
        let first = if seating == Seating::WestEast { Seat::West } else { Seat::North };
        let setup = Setup { first, ..deal(Rules::imported_from_qq(seating), seed) };
        let (mut table, mut position, mut rng) =
            (Table::new(setup), Position::start(&setup), Rng::with_seed(seed));
        while !position.is_over() {
            let seat = position.turn_state().turn;
            let action = match lively_move(&position, &mut rng) {
                None => {
                    defeat::eliminate(&mut position, seat, Defeat::Blocked);
                    turn::pass_on(&mut position, Millis::ZERO);
                    Action::Ruling(Ruling::Blocked)
                }
                Some(_) if rng.u8(..100) == 0 => {
                    position.pass();
                    Action::Pass
                }
                Some(step) => {
                    position.play(step);
                    Action::Move(step)
                }
            };
            table.enter(Entry { at: Millis::ZERO, seat, action }).unwrap();
        }
        Self {
            played: table.record().clone(),
            ending: table.turn_state().ending.unwrap(),
            records: records(&table),
        }
    }

    /// Nobody attacks, so it ends in a quiet draw.
    pub fn quiet(seating: Seating) -> Self {
        let mut table = Table::new(Setup { first: Seat::North, ..deal(Rules::imported_from_qq(seating), 1) });
        while table.turn_state().ending.is_none() {
            table.idle(0, 1);
        }
        Self { played: table.record().clone(), ending: Ending::QuietDraw, records: records(&table) }
    }

    /// The place in `records` of a move, counted from 1.
    pub fn place_of_move(&self, number: usize) -> usize {
        (0..self.records.len()).filter(|&place| self.records[place][0] == MOVE).nth(number - 1).unwrap()
    }

    pub fn moves_before(&self, place: usize) -> usize {
        self.records[..place].iter().filter(|record| record[0] == MOVE).count()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.bytes_over(|| 0)
    }

    /// Leaves `stray` bytes wherever the format says nothing.
    pub fn bytes_over(&self, mut stray: impl FnMut() -> u8) -> Vec<u8> {
        let setup = &self.played.setup;
        let mut bytes: Vec<u8> = (0..HEADER + 10 * self.records.len() + 8).map(|_| stray()).collect();
        let mut put = |at: usize, part: &[u8]| bytes[at..at + part.len()].copy_from_slice(part);
        put(0, b"QQGame JQS\0");
        put(15, &[colour(setup.first)]);
        put(25, &[setup.rules.seats().len() as u8]);
        put(26, &(self.records.len() as u16).to_le_bytes());
        for (seat, layout) in setup.layouts.iter() {
            put(block(seat), &[layout.map_or(0xFF, |_| colour(seat))]);
            if let Some(layout) = layout {
                put(block(seat) + 8, &[0]);
                put(block(seat) + 28, &Cell::all().map(|cell| code(layout.at(cell))).collect::<Vec<_>>());
            }
        }
        put(HEADER, self.records.as_flattened());
        bytes
    }

    pub fn checked(&self) -> Checked {
        import::check(&parse_qq(&self.bytes()).unwrap())
    }
}

fn code(rank: Option<Rank>) -> u8 {
    match rank {
        None => 0,
        Some(Rank::Flag) => 2,
        Some(Rank::Mine) => 3,
        Some(Rank::Bomb) => 4,
        Some(soldier) => 45 - soldier.strength().unwrap(),
    }
}

fn records(table: &Table) -> Vec<[u8; 10]> {
    let (mut records, mut mover, mut timeouts) = (Vec::<[u8; 10]>::new(), Seat::North, [0; 4]);
    for told in table.events(Viewer::Spectator, 0) {
        match told {
            Event::Moved { seat, step, outcome } => {
                mover = seat;
                let order = [Outcome::AttackerWon, Outcome::AttackerFell, Outcome::BothFell];
                let flags = order.iter().position(|&known| Some(known) == outcome).map_or(0, |bits| bits + 1);
                let ([a, b], [c, d]) = (coordinates(step.from), coordinates(step.to));
                records.push([MOVE, flags as u8, a, b, c, d, 0, 0, 0, 0]);
            }
            Event::FlagShown { seat, at } => {
                let record = records.last_mut().unwrap();
                let (place, bit) = if seat == mover { (6, 0) } else { (8, 1 << 6) };
                record[place..place + 2].copy_from_slice(&coordinates(at));
                record[1] |= bit;
            }
            Event::TimedOut { seat } => {
                timeouts[seat.index()] += 1;
                records.extend(Some(event(2, seat, timeouts[seat.index()])).filter(|record| record[3] < 5));
            }
            Event::Defeated { seat, cause: Defeat::FlagTaken } => records.push(event(3, seat, 1)),
            Event::Defeated { seat, cause: Defeat::Timeouts } => records.push(event(3, seat, 3)),
            Event::Defeated { seat, .. } => records.push(event(3, seat, 2)),
            Event::Ended(Ending::Won { .. }) => records.push(event(5, mover, 4)),
            Event::Ended(_) => records.push(event(5, mover, 2)),
            _ => {}
        }
    }
    records
}
