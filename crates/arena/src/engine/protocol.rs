//! What the arena says to an engine, written and read.

use std::{fmt, str::FromStr};

use siguo_ai::Budget;
use siguo_rules::{
    BlockedRule, Defeat, Event, Layout, Move, Outcome, Point, Rank, Rules, Seat, TurnState, UnknownWord,
    flip,
    flip::{Colour, Tile},
};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Hello { version: u32 },
    Game { rules: Rules, seat: Seat, seed: u64 },
    Layout { seat: Seat, layout: Layout },
    Move { seat: Seat, step: Move, outcome: Option<Outcome> },
    Flag { seat: Seat, at: Point },
    Face { seat: Seat, at: Point, tile: Tile },
    Colour { seat: Seat, colour: Colour },
    Pass { seat: Seat },
    Blocked { seat: Seat },
    Out { seat: Seat, cause: Defeat },
    Turn { seat: Seat, moves: u32, quiet_moves: u32 },
    Go { budget: Budget, moves: Vec<Move> },
    End { result: String },
    Quit,
}

impl Message {
    /// The arena offers no draws, so their events have no line.
    pub fn of(event: Event) -> Vec<Self> {
        vec![match event {
            Event::Revealed(layouts) => {
                let told =
                    layouts.iter().filter_map(|(seat, &layout)| Some(Self::Layout { seat, layout: layout? }));
                return told.collect();
            }
            Event::Moved { seat, step, outcome } => Self::Move { seat, step, outcome },
            Event::FlagShown { seat, at } => Self::Flag { seat, at },
            Event::Flipped { seat, at, tile } => Self::Face { seat, at, tile },
            Event::ColourTaken { seat, colour } => Self::Colour { seat, colour },
            Event::TimedOut { seat } => Self::Pass { seat },
            Event::Blocked { seat } => Self::Blocked { seat },
            // The protocol has no words for an engine's failures.
            Event::Defeated { seat, cause } if cause.is_forfeit() => {
                Self::Out { seat, cause: Defeat::Surrendered }
            }
            Event::Defeated { seat, cause } => Self::Out { seat, cause },
            Event::Ended(ending) => Self::End { result: ending.to_string() },
            Event::Settled(progress) if progress.turn_state.ending.is_none() => {
                let TurnState { turn, moves, quiet_moves, .. } = progress.turn_state;
                Self::Turn { seat: turn, moves, quiet_moves }
            }
            _ => return Vec::new(),
        }]
    }

