//! Someone's engine in one seat, for one game.

use std::time::Duration;

use siguo_ai::{Budget, Computer, Entered, Entrant, Place};
use siguo_rules::{Defeat, GameState, Layout, Move, Rules, View, movement};
use siguo_storage::plain_text;

use super::{
    EngineCommand, Forfeit, Protocol, StartError, contest,
    process::Process,
    protocol::{Message, VERSION},
};

/// For a move without a stated time.
const TIME_TO_MOVE: Duration = Duration::from_secs(10);
const GRACE: Duration = Duration::from_secs(1);
/// In characters.
const NAME_LIMIT: usize = 40;

pub struct Engine {
    /// As it has given it, or else its program's.
    pub name: String,
    /// By the championship's protocol, it brings its own.
    pub layout: Option<Layout>,
    pub forfeit: Option<Forfeit>,
    process: Process,
    place: Place,
    budget: Budget,
    /// `None` by our own protocol.
    referee: Option<contest::Referee>,
    /// For all its remaining moves, by the championship's protocol.
    time_left: Duration,
    /// `None` unless it has been told of the game.
    events_told: Option<usize>,
}

impl Engine {
    /// Waits for its first answers. One that fails to give them has forfeited.
    pub fn start(command: &EngineCommand, place: Place, budget: Budget) -> Result<Self, StartError> {
        let mut engine = Self {
            name: command.program(),
            layout: None,
            forfeit: None,
            process: Process::start(command)?,
            referee: (command.protocol == Protocol::Contest).then(|| contest::Referee::new(place.seat)),
            time_left: command.patience.for_game,
            events_told: None,
            place,
            budget,
        };
        engine.forfeit = engine.greet(command.patience.to_start).err();
        Ok(engine)
    }

    /// The latest lines that were exchanged.
    pub fn log(&self) -> Vec<String> {
        self.process.log.iter().cloned().collect()
    }

    fn greet(&mut self, patience: Duration) -> Result<(), Forfeit> {
        let Place { rules, seat, moves_first, seed } = self.place;
        let is_contest = self.referee.is_some();
        let ours = Message::Hello { version: VERSION }.to_string();
        self.process.say(if is_contest { contest::GREETING } else { &ours });
        let answer = self.process.await_line(&[if is_contest { "name" } else { "ready" }], patience)?;
        if !answer.rest().is_empty() {
            self.name = plain_text(answer.rest(), NAME_LIMIT);
        }
        self.events_told = Some(0);
        if !is_contest {
            self.process.say(Message::Game { rules, seat, seed });
            return Ok(());
        }
        self.process.say(contest::start_line(&rules, moves_first, self.time_left));
        let answer = self.process.await_line(&["array"], patience)?;
        self.layout = Some(contest::read_layout(answer.rest()).ok_or(Forfeit::IllegalLayout(answer.line))?);
        Ok(())
    }

    fn tell_news(&mut self, view: &View) {
        let Some(told) = &mut self.events_told else { return };
        for &event in &view.events()[std::mem::replace(told, view.events().len())..] {
            match &mut self.referee {
                Some(referee) => referee.tell(event).into_iter().for_each(|line| self.process.say(line)),
                None => Message::of(event).into_iter().for_each(|message| self.process.say(message)),
            }
        }
    }

    /// `None` is a pass.
    fn ask(&mut self, view: &View) -> Result<Option<Move>, Forfeit> {
        self.tell_news(view);
        let moves = movement::legal_moves(view, self.place.seat);
        let (answer, step) = if self.referee.is_some() {
            let answer = self.process.await_line(&["bestmove"], self.time_left)?;
            self.time_left = self.time_left.saturating_sub(answer.time);
            let step = contest::read_move(answer.rest(), self.place.seat);
            (answer, step)
        } else {
            self.process.say(Message::Go { budget: self.budget, moves: moves.to_vec() });
            let limit = match self.budget {
                Budget::Millis(millis) => Duration::from_millis(millis.into()) + GRACE,
                Budget::Full | Budget::Nodes(_) => TIME_TO_MOVE,
            };
            let answer = self.process.await_line(&["move", "pass"], limit)?;
            if answer.line.eq_ignore_ascii_case("pass") && !view.rules().contest {
                return Ok(None);
            }
            let step = answer.rest().split_whitespace().next().and_then(|word| word.parse().ok());
            (answer, step)
        };
        step.filter(|step| moves.contains(step)).map(Some).ok_or(Forfeit::IllegalMove(answer.line))
    }
}

impl Computer for Engine {
    fn choose(&mut self, view: &View) -> Option<Move> {
        if self.forfeit.is_some() {
            return None;
        }
        self.ask(view).map_err(|forfeit| self.forfeit = Some(forfeit)).ok()?
    }

    fn accepts_draw(&mut self, _: &View) -> bool {
        false
    }

    fn failure(&self) -> Option<Defeat> {
        self.forfeit.as_ref().map(Forfeit::defeat)
    }

    fn finish(&mut self, view: &View) {
        self.tell_news(view);
    }

    fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        match &mut self.referee {
            Some(referee) => referee.break_off().into_iter().for_each(|line| self.process.say(line)),
            None => self.process.say(Message::Quit),
        }
    }
}

/// Takes the seat of an engine that could not be started at all.
struct Absent;

impl Computer for Absent {
    fn choose(&mut self, _: &View) -> Option<Move> {
        None
    }

    fn accepts_draw(&mut self, _: &View) -> bool {
        false
    }

    fn failure(&self) -> Option<Defeat> {
        Some(Defeat::Crashed)
    }
}

impl Entrant for EngineCommand {
    fn label(&self) -> String {
        self.program()
    }

    fn can_play(&self, rules: &Rules) -> bool {
        self.protocol == Protocol::Siguo || rules.contest
    }

    fn enter(&self, place: Place) -> Entered {
        match Engine::start(self, place, Budget::Full) {
            Ok(engine) => {
                Entered { name: engine.name.clone(), layout: engine.layout, computer: Box::new(engine) }
            }
            Err(_) => Entered { name: self.label(), layout: None, computer: Box::new(Absent) },
        }
    }
}
