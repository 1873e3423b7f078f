//! Tells a game in pictures and words, for a client that holds no rules.
//!
//! A narrator reads only the messages that are on their way to its client, so it has no rank to give away.

use siguo_language::{Describe, Language, moves, tr};
use siguo_protocol::{
    Denial, ExportFormat, GameResult, GameStart, ServerMessage, Settlement, Step, Story, club::ClubMessage,
};
use siguo_replays::{
    Timeline, export,
    games::{Game, Player},
    settlement, story,
};
use siguo_rules::{Call, Ending, Event, GameState, Seat, SeatSet, Signal, Spoken, View, Viewer, movement};

use crate::{archive, client::recorded};

pub struct Narrator {
    language: Language,
    /// Partners may call to each other.
    has_calls: bool,
    game: Option<NarratedGame>,
    /// The last game that has ended, with its file's name.
    replay: Option<(String, Game)>,
}

struct NarratedGame {
    start: GameStart,
    view: View,
    steps: usize,
    /// The first events of an action whose last are in the next message.
    unsettled: Vec<Event>,
}

impl Narrator {
    pub const fn new(language: Language) -> Self {
        Self { language, has_calls: false, game: None, replay: None }
    }

    /// Passes the message on, with whatever goes before and after it.
    pub fn relay(&mut self, message: ServerMessage, deliver: impl Fn(ServerMessage)) {
        if let Some(text) = self.words(&message) {
            deliver(ServerMessage::Words { text });
        }
        let sequel = self.follow(&message);
        [message].into_iter().chain(sequel).for_each(deliver);
    }

    fn words(&self, message: &ServerMessage) -> Option<String> {
        let language = self.language;
        Some(match *message {
            ServerMessage::Line(ref line) => line.describe(language),
            ServerMessage::Call { moves, seat, signal } => {
                moves::said(Spoken { moves, seat, signal }, &self.game.as_ref()?.view, language)
            }
            ServerMessage::Refused { refusal } => refusal.describe(language),
            ServerMessage::Denied { reason } | ServerMessage::Farewell { reason } => {
                reason.describe(language)
            }
            ServerMessage::Club(ClubMessage::Stranger { reason }) => reason?.describe(language),
            _ => return None,
        })
    }

    fn follow(&mut self, message: &ServerMessage) -> Vec<ServerMessage> {
        match (message, &mut self.game) {
            (ServerMessage::Roster(roster), _) => self.has_calls = roster.calls,
            (ServerMessage::Game(start), _) => self.game = Some(NarratedGame::new(GameStart::clone(start))),
            (ServerMessage::Events { events, .. }, Some(game)) if !events.is_empty() => {
                return vec![ServerMessage::Story(game.story(events, self.has_calls, self.language))];
            }
            (ServerMessage::Result(result), Some(_)) => return self.conclude(result).unwrap_or_default(),
            _ => {}
        }
        Vec::new()
    }

    fn conclude(&mut self, result: &GameResult) -> Option<Vec<ServerMessage>> {
        let mut told = self.game.take()?;
        for (seat, name) in &result.names {
            told.start.players.get_mut(seat)?.name.clone_from(name);
        }
        let GameStart { game: id, date, seats, ref players, .. } = told.start;
        let player = |seat| match players.get(&seat) {
            Some(player) if let Some(word) = &player.computer => Player::Computer(word.clone()),
            player => Player::Named(player.map(|player| player.name.clone()).unwrap_or_default()),
        };
        let game = recorded(&told.view, result.clone(), date, player)?;

        let mut events = told.view.events().to_vec();
        events[0] = Event::Revealed(game.record.setup.layouts);
        let mut face_up = NarratedGame::new(told.start.clone());
        let story = face_up.story(&events, false, self.language);
        let settlement = face_up.settlement(&game, &story.steps, self.language)?;
        self.replay = Some((archive::replay_id(id, seats.iter().next()).to_string(), game));
        Some(vec![ServerMessage::Story(story), ServerMessage::Settlement(Box::new(settlement))])
    }

