//! Brings what the client has been told into the ECS, once a frame.

use std::sync::Arc;

use siguo_protocol::{Content, Denial, Line, Request};
use siguo_replays::import::Opened;
use siguo_session as session;
use siguo_session::{ConnectionError, Status};

use super::{Connection, WayIn};
use crate::app::{
    board::{Say, Tone},
    file_dialog::FileDialog,
    prelude::*,
    states::ViewedGame,
};

/// A bubble has room for so many characters. The chat has the whole line.
const BUBBLE_LENGTH: usize = 48;

/// The table has stopped its clock, since the machine slept.
#[derive(Message)]
pub struct PausedAfterSleep;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PausedAfterSleep>();
    let systems = (receive, choose_screen).chain().run_if(resource_exists::<Connection>);
    app.add_systems(Update, systems.in_set(AppSet::Receive));
}

fn receive(mut connection: ResMut<Connection>, language: Res<Language>, mut commands: Commands) {
    let state = connection.client.state();
    if !Arc::ptr_eq(&state, &connection.state) {
        connection.state = state;
    }
    let way_in = way_in(&connection);
    if way_in != connection.way_in {
        connection.way_in = way_in;
    }
    let award = connection.conclusion().and_then(|conclusion| connection.career.award(&conclusion.name));
    if award != connection.award {
        if let Some(title) = award.as_ref().and_then(|award| award.promoted) {
            connection.send(Request::Title { title });
        }
        connection.award = award;
    }
    for notice in connection.client.take_notices() {
        pass_on(notice, *language, &mut commands);
    }
}

fn way_in(connection: &Connection) -> Option<WayIn> {
    let remote = connection.remote.as_ref()?;
    let invitation = remote.invitation(connection.state.table?);
    Some(WayIn {
        link: remote.server().and_then(|server| server.link(invitation.table)),
        relay: remote.server().filter(|_| invitation.relay.is_some()).map(|server| server.relay_state()),
        is_off_the_network: remote.server().is_some_and(|server| !server.has_lan_address()),
        invitation,
    })
}

fn pass_on(notice: session::Notice, language: Language, commands: &mut Commands) {
    match notice {
        session::Notice::Denied(denial) => commands.write_message(Notice::Info(denial.describe(language))),
        session::Notice::Refused(refusal) => commands.write_message(Notice::Info(refusal.describe(language))),
        session::Notice::Unsaved(cause) => commands.write_message(Notice::Warning(tr!(
            language,
            "game-unsaved",
            cause = cause.describe(language)
        ))),
        session::Notice::PausedAfterSleep => commands.write_message(PausedAfterSleep),
        session::Notice::Line(
            line @ Line { seat: Some(seat), content: Content::Text { .. } | Content::Phrase { .. }, .. },
        ) => {
            let mut text = line.describe(language);
            if let Some((end, _)) = text.char_indices().nth(BUBBLE_LENGTH) {
                text.replace_range(end.., "…");
            }
            commands.write_message(Say { seat, tone: Tone::Chat, text })
        }
        session::Notice::Line(_) => commands,
        session::Notice::File { name, text } => open_file(&name, text, commands),
    };
}

/// A club's game opens in the viewer, and its standings are saved.
fn open_file<'a, 'w, 's>(
    name: &str,
    text: String,
    commands: &'a mut Commands<'w, 's>,
) -> &'a mut Commands<'w, 's> {
    if let Ok(replay) = siguo_replays::parse_replay(text.as_bytes()) {
        commands.insert_resource(ViewedGame { id: None, game: Opened::of(replay).game, step: 0 });
        commands.set_state(Screen::Viewer);
    } else if name.ends_with(".csv") {
        commands.trigger(FileDialog::Save { name: "standings".into(), extension: "csv", bytes: text.into() });
    }
    commands
}

fn choose_screen(
    connection: Res<Connection>,
    screen: Res<State<Screen>>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let wanted = connection.screen();
    let state = &connection.state;
    // Whoever has stepped away from the table is only called back to play.
    let is_called =
        state.game.as_ref().is_some_and(|game| !game.public().is_over() && !game.seats.is_empty())
            || matches!(state.status, Status::Closed(ConnectionError::Denied(Denial::Summoned)))
            || state.club.is_some()
                && state.game.is_none()
                && **screen == Screen::Viewer
                && wanted == Screen::Deploy;
    if *screen == wanted || matches!(**screen, Screen::Studio | Screen::Viewer | Screen::Drill) && !is_called
    {
        return;
    }
    if let (Screen::Home, Status::Closed(error)) = (wanted, &state.status) {
        let notice =
            if *error == ConnectionError::Denied(Denial::Summoned) { Notice::Info } else { Notice::Warning };
        commands.write_message(notice(error.describe(*language)));
        return super::leaving::go_home(&connection, &mut commands);
    }
    commands.set_state(wanted);
}
