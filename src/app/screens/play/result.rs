//! The end of a game: the verdict, and where to go next.

use siguo_career::Award;
use siguo_rules::{Ending, Event, SeatSet};
use siguo_session::{Conclusion, Request, Status, TableSetup};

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
pub(super) fn verdict(people: SeatSet, ending: Ending, language: Language) -> (String, Sound) {
    match people.minus(ending.winners()) {
        _ if ending.winners().is_empty() => {
            (language.verdict(ending, &|seat| seat.describe(language)), Sound::Draw)
        }
        _ if people.is_empty() => (language.verdict(ending, &|seat| seat.describe(language)), Sound::Victory),
        losers if losers.is_empty() => (tr!(language, "verdict-victory"), Sound::Victory),
        losers if losers == people => (tr!(language, "verdict-defeat"), Sound::Defeat),
        _ => (language.verdict(ending, &|seat| seat.describe(language)), Sound::Victory),
    }
}

fn announce(
    mut events: MessageReader<GameEvent>,
    feed: Res<Feed>,
    language: Res<Language>,
    mut banner: ResMut<Banner>,
    mut sounds: MessageWriter<Sound>,
) {
    for event in events.read() {
        if let Event::Ended(ending) = **event {
            let (text, sound) = verdict(feed.seats, ending, *language);
            banner.raise(text);
            sounds.write(sound);
        }
    }
}

/// Returns whether to open the settlement.
pub(super) fn card(ui: &mut Ui, game: &LiveGame, ending: Ending) -> bool {
    let language = *game.language;
    let contents = |ui: &mut Ui| {
        let (verdict, _) = verdict(game.feed.seats, ending, language);
        let size = if verdict.chars().count() > 9 { 17.0 } else { 28.0 };
        ui.label(RichText::new(verdict).font(fonts::title(size)).color(theme::palette(ui).accent));
        ui.label(cause(game, ending));
        if let Some(award) =
            game.connection.state().game.as_ref().and_then(|game| game.conclusion.as_ref()?.award.as_ref())
        {
            widgets::hint(ui, points(award, language));
        }
        Button::new(tr!(language, "settlement")).icon(icon::SCROLL).wide().clicked(ui)
    };
    widgets::card(ui).show(ui, |ui| ui.vertical_centered(contents).inner).inner
}

pub(super) fn points(award: &Award, language: Language) -> String {
    match award.rated {
        true => tr!(language, "award", change = format!("{:+}", award.change), points = award.points),
        false => tr!(language, "award-unrated"),
    }
}

pub(super) fn cause(game: &LiveGame, ending: Ending) -> String {
    game.language.cause(ending, &|seat| words::seat(seat, &game.view, *game.language))
}

/// A rematch, or after a won table of the campaign the next one.
pub(super) fn go_on(ui: &mut Ui, game: &mut LiveGame) {
    let (language, state) = (*game.language, game.connection.state());
    let award = state.game.as_ref().and_then(|game| game.conclusion.as_ref()?.award.as_ref());
    let has_won = game.view.turn_state().ending.is_some_and(|ending| {
        ending.winners() != SeatSet::EMPTY && game.feed.seats.minus(ending.winners()).is_empty()
    });
    let won = state
        .extras
        .campaign
        .filter(|_| has_won && award.and_then(|award| award.stars).is_some_and(|stars| stars[0]));
    let (next, is_open) =
        (won.and_then(|number| TableSetup::of_campaign(number + 1)), state.status == Status::AtTable);
    drop(state);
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
    let is_kept = game.connection.state().game.as_ref().is_some_and(|game| game.conclusion.is_some());
    if button(Button::new(tr!(game.language, "play-review")).icon(icon::FILM_STRIP)).clicked_if(is_kept, ui) {
        game.commands.run_system_cached_with(review, 0);
    }
}

pub(super) fn buttons(ui: &mut Ui, game: &mut LiveGame) {
    go_on(ui, game);
    ui.columns_const(|[left, right]| {
        review_button(left, game, Button::wide);
        let (key, sign) = match game.feed.is_local {
            true if game.connection.state().extras.practice => ("back", icon::ARROW_LEFT),
            true => ("play-home", icon::HOUSE),
            false => ("play-leave", icon::SIGN_OUT),
        };
        if Button::new(tr!(game.language, key)).icon(sign).wide().clicked(right) {
            game.commands.run_system_cached(connection::leave);
        }
    });
}

fn rematch(mut connection: ResMut<Connection>, feed: Res<Feed>) {
    if feed.is_local && feed.seats.is_empty() {
        connection.send(Request::Ready(true));
    } else {
        connection.finished = Some(feed.game);
    }
}

pub(super) fn review(In(step): In<usize>, connection: Res<Connection>, mut commands: Commands) {
    if let Some(Conclusion { id, game, .. }) =
        connection.state().game.as_ref().and_then(|game| game.conclusion.clone())
    {
        commands.insert_resource(ViewedGame { id, game, step });
        commands.set_state(Screen::Viewer);
    }
}
