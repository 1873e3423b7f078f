//! Calling to the partner, and hearing the partner's calls and replies.

use siguo_protocol::Request;
use siguo_rules::{Call, Cell, Reply, Signal, Spoken};

use super::feed::{LiveGame, is_playing};
use crate::app::{
    board::{BoardRequest, Refused, Say, Tone},
    overlay::Timeout,
    prelude::*,
};

/// A call that waits for the player to point at its place.
#[derive(Resource, Clone, Copy)]
pub(super) struct Pointing(pub fn(Point) -> Call);

#[derive(Resource, Default)]
pub(super) struct Heard {
    /// Between the player and the partner.
    pub all: Vec<Spoken>,
    /// Of the latest call, for a while.
    pub place: Option<(Point, Timeout)>,
}

#[derive(Clone, Copy)]
enum Choice {
    Say(Signal),
    Point(Pointing),
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Heard>(Screen::Play).add_systems(OnExit(Screen::Play), remove::<Pointing>);
    let point = point.in_set(AppSet::Respond).run_if(resource_exists::<Pointing>);
    app.add_systems(Update, (hear.in_set(AppSet::Follow), point).run_if(is_playing));
}

/// The player, if the table has calls and the partner is there to hear them.
pub(super) fn caller(game: &LiveGame) -> Option<Seat> {
    let fits = |&seat: &Seat| Signal::Call(Call::Hold).fits(game.view.view(), seat);
    game.player().filter(fits).filter(|_| game.connection.state().roster.calls)
}

pub(super) fn button(ui: &mut Ui, game: &mut LiveGame, seat: Seat, heard: &Heard) {
    let (language, view) = (*game.language, game.view.view());
    let button = ui.add(Button::new(tr!(language, "shout")).icon(icon::MEGAPHONE).wide());
    let calls = [seat.clockwise(1), seat.clockwise(3)]
        .map(Call::Attack)
        .into_iter()
        .chain([Call::Defend, Call::Hold]);
    let calls = calls.filter(|call| call.fits(view, seat));
    let calls =
        calls.map(|call| (Choice::Say(Signal::Call(call)), words::call(call, Some(seat), view, language)));
    let pointed = [Pointing(Call::ClearMine), Pointing(Call::Bomb), Pointing(Call::LetPass)];
    let pointed = pointed.map(|pointing| (Choice::Point(pointing), pointing.text("menu", language)));
    let is_asked =
        heard.all.last().is_some_and(|last| last.seat != seat && matches!(last.signal, Signal::Call(_)));
    let replies = [Reply::Agreed, Reply::OutOfReach].into_iter().filter(|_| is_asked);
    let replies =
        replies.map(|reply| (Choice::Say(Signal::Reply(reply)), tr!(language, &format!("reply-{reply}"))));
    match widgets::menu(&button, button.rect.width() - 16.0, replies.chain(calls).chain(pointed)) {
        Some(Choice::Say(signal)) => _ = game.ask(Request::Call { signal }),
        Some(Choice::Point(pointing)) => game.commands.insert_resource(pointing),
        None => {}
    }
}

impl Pointing {
    /// Its line in the `menu`, or what to `point` at.
    pub fn text(self, part: &str, language: Language) -> String {
        tr!(language, &format!("shout-{}-{part}", self.0(Point::in_home(Seat::South, Cell::SLOTS[0])).word()))
    }
}

fn point(mut requests: MessageReader<BoardRequest>, pointing: Res<Pointing>, mut game: LiveGame) {
    let Some(seat) = caller(&game) else { return game.commands.remove_resource::<Pointing>() };
    for request in requests.read() {
        match *request {
            BoardRequest::Point(at) if pointing.0(at).fits(game.view.view(), seat) => {
                game.ask(Request::Call { signal: Signal::Call(pointing.0(at)) });
                game.commands.remove_resource::<Pointing>();
            }
            BoardRequest::Point(at) => {
                let why = pointing.text("point", *game.language);
                game.commands.trigger(Refused { at, why });
            }
            _ => {}
        }
    }
}

/// A call waits until the board shows the move that came before it.
fn hear(mut game: LiveGame, mut heard: ResMut<Heard>, ctx: Res<UiContext>) {
    let (now, moves) = (**game.now, game.view.turn_state().moves);
    heard.place.take_if(|(_, timeout)| game.view.is_over() || !timeout.is_running(&ctx, now));
    let all = game.connection.state().game.as_ref().map(|game| game.calls.clone()).unwrap_or_default();
    if !all.starts_with(&heard.all) {
        *heard = default();
    }
    for &spoken in all[heard.all.len()..].iter().take_while(|spoken| spoken.moves <= moves) {
        heard.all.push(spoken);
        // Whoever comes back to the board finds older ones only in the list.
        if game.view.is_over() || moves - spoken.moves >= Seat::ALL.len() as u32 {
            continue;
        }
        let text = words::said(spoken, &game.view, *game.language);
        game.commands.write_message(Say { seat: spoken.seat, tone: Tone::Call, text });
        game.commands.write_message(Sound::Call);
        if let Signal::Call(call) = spoken.signal {
            heard.place = call.place().map(|at| (at, Timeout::new(Millis(6000))));
        }
    }
}
