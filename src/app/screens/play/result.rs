//! The end of a game: the verdict, and where to go next.

use siguo_career::{Award, campaign::Stage};
use siguo_rules::{Ending, Event, Mode, SeatSet};
use siguo_session::{Conclusion, Status};

use super::feed::{Feed, LiveGame, is_playing};
use crate::app::{
    board::{Banner, GameEvent},
    connection,
    connection::{Connection, OpenTable},
    prelude::*,
    states::ViewedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(AppSet::Follow).run_if(is_playing));
}

/// "Victory" or "Defeat" when everyone at this screen shares it.
pub(super) fn verdict(game: &LiveGame, ending: Ending) -> (String, Sound) {
    let language = *game.language;
    let people = game.feed.seats;
    let neutral = language.verdict(ending, &|seat| game.name(seat));
    let absent = game.connection.conclusion().map_or(SeatSet::EMPTY, |conclusion| conclusion.game.absent);
    match people.minus(ending.winners()) {
        _ if people.iter().any(|seat| absent.contains(seat)) => {
            (tr!(language, "verdict-defeat"), Sound::Defeat)
        }
        _ if ending.winners().is_empty() => (neutral, Sound::Draw),
        _ if people.is_empty() => (neutral, Sound::Victory),
        losers if losers.is_empty() => (tr!(language, "verdict-victory"), Sound::Victory),
        losers if losers == people => (tr!(language, "verdict-defeat"), Sound::Defeat),
        _ => (neutral, Sound::Victory),
    }
}

fn announce(mut events: MessageReader<GameEvent>, mut game: LiveGame, mut banner: ResMut<Banner>) {
    for event in events.read() {
        if let Event::Ended(ending) = **event {
            let (text, sound) = verdict(&game, ending);
            banner.raise(text);
            game.commands.write_message(sound);
        }
    }
}

/// Who has lost by being away, whether the host was fair, and who is waiting for another game.
pub(super) fn afterword(ui: &mut Ui, game: &LiveGame, is_brief: bool) {
    let language = *game.language;
    let state = game.connection.state();
    let Some(conclusion) = game.connection.conclusion().filter(|_| state.roster.permissions.company) else {
        return;
    };
    for seat in conclusion.game.absent.iter() {
        widgets::hint(ui, tr!(language, "result-absent", name = game.name(seat)));
    }
    match conclusion.foul {
        Some(foul) => widgets::warning(ui, tr!(language, "foul", foul = foul.describe(language))),
        None if is_brief || game.connection.is_host() => {}
        None => widgets::hint(ui, format!("{} {}", icon::SEAL_CHECK, tr!(language, "result-checked"))),
    }
    let waiting = state.roster.members.iter().filter(|member| !member.ready.is_empty());
    if let Some(names) = words::members(waiting, language) {
        let text = format!("{} {}", icon::HOURGLASS, tr!(language, "result-waiting", names = names));
        ui.label(RichText::new(text).color(theme::palette(ui).good));
    }
}

/// Returns whether to open the settlement.
pub(super) fn card(ui: &mut Ui, game: &LiveGame, ending: Ending) -> bool {
    let language = *game.language;
    let contents = |ui: &mut Ui| {
        let (verdict, _) = verdict(game, ending);
        let size = if verdict.chars().count() > 9 { 17.0 } else { 28.0 };
        ui.label(RichText::new(verdict).font(fonts::title(size)).color(theme::palette(ui).accent));
        ui.label(cause(game, ending));
        if let Some(award) = &game.connection.award {
            widgets::hint(ui, points(award, language));
        }
        afterword(ui, game, true);
        Button::new(tr!(language, "settlement")).icon(icon::SCROLL).wide().clicked(ui)
    };
    widgets::card(ui).show(ui, |ui| ui.vertical_centered(contents).inner).inner
}

pub(super) fn points(award: &Award, language: Language) -> String {
    match award.rated {
        _ if award.mode == Mode::Flip => tr!(language, "flip-apart"),
        true if award.change < 0 && award.before == 0 => tr!(language, "award-floor"),
        true => {
            let change = format!("{:+}", i64::from(award.points) - i64::from(award.before));
            tr!(language, "award", change = change, points = award.points)
        }
        false => tr!(language, "award-unrated"),
    }
}

pub(super) fn cause(game: &LiveGame, ending: Ending) -> String {
    game.language.cause(ending, &|seat| words::seat(seat, &game.view, &game.names, *game.language))
}

/// A rematch, or after a won table of the campaign the next one.
pub(super) fn go_on(ui: &mut Ui, game: &mut LiveGame) {
    let (language, state) = (*game.language, game.connection.state());
    let award = game.connection.award.as_ref();
    let has_won = game.view.turn_state().ending.is_some_and(|ending| {
        ending.winners() != SeatSet::EMPTY && game.feed.seats.minus(ending.winners()).is_empty()
    });
    let won = state
        .roster
        .campaign
        .filter(|_| has_won && award.and_then(|award| award.stars).is_some_and(|stars| stars[0]));
    let (next, is_open) =
        (won.and_then(|id| Some(Stage::of(id)?.next()?.table())), state.status == Status::AtTable);
    let (key, sign) = if next.is_some() {
        ("campaign-next", icon::ARROW_RIGHT)
    } else {
        ("play-rematch", icon::ARROW_CLOCKWISE)
    };
    if Button::new(tr!(language, key)).icon(sign).primary().tall().clicked_if(is_open, ui) {
        match next {
            Some(setup) => game.commands.queue(OpenTable::New(setup, None)),
            None => game.commands.run_system_cached(rematch),
        }
    }
}

pub(super) fn review_button(ui: &mut Ui, game: &mut LiveGame, button: fn(Button) -> Button) {
    let is_kept = game.connection.conclusion().is_some();
    if button(Button::new(tr!(game.language, "play-review")).icon(icon::FILM_STRIP)).clicked_if(is_kept, ui) {
        game.commands.run_system_cached_with(review, 0);
    }
}

pub(super) fn buttons(ui: &mut Ui, game: &mut LiveGame) {
    go_on(ui, game);
    ui.columns_const(|[left, right]| {
        review_button(left, game, Button::wide);
        let (key, sign) = match game.connection.permissions().clock {
            true if game.connection.state().game.as_ref().is_some_and(|game| game.practice) => {
                ("back", icon::ARROW_LEFT)
            }
            true => ("play-home", icon::HOUSE),
            false => ("play-leave", icon::SIGN_OUT),
        };
        if Button::new(tr!(game.language, key)).icon(sign).wide().clicked(right) {
            game.commands.run_system_cached(connection::leave);
        }
    });
}

fn rematch(mut connection: ResMut<Connection>, feed: Res<Feed>) {
    if !(connection.permissions().clock && connection.begin_unless_deploying()) {
        connection.finished = Some(feed.game);
    }
}

pub(super) fn review(In(step): In<usize>, connection: Res<Connection>, mut commands: Commands) {
    if let Some(Conclusion { name, is_collected, game, .. }) = connection.conclusion().cloned() {
        commands.insert_resource(ViewedGame { id: is_collected.then_some(name), game, step });
        commands.set_state(Screen::Viewer);
    }
}
