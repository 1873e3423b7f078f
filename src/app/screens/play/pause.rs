//! Stopping the clock: at will at a table of one's own, and by agreement among friends.

use bevy_egui::egui::{Area, Order};
use siguo_protocol::{Request, Stop};

use super::feed::{LiveGame, is_playing};
use crate::app::{
    board::Placement,
    connection::{Connection, PausedAfterSleep},
    prelude::*,
    settings::Pace,
    states::Dialog,
};

/// The player's own choice where they run the clock, and elsewhere the table's word.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Paused(pub bool);

/// What a table whose clock the player runs was last told.
#[derive(Resource, Default)]
struct Told(Option<(bool, Pace)>);

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Paused>(Screen::Play).scope_resource::<Told>(Screen::Play);
    app.add_systems(Update, follow_table.in_set(AppSet::Follow).run_if(is_playing));
    let systems = (pause_after_sleep.run_if(on_message::<PausedAfterSleep>), steer);
    app.add_systems(Update, systems.chain().in_set(AppSet::Effects).run_if(is_playing));
    app.add_systems(
        UiPass,
        sign.in_set(UiSet::Board).run_if(is_playing.and_then(resource_exists::<Placement>)),
    );
}

fn follow_table(connection: Res<Connection>, mut paused: ResMut<Paused>) {
    if !connection.permissions().clock {
        paused.set_if_neq(Paused(connection.state().roster.stop.is_some()));
    }
}

fn pause_after_sleep(
    mut paused: ResMut<Paused>,
    language: Res<Language>,
    mut notices: MessageWriter<Notice>,
) {
    paused.0 = true;
    notices.write(Notice::Info(tr!(language, "play-slept")));
}

/// The clock also stands behind the curtain and under a dialog.
fn steer(
    game: LiveGame,
    paused: Res<Paused>,
    dialog: Res<State<Dialog>>,
    settings: Res<Settings>,
    mut told: ResMut<Told>,
) {
    let wanted = (paused.0 || game.active.curtain || *dialog != Dialog::None, settings.pace);
    if game.connection.permissions().clock && told.0.replace(wanted) != Some(wanted) {
        game.connection.send(Request::Pace { time: settings.pace.delay() });
        game.connection.send(Request::Pause { on: wanted.0 });
    }
}

fn set(game: &mut LiveGame, paused: &mut Paused, on: bool) {
    if game.connection.permissions().clock {
        paused.0 = on;
    } else {
        game.ask(Request::Pause { on });
    }
}

/// Whoever is still in the game has a say, and where no person is, everyone.
fn has_say(game: &LiveGame) -> bool {
    let state = game.connection.state();
    let plays = |seat| state.roster.seated(seat).is_some_and(|member| member.present && !member.stand_in);
    game.standing_person().is_some() || !game.view.standing().iter().any(plays)
}

pub(super) fn button(ui: &mut Ui, game: &mut LiveGame, paused: &mut Paused) {
    let is_on = paused.0 || game.connection.state().myself().is_some_and(|me| me.wants_pause);
    let (key, sign) = if paused.0 { ("play-resume", icon::PLAY) } else { ("play-pause", icon::PAUSE) };
    if has_say(game)
        && (Button::tool(*game.language, key, sign).lit(is_on).clicked(ui) || widgets::typed(ui, Key::P))
    {
        set(game, paused, !is_on);
    }
}

/// Someone has asked for a pause. The clock runs on until all have agreed.
pub(super) fn request_card(ui: &mut Ui, game: &mut LiveGame) {
    let language = *game.language;
    let state = game.connection.state();
    let askers = state.roster.members.iter().filter(|member| member.wants_pause);
    let Some(names) = words::members(askers, language) else { return };
    widgets::card(ui).stroke((1.5, theme::palette(ui).accent)).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(tr!(language, "pause-asked", names = names));
        if !has_say(game) || state.myself().is_some_and(|me| me.wants_pause) {
            return widgets::hint(ui, tr!(language, "offer-waiting"));
        }
        ui.columns_const(|[left, right]| {
            if Button::new(tr!(language, "offer-refuse")).wide().clicked(left) {
                game.ask(Request::Pause { on: false });
            }
            if Button::new(tr!(language, "offer-accept")).primary().wide().clicked(right) {
                game.ask(Request::Pause { on: true });
            }
        });
    });
}

/// Says on the board why the game stands still.
fn sign(ui: Res<RootUi>, placement: Res<Placement>, mut game: LiveGame, mut paused: ResMut<Paused>) {
    if !paused.0 || game.view.is_over() || game.active.curtain || !game.view.is_live() {
        return;
    }
    let language = *game.language;
    let state = game.connection.state();
    let roster = &state.roster;
    let away = roster.members.iter().filter(|member| member.countdown.is_some());
    let reason = match roster.stop.filter(|_| !roster.permissions.clock) {
        Some(Stop::Unsaved) => {
            roster.unsaved.map(|trouble| tr!(language, "stop-unsaved", cause = trouble.describe(language)))
        }
        Some(Stop::Waiting) => {
            words::members(away, language).map(|names| tr!(language, "stop-waiting", names = names))
        }
        _ => None,
    };
    let accent = theme::palette(&ui).accent;
    let id = Id::new(("stopped", &reason, has_say(&game), language));
    let area = Area::new(id).order(Order::Middle).fade_in(false).pivot(Align2::CENTER_CENTER);
    let contents = |ui: &mut Ui| {
        ui.set_width(if reason.is_some() { 280.0 } else { 150.0 });
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(tr!(language, "play-paused")).font(fonts::bold(20.0)).color(accent));
            let resume = Button::new(tr!(language, "play-resume")).icon(icon::PLAY).primary().tall();
            match reason {
                Some(reason) => drop(ui.label(reason)),
                None if has_say(&game) && resume.clicked(ui) => set(&mut game, &mut paused, false),
                None => {}
            }
        });
    };
    area.fixed_pos(placement.area.center())
        .show(ui.ctx(), |ui| widgets::popup_frame(ui, accent).show(ui, contents));
}
