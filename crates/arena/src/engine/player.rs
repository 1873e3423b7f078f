//! One of our levels as an engine: it rebuilds a seat's view from the arena's lines.

use std::{
    io,
    io::{BufRead, Write},
};

use siguo_ai::{
    Budget, Computer, Personality,
    knowledge::{Deduction, Observer},
};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{BySeat, Event, GameState, Progress, Seat, UnknownWord, View, Viewer};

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

/// Answers until `quit` or the end of the input.
pub fn serve(
    player: Personality,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), EngineError> {
    let mut game = None;
    for number in 1.. {
        let message = match read_line(&mut input)? {
            Some(InputLine::Text(text)) => Message::read(&text).map_err(LineError::Malformed),
            Some(InputLine::TooLong) => Err(LineError::TooLong),
            None => break,
        };
        let answer = match message {
            Ok(Some(Message::Quit)) => break,
            Ok(Some(message)) => answer(player, &mut game, message),
            other => other.map(|_| None),
        };
        if let Some(answer) = answer.map_err(|error| EngineError::Line(number, error))? {
            writeln!(output, "{answer}").and_then(|()| output.flush())?;
        }
    }
    Ok(())
}

fn answer(
    player: Personality,
    game: &mut Option<EngineGame>,
    message: Message,
) -> Result<Option<String>, LineError> {
    match message {
        Message::Hello { version: VERSION } => Ok(Some(format!("ready siguo-{player}"))),
        Message::Hello { version } => Err(LineError::Version(version)),
        Message::Game { rules, seat, seed } if rules.is_playable() && rules.seats().contains(seat) => {
            let view = View::new(rules, Viewer::Seat(seat));
            let (progress, observer) = (*view.progress(), Observer::new(rules));
            *game = Some(EngineGame {
                seat,
                computer: player.seated(seat, seed, Budget::Full),
                view,
                progress,
                observer,
            });
            Ok(None)
        }
        Message::Game { .. } => Err(LineError::Impossible),
        Message::Go { budget, .. } => game.as_mut().ok_or(LineError::NoGame)?.choose(budget).map(Some),
        news => game.as_mut().ok_or(LineError::NoGame)?.hear(news).map(|()| None),
    }
}

struct EngineGame {
    seat: Seat,
    computer: Box<dyn Computer>,
    view: View,
    /// Gathered from the lines since the last `turn`.
    progress: Progress,
    observer: Observer,
}

impl EngineGame {
    fn hear(&mut self, news: Message) -> Result<(), LineError> {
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

    fn choose(&mut self, budget: Budget) -> Result<String, LineError> {
        let (view, seat) = (&self.view, self.seat);
        if view.turn_state().turn != seat || !view.standing().contains(seat) {
            return Err(LineError::NotItsTurn);
        }
        self.observer.follow(view);
        if !Deduction::can_play(view, &self.observer.memory, seat) {
            return Err(LineError::Impossible);
        }
        self.computer.set_budget(budget);
        Ok(self.computer.choose(view).map_or_else(|| "pass".into(), |step| format!("move {step}")))
    }
}
