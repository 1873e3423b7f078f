//! Someone's engine at one seat of the arena, for one game. Whatever it does, the arena goes on.

use std::{
    io,
    io::{BufReader, Write},
    process::{ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use siguo_ai::Budget;
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Action, Rules, Seat, View, movement};
use siguo_storage::disk::DiskError;

use super::{
    child::ProcessTree,
    lines::{InputLine, LINE_LIMIT, read_line},
    protocol::{Message, VERSION},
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
    pub fn check(&self) -> Result<(), StartError> {
        self.spawn(Stdio::null()).map(drop)
    }

    fn spawn(&self, errors: Stdio) -> Result<(ProcessTree, ChildStdin, ChildStdout), StartError> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stderr(errors);
        ProcessTree::spawn(command).map_err(|error| self.start_error(error))
    }

    fn start_error(&self, error: io::Error) -> StartError {
        StartError { command: self.typed.clone(), cause: error.into() }
    }
}

/// The system would not run an engine. That says nothing of its play, so it ends the match and is no forfeit.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub struct StartError {
    command: String,
    cause: DiskError,
}

impl Describe for StartError {
    fn describe(&self, language: Language) -> String {
        tr!(language, "arena-no-engine", command = &self.command, cause = self.cause.describe(language))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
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
    seed: u64,
    budget: Budget,
    process: ProcessTree,
    /// Threads do the writing and the reading, since either can block for ever.
    outbox: Sender<Message>,
    inbox: Receiver<InputLine>,
    /// `None` until it has been told of the game.
    events_told: Option<usize>,
}

impl Engine {
    pub fn start(command: &EngineCommand, seat: Seat, seed: u64, budget: Budget) -> Result<Self, StartError> {
        let (process, mut input, output) = command.spawn(Stdio::inherit())?;
        let ((outbox, to_write), (read, inbox)) = (channel::<Message>(), sync_channel(16));
        let write =
            move || to_write.iter().try_for_each(|line| input.write_all(format!("{line}\n").as_bytes()));
        let read = move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_line(&mut output).ok()?).try_for_each(|line| read.send(line))
        };
        let threads = thread::Builder::new().spawn(write).and_then(|_| thread::Builder::new().spawn(read));
        threads.map_err(|error| command.start_error(error))?;
        Ok(Self { seat, seed, budget, process, outbox, inbox, events_told: None })
    }

    pub fn greet(&mut self, rules: Rules) -> Result<(), Forfeit> {
        self.say(Message::Hello { version: VERSION });
        self.await_line(&["ready"], TIME_TO_START)?;
        self.say(Message::Game { rules, seat: self.seat, seed: self.seed });
        self.events_told = Some(0);
        Ok(())
    }

    pub fn follow(&mut self, view: &View) {
        let Some(told) = &mut self.events_told else { return };
        let news = &view.events()[std::mem::replace(told, view.events().len())..];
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
                Ok(InputLine::Text(line)) => {
                    let first = line.split_whitespace().next().unwrap_or_default();
                    if words.iter().any(|word| word.eq_ignore_ascii_case(first)) {
                        return Ok(line);
                    }
                }
                Ok(InputLine::TooLong) => return Err(Forfeit::LineTooLong),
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
        // Its output does not show when it has gone, since a child of its own may hold that open.
        let deadline = Instant::now() + TIME_TO_QUIT;
        while !self.process.has_exited() && Instant::now() < deadline {
            self.inbox.try_iter().take(100).for_each(drop);
            thread::sleep(Duration::from_millis(1));
        }
    }
}