    pub fn export(&self, format: ExportFormat) -> Result<ServerMessage, Denial> {
        let (id, game) = self.replay.as_ref().ok_or(Denial::InGame)?;
        let (text, extension) =
            export::to_page_or_ron(game, (format == ExportFormat::Html).then_some(self.language));
        Ok(ServerMessage::File { name: format!("siguo-{id}.{extension}"), text })
    }
}

impl NarratedGame {
    fn new(start: GameStart) -> Self {
        let viewer = start.seats.iter().next().map_or(Viewer::Spectator, Viewer::Seat);
        Self { view: View::new(start.rules, viewer), start, steps: 0, unsettled: Vec::new() }
    }

    fn name(&self, seat: Seat, language: Language) -> String {
        let name = self.start.players.get(&seat).map_or("", |player| &player.name);
        if name.trim().is_empty() { language.seat_name(seat, &self.start.rules) } else { name.into() }
    }

    fn story(&mut self, events: &[Event], has_calls: bool, language: Language) -> Story {
        let from = self.steps;
        let mut steps = Vec::new();
        for &event in events {
            self.unsettled.push(event);
            if let Event::Settled(_) = event {
                steps.push(self.settle(language));
            }
        }
        self.steps += steps.len();
        let view = &self.view;
        let roles = view.rules().seats().iter().filter(|_| from == 0);
        let player = self.start.seats.iter().find(|&seat| !view.is_over() && view.standing().contains(seat));
        Story {
            from,
            steps,
            roles: roles.filter_map(|seat| Some((seat, moves::role(seat, view, language)?))).collect(),
            reach: player.map(|seat| movement::legal_moves(view, seat).to_vec()).unwrap_or_default(),
            calls: player.filter(|_| has_calls).map(|seat| possible_calls(view, seat)).unwrap_or_default(),
        }
    }

    fn settle(&mut self, language: Language) -> Step {
        let events = std::mem::take(&mut self.unsettled);
        let step = story::follow(&mut self.view, &events);
        let view = &self.view;
        let played = view.moves().last().filter(|_| step.motion.is_some());
        let remark = |event| moves::remark(event, view, &|seat| self.name(seat, language), language);
        Step {
            text: played.map(|played| moves::sentence(played, view, language)),
            remarks: view.events()[view.events().len() - events.len()..].iter().filter_map(remark).collect(),
            ..step
        }
    }

    /// The view is face up by now.
    fn settlement(&self, game: &Game, steps: &[Step], language: Language) -> Option<Settlement> {
        let view = &self.view;
        let ending = view.turn_state().ending?;
        let name = |seat| self.name(seat, language);
        let own = self.start.seats;
        let verdict = match (own.iter().next(), ending) {
            (Some(seat), _) if game.absent.contains(seat) => tr!(language, "verdict-defeat"),
            (Some(seat), Ending::Won { winners, .. }) => {
                tr!(language, if winners.contains(seat) { "verdict-victory" } else { "verdict-defeat" })
            }
            _ => language.verdict(ending, &name),
        };
        let judged =
            [own, ending.winners(), view.rules().seats()].into_iter().find(|seats| !seats.is_empty());
        let timeline = Timeline::new(&game.record);
        // A lapsed offer is a step here and none in the timeline, so the step is found by its events.
        let moment = settlement::deciding_step(&timeline, view).map(|step| {
            let events = timeline.view(step, siguo_replays::Perspective::FaceUp);
            events.events().iter().filter(|event| matches!(event, Event::Settled(_))).count() - 1
        });
        Some(Settlement {
            verdict,
            cause: language.cause(ending, &|seat| moves::seat(seat, view, &name, language)),
            best: settlement::best_piece(view, judged.unwrap_or(SeatSet::EMPTY)).map(|id| id.start()),
            moment: moment.filter(|&step| step < steps.len()),
        })
    }
}

fn possible_calls(view: &View, seat: Seat) -> Vec<Signal> {
    let pointed = view
        .occupancy()
        .all()
        .into_iter()
        .flat_map(|at| [Call::ClearMine(at), Call::Bomb(at), Call::LetPass(at)]);
    let calls = Seat::ALL.map(Call::Attack).into_iter().chain([Call::Defend, Call::Hold]).chain(pointed);
    calls.map(Signal::Call).filter(|signal| signal.fits(view, seat)).collect()
}
