//! The panel beside a game: whose turn it is or who won, and the lists.

use siguo_career::{Profile, campaign::Stage};
use siguo_rules::Viewer;

use super::{
    controls,
    controls::Controls,
    feed::{LiveGame, is_playing},
    losses,
    marks::own_marks,
    offer, pause, result,
    settlement::Settlement,
    stand_in,
};
use crate::app::{
    back::Back,
    connection,
    connection::Connection,
    panels::{
        PANEL_WIDTH, chat,
        move_list::{Choice, MoveList},
        rank_guide, stars,
    },
    prelude::*,
    tracker::Tracker,
};

/// The quiet draw is announced when it is this many moves away.
const QUIET_WARNING: u32 = 30;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Moves,
    Losses,
    Tracker,
    Ranks,
}

/// The campaign's table, with the stars that it had when this game began.
#[derive(Resource)]
struct Goals(Option<(&'static Stage, [bool; 3])>);

impl FromWorld for Goals {
    fn from_world(world: &mut World) -> Self {
        let id = world.get_resource::<Connection>().and_then(|connection| connection.state().roster.campaign);
        Self(id.and_then(Stage::of).map(|stage| (stage, Profile::peek(world.resource()).stars(stage.id))))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Goals>(Screen::Play);
    app.scope_resource::<Tab>(Screen::Play).on_back(Screen::Play, controls::go_back.run_if(is_playing));
    app.add_panels(Screen::Play, (connection::name_players, show).run_if(is_playing));
}

fn show(
    mut ui: ResMut<RootUi>,
    mut game: LiveGame,
    mut controls: Controls,
    mut tab: ResMut<Tab>,
    (tracker, goals): (Option<Res<Tracker>>, Res<Goals>),
    mut followed: Local<Option<usize>>,
    mut commands: Commands,
) {
    let (language, ending) = (*game.language, game.view.turn_state().ending);
    let chat_height = (ui.available_height() * 0.45 - 190.0).max(80.0);
    widgets::side_panel(&mut ui, PANEL_WIDTH, |ui| {
        widgets::split(ui, "play foot", |ui| {
            if game.connection.permissions().company {
                chat::show(ui, &mut game, chat_height);
            }
            if ending.is_some() { result::buttons(ui, &mut game) } else { controls.show(ui, &mut game) }
        });
        match ending {
            Some(ending) if result::card(ui, &game, ending) => game.commands.init_resource::<Settlement>(),
            Some(_) => {}
            None => status(ui, &game, controls.paused.0),
        }
        if let Some((stage, earned)) = goals.0.filter(|_| ending.is_none()) {
            stars::show(ui, language, stage, earned);
        }
        under_way(ui, &mut game, &mut controls);
        game.connection.warning(ui, language);
        offer::card(ui, &mut game);
        pause::request_card(ui, &mut game);
        stand_in::card(ui, &mut game);
        if let Some(hint) = &controls.hint {
            hint.card(ui, &game.view, language);
        }

        let (view, seat, is_hidden) =
            (game.view.view(), game.active.seat.unwrap_or(Seat::South), game.active.curtain);
        tabs(ui, language, &mut tab, game.active.seat.is_some(), tracker.is_some() || is_hidden);
        match (*tab, &tracker) {
            (Tab::Moves, _) => {
                let current = controls.look.0.map(|step| (step, followed.replace(step) != Some(step)));
                let list =
                    MoveList { calls: &controls.heard.all, current, ..MoveList::live(view, &game.names) };
                if let Some(Choice::Step(step)) = list.show(ui, language, &mut commands) {
                    controls.look.0 = Some(step);
                }
            }
            (Tab::Losses, _) if !is_hidden => losses::show(ui, language, view, seat, &own_marks(&game)),
            (Tab::Tracker, Some(tracker)) => {
                tracker.armies(ui, language, view, seat, &mut controls.settings.auto_marks)
            }
            (Tab::Ranks, _) => rank_guide::show(ui, language, view.paint_of(seat), view.rules()),
            _ => {}
        }
    });
}

/// What has changed the meaning of the board, and a way out of it.
fn under_way(ui: &mut Ui, game: &mut LiveGame, controls: &mut Controls) {
    let (language, moves) = (*game.language, game.view.shown().moves().len());
    let (text, way_out) = match &controls.pointing {
        Some(pointing) => (pointing.text("point", language), "cancel"),
        None if controls.look.0.is_some() => (tr!(language, "look-back", moves = moves), "look-back-end"),
        None if controls.queue.0.is_some() => (tr!(language, "queue-waits"), "cancel"),
        None => return,
    };
    widgets::card(ui).stroke((1.5, theme::palette(ui).accent)).inner_margin(8).show(ui, |ui| {
        ui.label(text);
        if Button::new(tr!(language, way_out)).wide().clicked(ui) {
            game.commands.write_message(Back);
        }
    });
}

fn tabs(ui: &mut Ui, language: Language, tab: &mut Tab, has_seat: bool, has_tracker: bool) {
    if widgets::typed(ui, Key::R) {
        *tab = if *tab == Tab::Ranks { Tab::Moves } else { Tab::Ranks };
    }
    if *tab == Tab::Tracker && !has_tracker {
        *tab = Tab::Moves;
    }
    let tabs = [
        (Tab::Moves, "tab-moves"),
        (Tab::Losses, "tab-losses"),
        (Tab::Tracker, "tab-tracker"),
        (Tab::Ranks, "tab-ranks"),
    ];
    let offered = tabs
        .into_iter()
        .filter(|&(tab, _)| (tab != Tab::Losses || has_seat) && (tab != Tab::Tracker || has_tracker));
    widgets::choice(ui, tab, words::labelled(language, offered));
}

fn status(ui: &mut Ui, game: &LiveGame, is_paused: bool) {
    let (language, palette, state) = (*game.language, theme::palette(ui), game.view.turn_state());
    let (text, colour) = match game.player() {
        _ if is_paused => (tr!(language, "play-paused"), palette.text),
        Some(seat) if seat == state.turn && game.view.viewer() != Viewer::Spectator => {
            (tr!(language, "play-your-turn"), palette.accent)
        }
        _ => (tr!(language, "play-turn", seat = game.name(state.turn)), palette.text),
    };
    ui.label(RichText::new(text).heading().color(colour));
    match game.view.rules().quiet_draw.map(|limit| u32::from(limit).saturating_sub(state.quiet_moves)) {
        Some(left) if game.view.rules().contest && state.quiet_moves > 0 => {
            let loser = game.name(if left % 2 == 1 { state.turn } else { state.turn.opposite() });
            widgets::warning(ui, tr!(language, "play-must-attack", moves = left, seat = loser))
        }
        Some(left) if left <= QUIET_WARNING => {
            widgets::warning(ui, tr!(language, "play-quiet", moves = left))
        }
        _ => widgets::hint(ui, words::table_title(game.view.rules(), language)),
    }
    let table = game.connection.state();
    let is_practice = table.game.as_ref().is_some_and(|game| game.practice);
    if table.roster.assisted || is_practice {
        let key = if is_practice { "play-practice" } else { "play-assisted" };
        widgets::hint(ui, format!("{} {}", icon::LIGHTBULB, tr!(language, key)));
    }
}
