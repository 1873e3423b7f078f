//! One of our levels as an engine: it rebuilds a seat's view from the arena's lines.

use std::{
    io,
    io::{BufRead, Write},
    ops::ControlFlow,
};

use siguo_ai::{
    Budget, Computer, Personality,
    knowledge::{Deduction, Observer},
};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{BySeat, Event, GameState, Move, Progress, Rules, Seat, UnknownWord, View, Viewer};

use super::{
    lines::{InputLine, LINE_LIMIT, read_line},
    protocol::{Message, VERSION},
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum EngineError {
    Io(#[from] io::Error),
    /// Lines are counted from 1.
    Line(usize, LineError),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum LineError {
    TooLong,
    /// The word is empty if one was missing.
    Malformed(#[from] UnknownWord),
    Version(u32),
    NoGame,
    Impossible,
    NotItsTurn,
}

impl Describe for EngineError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(error) => tr!(language, "engine-io", cause = error.to_string()),
            Self::Line(line, error) => {
                tr!(language, "engine-line", line = line, cause = error.describe(language))
            }
        }
    }
}

impl Describe for LineError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLong => tr!(language, "engine-too-long", limit = LINE_LIMIT),
            Self::Malformed(UnknownWord(word)) if word.is_empty() => tr!(language, "engine-word-missing"),
            Self::Malformed(UnknownWord(word)) => {
                tr!(language, "engine-bad-word", word = word.chars().take(40).collect::<String>())
            }
            Self::Version(version) => tr!(language, "engine-version", asked = *version, ours = VERSION),
            Self::NoGame => tr!(language, "engine-no-game"),
            Self::Impossible => tr!(language, "engine-impossible"),
            Self::NotItsTurn => tr!(language, "engine-not-its-turn"),
        }
    }
}

/// Writes what `answer` makes of each line, until it breaks or the input ends.
pub(super) fn answer_lines(
    mut input: impl BufRead,
    mut output: impl Write,
    mut answer: impl FnMut(&str) -> Result<ControlFlow<(), Option<String>>, LineError>,
) -> Result<(), EngineError> {
    for number in 1.. {
        let answered = match read_line(&mut input)? {
            Some(InputLine::Text(text)) => answer(&text),
            Some(InputLine::TooLong) => Err(LineError::TooLong),
            None => break,
        };
        match answered.map_err(|error| EngineError::Line(number, error))? {
            ControlFlow::Continue(Some(line)) => writeln!(output, "{line}").and_then(|()| output.flush())?,
            ControlFlow::Continue(None) => {}
            ControlFlow::Break(()) => break,
        }
    }
    Ok(())
}

/// Answers until `quit` or the end of the input. With `nodes`, it takes no notice of the limit in a `go`.
pub fn serve(
    player: Personality,
    nodes: Option<u32>,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), EngineError> {
    let mut game: Option<EngineGame> = None;
    answer_lines(input, output, |line| {
        Ok(ControlFlow::Continue(match Message::read(line)? {
            None => None,
            Some(Message::Quit) => return Ok(ControlFlow::Break(())),
            Some(Message::Hello { version: VERSION }) => Some(format!("ready siguo-{player}")),
            Some(Message::Hello { version }) => return Err(LineError::Version(version)),
            Some(Message::Game { rules, seat, seed })
                if rules.is_playable() && rules.seats().contains(seat) =>
            {
                game = Some(EngineGame::new(rules, seat, player.seated(seat, seed, Budget::Full)));
                None
            }
            Some(Message::Game { .. }) => return Err(LineError::Impossible),
            Some(Message::Go { budget, .. }) => {
                let step =
                    game.as_mut().ok_or(LineError::NoGame)?.choose(nodes.map_or(budget, Budget::Nodes))?;
                Some(step.map_or_else(|| "pass".into(), |step| format!("move {step}")))
            }
            Some(news) => game.as_mut().ok_or(LineError::NoGame)?.hear(news).map(|()| None)?,
        }))
    })
}

pub(super) struct EngineGame {
    seat: Seat,
    computer: Box<dyn Computer>,
    pub view: View,
    /// Gathered from the lines since the last `turn`.
    progress: Progress,
    observer: Observer,
}

impl EngineGame {
    pub fn new(rules: Rules, seat: Seat, computer: Box<dyn Computer>) -> Self {
        let view = View::new(rules, Viewer::Seat(seat));
        Self { seat, computer, progress: *view.progress(), view, observer: Observer::new(rules) }
    }

    pub fn hear(&mut self, news: Message) -> Result<(), LineError> {
        let Progress { turn_state, seats } = &mut self.progress;
        let event = match news {
            Message::Layout { seat, layout } => {
                Event::Revealed(BySeat::from_fn(|other| (other == seat).then_some(layout)))
            }
            Message::Move { seat, step, outcome } => Event::Moved { seat, step, outcome },
            Message::Flag { seat, at } => {
                seats[seat].commander_fallen = true;
                Event::FlagShown { seat, at }
            }
            Message::Face { seat, at, tile } => Event::Flipped { seat, at, tile },
            Message::Pass { seat } => {
                seats[seat].timeouts = seats[seat].timeouts.saturating_add(1);
                Event::TimedOut { seat }
            }
            Message::Blocked { seat } => {
                seats[seat].blocked_turns = seats[seat].blocked_turns.saturating_add(1);
                Event::Blocked { seat }
            }
            Message::Out { seat, cause } => {
                seats[seat].defeat = Some(cause);
                Event::Defeated { seat, cause }
            }
            Message::Turn { seat, moves, quiet_moves } => {
                (turn_state.turn, turn_state.moves, turn_state.quiet_moves) = (seat, moves, quiet_moves);
                Event::Settled(self.progress)
            }
            _ => return Ok(()),
        };
        self.view.admits(&event).then(|| self.view.apply(event)).ok_or(LineError::Impossible)
    }

    pub fn choose(&mut self, budget: Budget) -> Result<Option<Move>, LineError> {
        let (view, seat) = (&self.view, self.seat);
        if view.turn_state().turn != seat || !view.standing().contains(seat) {
            return Err(LineError::NotItsTurn);
        }
        self.observer.follow(view);
        if !Deduction::can_play(view, &self.observer.memory, seat) {
            return Err(LineError::Impossible);
        }
        self.computer.set_budget(budget);
        Ok(self.computer.choose(view))
    }
}
