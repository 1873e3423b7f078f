//! One of our levels as an engine: it rebuilds a seat's view from the arena's lines.

use std::io::{self, BufRead, Write};

use super::{
    lines::{LINE_LIMIT, Line, read_line},
    protocol::{Malformed, Message, VERSION},
};
use crate::{
    ai::{
        Budget, Computer, Level,
        knowledge::{Deduction, Observer},
    },
    language::{Describe, Language},
    rules::{BySeat, Event, Field, Progress, Seat, View, Viewer},
    tr,
};

#[derive(Debug)]
pub enum EngineFault {
    Io(io::Error),
    /// Lines are counted from 1.
    Line(usize, LineFault),
}

#[derive(Debug)]
pub enum LineFault {
    TooLong,
    Malformed(Malformed),
    Version(u32),
    NoGame,
    Impossible,
    NotItsTurn,
}

impl Describe for EngineFault {
    fn describe(&self, language: Language) -> String {
        let (line, fault) = match self {
            Self::Io(error) => return tr!(language, "engine-io", cause = error.to_string()),
            Self::Line(line, fault) => (*line, fault),
        };
        let cause = match fault {
            LineFault::TooLong => tr!(language, "engine-too-long", limit = LINE_LIMIT),
            LineFault::Malformed(Malformed(word)) if word.is_empty() => tr!(language, "engine-word-missing"),
            LineFault::Malformed(Malformed(word)) => {
                tr!(language, "engine-bad-word", word = word.chars().take(40).collect::<String>())
            }
            LineFault::Version(version) => tr!(language, "engine-version", asked = *version, ours = VERSION),
            LineFault::NoGame => tr!(language, "engine-no-game"),
            LineFault::Impossible => tr!(language, "engine-impossible"),
            LineFault::NotItsTurn => tr!(language, "engine-not-its-turn"),
        };
        tr!(language, "engine-line", line = line, cause = cause)
    }
}

/// Answers until `quit` or the end of the input.
pub fn serve(level: Level, mut input: impl BufRead, mut output: impl Write) -> Result<(), EngineFault> {
    let mut game = None;
    for number in 1.. {
        let message = match read_line(&mut input).map_err(EngineFault::Io)? {
            Some(Line::Text(text)) => Message::read(&text).map_err(LineFault::Malformed),
            Some(Line::TooLong) => Err(LineFault::TooLong),
            None => break,
        };
        let answer = match message {
            Ok(Some(Message::Quit)) => break,
            Ok(Some(message)) => answer(level, &mut game, message),
            other => other.map(|_| None),
        };
        if let Some(answer) = answer.map_err(|fault| EngineFault::Line(number, fault))? {
            writeln!(output, "{answer}").and_then(|()| output.flush()).map_err(EngineFault::Io)?;
        }
    }
    Ok(())
}

fn answer(level: Level, game: &mut Option<Game>, message: Message) -> Result<Option<String>, LineFault> {
    match message {
        Message::Hello { version: VERSION } => Ok(Some(format!("ready siguo-{level}"))),
        Message::Hello { version } => Err(LineFault::Version(version)),
        Message::Game { rules, seat, seed } if rules.is_playable() && rules.seats().contains(seat) => {
            let view = View::new(rules, Viewer::Seat(seat));
            let (progress, observer) = (*view.progress(), Observer::new(rules));
            *game = Some(Game { seat, computer: level.seated(seat, seed), view, progress, observer });
            Ok(None)
        }
        Message::Game { .. } => Err(LineFault::Impossible),
        Message::Go { budget, .. } => game.as_mut().ok_or(LineFault::NoGame)?.choose(budget).map(Some),
        news => game.as_mut().ok_or(LineFault::NoGame)?.hear(news).map(|()| None),
    }
}

struct Game {
    seat: Seat,
    computer: Box<dyn Computer>,
    view: View,
    /// Gathered from the lines since the last `turn`.
    progress: Progress,
    observer: Observer,
}

impl Game {
    fn hear(&mut self, news: Message) -> Result<(), LineFault> {
        let Progress { flow, seats } = &mut self.progress;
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
                (flow.turn, flow.moves, flow.quiet_moves) = (seat, moves, quiet_moves);
                Event::Settled(self.progress)
            }
            _ => return Ok(()),
        };
        self.view.admits(&event).then(|| self.view.apply(event)).ok_or(LineFault::Impossible)
    }

    fn choose(&mut self, budget: Budget) -> Result<String, LineFault> {
        let (view, seat) = (&self.view, self.seat);
        if view.flow().turn != seat || !view.standing().contains(seat) {
            return Err(LineFault::NotItsTurn);
        }
        self.observer.follow(view);
        if !Deduction::can_play(view, &self.observer.memory, seat) {
            return Err(LineFault::Impossible);
        }
        self.computer.set_budget(budget);
        Ok(self.computer.choose(view).map_or_else(|| "pass".into(), |step| format!("move {step}")))
    }
}
