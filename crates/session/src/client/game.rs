//! A game as a client has been told it.

use std::sync::Arc;

use siguo_protocol::{DealId, GameResult, GameStart};
use siguo_replays::games::{ACTION_LIMIT, Game, GameId, Player, marks};
use siguo_rules::{
    BySeat, Event, GameState, Layout, Marks, Record, Rules, Seat, SeatSet, Setup, Spoken, View, Viewer,
};
use siguo_storage::plain_text;

use super::audit::Foul;
use crate::{clock::PlayTime, limits};

/// More than the longest game has.
const MOST_EVENTS: usize = 200_000;

#[derive(Clone)]
pub struct ClientGame {
    pub id: DealId,
    /// Changes whenever the events start again from the first: after a take-back or a lost connection.
    pub generation: u32,
    pub rules: Rules,
    /// The client's own.
    pub seats: SeatSet,
    /// As they were when it began. Nobody is `Human`.
    pub players: BySeat<Option<Player>>,
    pub practice: bool,
    pub time: PlayTime,
    pub marks: BySeat<Marks>,
    /// Between the client and its partner, since the events began.
    pub calls: Vec<Spoken>,
    pub conclusion: Option<Arc<Conclusion>>,
    pub(super) date: i64,
    /// Those that any of the client's seats was shown at the start.
    pub(super) armies: BySeat<Option<Layout>>,
    /// Those whose players show this spectator their hands.
    shown: Vec<Seat>,
    public: View,
}

/// A game that is over, and what came of it.
#[derive(Clone, Debug)]
pub struct Conclusion {
    /// What the archive knows it by.
    pub name: GameId,
    /// It is in the collection of replays.
    pub is_collected: bool,
    pub game: Game,
    /// What checking the host has found.
    pub foul: Option<Foul>,
}

impl ClientGame {
    /// `None` if the host's words make no sense.
    pub(super) fn new(start: &GameStart, generation: u32) -> Option<Self> {
        let seats = start.rules.seats();
        start.seats.minus(seats).is_empty().then_some(())?;
        let player = |seat| {
            let told = start.players.get(&seat).filter(|_| seats.contains(seat))?;
            let named = || Player::Named(plain_text(&told.name, limits::NAME));
            Some(
                told.computer
                    .as_ref()
                    .map_or_else(named, |word| Player::Computer(plain_text(word, limits::NAME))),
            )
        };
        let kept =
            |seat| start.marks.get(&seat).and_then(|spelt| marks::read(spelt, seats)).unwrap_or_default();
        Some(Self {
            id: start.game,
            generation,
            rules: start.rules,
            seats: start.seats,
            players: BySeat::from_fn(player),
            practice: start.practice,
            time: PlayTime::default(),
            marks: BySeat::from_fn(kept),
            calls: Vec::new(),
            conclusion: None,
            date: start.date,
            armies: BySeat::default(),
            shown: start.shown.clone(),
            public: View::new(start.rules, Viewer::Spectator),
        })
    }

    /// `None` if the event cannot be true of this game.
    pub(super) fn follow(&mut self, mut event: Event) -> Option<()> {
        (self.public.admits(&event) && self.events().len() < MOST_EVENTS).then_some(())?;
        if self.events().is_empty() {
            let Event::Revealed(armies) = event else { return None };
            self.armies = armies;
            event = self.first_event(Viewer::Spectator);
        }
        self.public.apply(event);
        Some(())
    }

    /// Its personality's word, if one of the table's computers has the seat.
    pub fn computer(&self, seat: Seat) -> Option<&str> {
        if let Some(Player::Computer(word)) = &self.players[seat] { Some(word) } else { None }
    }

    /// What a spectator sees.
    pub fn public(&self) -> &View {
        &self.public
    }

    /// That of the first of this client's seats.
    pub fn own_army(&self) -> Option<Layout> {
        self.armies[self.seats.iter().next()?]
    }

    /// A spectator's.
    pub fn events(&self) -> &[Event] {
        self.public.events()
    }

    /// The only event in which viewers differ. A seat that is not the client's gets the spectator's.
    pub fn first_event(&self, viewer: Viewer) -> Event {
        let is_own = matches!(viewer, Viewer::Seat(seat) if self.seats.contains(seat));
        let visible = self.rules.visible_to(if is_own { viewer } else { Viewer::Spectator });
        Event::Revealed(BySeat::from_fn(|seat| {
            self.armies[seat].filter(|_| visible.contains(seat) || self.shown.contains(&seat))
        }))
    }

    pub fn view(&self, viewer: Viewer) -> View {
        self.view_after(viewer, self.events().len())
    }

    /// As far as so many events.
    pub fn view_after(&self, viewer: Viewer, events: usize) -> View {
        let mut view = View::new(self.rules, viewer);
        view.apply(self.first_event(viewer));
        view.extend(self.events().iter().take(events).skip(1).copied());
        view
    }
}

/// A finished game as a replay, from what a client was told. `None` if the result makes no sense.
pub fn recorded(view: &View, result: GameResult, date: i64, player: impl Fn(Seat) -> Player) -> Option<Game> {
    let uncovered = |event: &Event| if let Event::Revealed(armies) = *event { Some(armies) } else { None };
    let layouts = view.events().iter().rev().find_map(uncovered)?;
    let shuffle = view
        .events()
        .iter()
        .rev()
        .find_map(|event| if let Event::Uncovered(shuffle) = *event { Some(shuffle) } else { None });
    let setup = Setup { rules: *view.rules(), first: result.first, layouts, shuffle };
    (setup.is_sound() && result.actions.len() <= ACTION_LIMIT).then_some(())?;
    let played = Game::new(Record { setup, entries: result.actions }, player);
    Some(Game {
        date: date.clamp(0, played.date),
        assisted: result.assisted,
        calls: result.calls.into_iter().take(limits::SIGNALS).collect(),
        hurried: result.hurried,
        absent: result.absent.iter().filter(|&seat| setup.rules.seats().contains(seat)).collect(),
        ..played
    })
}
