//! Lines to and from an engine's process. Whatever it does, nothing here waits for longer than it is told to.

use std::{
    collections::VecDeque,
    io::{BufReader, Write},
    process::Stdio,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::{
    EngineCommand, Forfeit, StartError,
    child::ProcessTree,
    forfeit::MOST_LINES,
    lines::{InputLine, read_line},
};

const TIME_TO_QUIT: Duration = Duration::from_secs(5);
/// Time is counted in slices. One that lasts over twice this long was spent stopped or asleep, and is nobody's.
const SLICE: Duration = Duration::from_millis(50);
const LINES_LOGGED: usize = 4000;
const CHARACTERS_LOGGED: usize = 1000;

pub struct Process {
    tree: ProcessTree,
    /// Threads do the writing and the reading, since either can block for ever.
    outbox: Option<Sender<String>>,
    inbox: Receiver<InputLine>,
    /// The latest lines, after `>` if they were sent and `<` if received.
    pub log: VecDeque<String>,
    /// It has hung or flooded, and is given no time to quit.
    is_broken: bool,
}

/// A line, and how long it took.
pub struct Answer {
    pub line: String,
    pub time: Duration,
}

impl Answer {
    /// All but the first word.
    pub fn rest(&self) -> &str {
        self.line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim())
    }
}

impl Process {
    pub fn start(command: &EngineCommand) -> Result<Self, StartError> {
        let (tree, mut input, output) = command.spawn(Stdio::inherit())?;
        let (outbox, to_write) = channel::<String>();
        let (read, inbox) = sync_channel(16);
        let write = move || to_write.iter().try_for_each(|line| input.write_all((line + "\n").as_bytes()));
        let read = move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_line(&mut output).ok()?).try_for_each(|line| read.send(line))
        };
        let threads = thread::Builder::new().spawn(write).and_then(|_| thread::Builder::new().spawn(read));
        threads.map_err(|error| command.start_error(error))?;
        Ok(Self { tree, outbox: Some(outbox), inbox, log: VecDeque::new(), is_broken: false })
    }

    pub fn say(&mut self, line: impl ToString) {
        let line = line.to_string();
        self.note('>', &line);
        // An engine that no longer reads is found out when it fails to answer.
        let _ = self.outbox.as_ref().map(|outbox| outbox.send(line));
    }

    fn note(&mut self, mark: char, line: &str) {
        if self.log.len() == LINES_LOGGED {
            self.log.pop_front();
        }
        self.log.push_back([mark, ' '].into_iter().chain(line.chars().take(CHARACTERS_LOGGED)).collect());
    }

    /// Skips the lines that start with any other word.
    pub fn await_line(&mut self, words: &[&str], limit: Duration) -> Result<Answer, Forfeit> {
        let answer = self.read_until(words, limit);
        self.is_broken |= answer.is_err();
        answer
    }

    fn read_until(&mut self, words: &[&str], limit: Duration) -> Result<Answer, Forfeit> {
        let (mut time, mut lines) = (Duration::ZERO, 0);
        let mut slice_began = Instant::now();
        while time < limit {
            let received = self.inbox.recv_timeout(SLICE.min(limit - time));
            time += std::mem::replace(&mut slice_began, Instant::now()).elapsed().min(2 * SLICE);
            match received {
                Ok(InputLine::Text(line)) => {
                    self.note('<', &line);
                    let first = line.split_whitespace().next().unwrap_or_default();
                    if words.iter().any(|word| word.eq_ignore_ascii_case(first)) {
                        return Ok(Answer { line, time });
                    }
                    lines += 1;
                    if lines > MOST_LINES {
                        return Err(Forfeit::TooManyLines);
                    }
                }
                Ok(InputLine::TooLong) => return Err(Forfeit::LineTooLong),
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Forfeit::Stalled(limit))
    }
}

/// Ends its input, and gives it time to write its files.
impl Drop for Process {
    fn drop(&mut self) {
        self.outbox = None;
        // Its output does not show when it has gone, since a child of its own may hold that open.
        let deadline = Instant::now() + TIME_TO_QUIT;
        while !self.is_broken && !self.tree.has_exited() && Instant::now() < deadline {
            self.inbox.try_iter().take(100).for_each(drop);
            thread::sleep(Duration::from_millis(1));
        }
    }
}
