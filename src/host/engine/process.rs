//! Someone's engine at one seat of the arena, for one game. Whatever it does, the arena goes on.

use std::{
    io::{self, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::{
    lines::{LINE_LIMIT, Line, read_line},
    protocol::{Message, VERSION},
};
use crate::{
    ai::Budget,
    language::{Describe, Language},
    rules::{Action, Field, Seat, View, movement},
    tr,
};

const TIME_TO_START: Duration = Duration::from_secs(5);
/// For a move without a stated time.
const TIME_TO_MOVE: Duration = Duration::from_secs(10);
const GRACE: Duration = Duration::from_secs(1);
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

/// A program and its arguments. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    pub typed: String,
    words: Vec<String>,
}

impl EngineCommand {
    /// Splits as a POSIX shell would, except that on Windows a backslash is part of a path.
    pub fn parse(typed: &str) -> Option<Self> {
        let escaped = if cfg!(windows) { typed.replace('\\', "\\\\") } else { typed.into() };
        let words = shlex::split(&escaped).filter(|words| !words.is_empty())?;
        Some(Self { typed: typed.into(), words })
    }

    /// So that a mistyped command is an error, and not a match of forfeits.
    pub fn check(&self) -> io::Result<()> {
        let mut child = self.spawn(Stdio::null())?;
        let _ = child.kill();
        child.wait().map(drop)
    }

    fn spawn(&self, errors: Stdio) -> io::Result<Child> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors).spawn()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Crashed,
    Stalled(Duration),
    LineTooLong,
    /// The start of its answer.
    Illegal(String),
}

impl Describe for Forfeit {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Crashed => tr!(language, "forfeit-crashed"),
            Self::Stalled(limit) => tr!(language, "forfeit-stalled", millis = limit.as_millis() as u64),
            Self::LineTooLong => tr!(language, "engine-too-long", limit = LINE_LIMIT),
            Self::Illegal(answer) => tr!(language, "forfeit-illegal", answer = answer.as_str()),
        }
    }
}

pub struct Engine {
    seat: Seat,
    budget: Budget,
    child: Child,
    /// Threads do the writing and the reading, since either can block for ever.
    outbox: Sender<Message>,
    inbox: Receiver<Line>,
    events_told: usize,
}

impl Engine {
    pub fn start(
        command: &EngineCommand,
        view: &View,
        seat: Seat,
        seed: u64,
        budget: Budget,
    ) -> Result<Self, Forfeit> {
        let mut child = command.spawn(Stdio::inherit()).map_err(|_| Forfeit::Crashed)?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((outbox, to_write), (read, inbox)) = (channel::<Message>(), sync_channel(16));
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| input.write_all(format!("{line}\n").as_bytes()))
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_line(&mut output).ok()?).try_for_each(|line| read.send(line))
        });
        let engine = Self { seat, budget, child, outbox, inbox, events_told: 0 };
        engine.say(Message::Hello { version: VERSION });
        engine.await_line(&["ready"], TIME_TO_START)?;
        engine.say(Message::Game { rules: *view.rules(), seat, seed });
        Ok(engine)
    }

    pub fn follow(&mut self, view: &View) {
        let news = &view.events()[std::mem::replace(&mut self.events_told, view.events().len())..];
        news.iter().flat_map(|&event| Message::of(event)).for_each(|message| self.say(message));
    }

    pub fn choose(&mut self, view: &View) -> Result<Action, Forfeit> {
        self.follow(view);
        let moves = movement::legal_moves(view, self.seat);
        self.say(Message::Go { budget: self.budget, moves: moves.to_vec() });
        let limit = match self.budget {
            Budget::Millis(millis) => Duration::from_millis(millis.into()) + GRACE,
            Budget::Full | Budget::Nodes(_) => TIME_TO_MOVE,
        };
        let answer = self.await_line(&["move", "pass"], limit)?;
        let step = answer.split_whitespace().nth(1).and_then(|word| word.parse().ok());
        match step.filter(|step| moves.contains(step)) {
            _ if answer.eq_ignore_ascii_case("pass") => Ok(Action::Pass),
            Some(step) => Ok(Action::Move(step)),
            None => Err(Forfeit::Illegal(answer.chars().take(60).collect())),
        }
    }

    fn say(&self, message: Message) {
        // An engine that no longer reads is found out when it fails to answer.
        let _ = self.outbox.send(message);
    }

    /// Skips the lines that start with any other word.
    fn await_line(&self, words: &[&str], limit: Duration) -> Result<String, Forfeit> {
        let deadline = Instant::now() + limit;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.inbox.recv_timeout(left) {
                Ok(Line::Text(line)) => {
                    let first = line.split_whitespace().next().unwrap_or_default();
                    if words.iter().any(|word| word.eq_ignore_ascii_case(first)) {
                        return Ok(line);
                    }
                }
                Ok(Line::TooLong) => return Err(Forfeit::LineTooLong),
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Err(Forfeit::Stalled(limit))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.say(Message::Quit);
        // Its output closes when it has gone.
        let _ = self.await_line(&[], TIME_TO_QUIT);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