    /// `Ok(None)` for a line that is empty or that only a later version knows.
    pub fn read(line: &str) -> Result<Option<Self>, UnknownWord> {
        let line = line.to_ascii_lowercase();
        let words = &mut line.split_whitespace();
        Ok(Some(match words.next().unwrap_or_default() {
            "siguo" => Self::Hello { version: next(words)? },
            "game" => read_game(words)?,
            "layout" => Self::Layout { seat: next(words)?, layout: read_layout(words)? },
            "move" => Self::Move {
                seat: next(words)?,
                step: next(words)?,
                outcome: words.next().map(parse).transpose()?,
            },
            "flag" => Self::Flag { seat: next(words)?, at: next(words)? },
            "face" => Self::Face {
                seat: next(words)?,
                at: next(words)?,
                tile: Tile { colour: next(words)?, rank: next(words)? },
            },
            "colour" => Self::Colour { seat: next(words)?, colour: next(words)? },
            "pass" => Self::Pass { seat: next(words)? },
            "blocked" => Self::Blocked { seat: next(words)? },
            "out" => Self::Out { seat: next(words)?, cause: next(words)? },
            "turn" => Self::Turn { seat: next(words)?, moves: next(words)?, quiet_moves: next(words)? },
            "go" => read_go(words)?,
            "end" => Self::End { result: next(words)? },
            "quit" => Self::Quit,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hello { version } => write!(f, "siguo {version}"),
            Self::Game { rules, seat, seed } => {
                let Rules { board, seating, mode, direction, .. } = rules;
                write!(
                    f,
                    "game seat={seat} board={board} seating={seating} mode={mode} direction={direction}"
                )?;
                if let BlockedRule::OutOnTurn(turns) = rules.blocked {
                    write!(f, " blocked={turns}")?;
                }
                write!(f, " quiet={} seed={seed}", rules.quiet_draw.unwrap_or(0))?;
                if !rules.has_layouts() {
                    let flip::Options { first_flip_decides, lowest_clears_mines, flag_taker } = rules.flip;
                    write!(
                        f,
                        " first_flip_decides={first_flip_decides} lowest_clears_mines={lowest_clears_mines}"
                    )?;
                    write!(f, " flag_taker={flag_taker}")?;
                }
                if rules.contest { f.write_str(" contest=true") } else { Ok(()) }
            }
            Self::Layout { seat, layout } => {
                write!(f, "layout {seat} {}", layout.ranks().map(Rank::word).join(" "))
            }
            Self::Move { seat, step, outcome: None } => write!(f, "move {seat} {step}"),
            Self::Move { seat, step, outcome: Some(outcome) } => write!(f, "move {seat} {step} {outcome}"),
            Self::Flag { seat, at } => write!(f, "flag {seat} {at}"),
            Self::Face { seat, at, tile } => write!(f, "face {seat} {at} {} {}", tile.colour, tile.rank),
            Self::Colour { seat, colour } => write!(f, "colour {seat} {colour}"),
            Self::Pass { seat } => write!(f, "pass {seat}"),
            Self::Blocked { seat } => write!(f, "blocked {seat}"),
            Self::Out { seat, cause } => write!(f, "out {seat} {cause}"),
            Self::Turn { seat, moves, quiet_moves } => write!(f, "turn {seat} {moves} {quiet_moves}"),
            Self::Go { budget, moves } => {
                match budget {
                    Budget::Full => write!(f, "go moves"),
                    Budget::Nodes(nodes) => write!(f, "go nodes={nodes} moves"),
                    Budget::Millis(millis) => write!(f, "go ms={millis} moves"),
                }?;
                moves.iter().try_for_each(|step| write!(f, " {step}"))
            }
            Self::End { result } => write!(f, "end {result}"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

fn parse<T: FromStr>(word: &str) -> Result<T, UnknownWord> {
    word.parse().map_err(|_| UnknownWord(word.into()))
}

pub fn next<'a, T: FromStr>(words: &mut impl Iterator<Item = &'a str>) -> Result<T, UnknownWord> {
    parse(words.next().ok_or(UnknownWord(String::new()))?)
}

fn read_game<'a>(words: impl Iterator<Item = &'a str>) -> Result<Message, UnknownWord> {
    let (mut rules, mut seat, mut seed) = (Rules::default(), Seat::South, 0);
    for word in words {
        match word.split_once('=').ok_or_else(|| UnknownWord(word.into()))? {
            ("seat", value) => seat = parse(value)?,
            ("board", value) => rules.board = parse(value)?,
            ("seating", value) => rules.seating = parse(value)?,
            ("mode", value) => rules.mode = parse(value)?,
            ("direction", value) => rules.direction = parse(value)?,
            ("blocked", value) => rules.blocked = BlockedRule::OutOnTurn(parse(value)?),
            ("quiet", value) => rules.quiet_draw = Some(parse(value)?).filter(|&moves| moves > 0),
            ("contest", value) => rules.contest = parse(value)?,
            ("first_flip_decides", value) => rules.flip.first_flip_decides = parse(value)?,
            ("lowest_clears_mines", value) => rules.flip.lowest_clears_mines = parse(value)?,
            ("flag_taker", value) => rules.flip.flag_taker = parse(value)?,
            ("seed", value) => seed = parse(value)?,
            _ => {}
        }
    }
    Ok(Message::Game { rules, seat, seed })
}

fn read_layout<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Layout, UnknownWord> {
    let mut ranks = [Rank::Flag; 25];
    for rank in &mut ranks {
        *rank = next(words)?;
    }
    Layout::new(ranks).map_err(|_| UnknownWord("layout".into()))
}

fn read_go<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Message, UnknownWord> {
    let mut budget = Budget::Full;
    for word in words.by_ref().take_while(|&word| word != "moves") {
        match word.split_once('=').ok_or_else(|| UnknownWord(word.into()))? {
            ("nodes", value) => budget = Budget::Nodes(parse(value)?),
            ("ms", value) => budget = Budget::Millis(parse(value)?),
            _ => {}
        }
    }
    Ok(Message::Go { budget, moves: words.map(parse).collect::<Result<_, _>>()? })
}
