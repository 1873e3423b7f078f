//! The end of a game: the verdict, the points, a promotion, and where to go next.

use std::f32::consts::TAU;

use super::feed::{Feed, LiveGame, is_playing};
use crate::{
    app::{
        art::Face,
        board::{Banner, GameEvent, Playback},
        connection,
        connection::Connection,
        prelude::*,
        states::ViewedGame,
    },
    rules::{Ending, Event, SeatSet},
    session::{Conclusion, Request, Status},
};

#[derive(Resource)]
struct Promotion(Rank);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce, promote).chain().in_set(AppSet::Follow).run_if(is_playing));
    app.add_dialog::<Promotion, _>(Screen::Play, promotion_dialog);
}

/// "Victory" or "Defeat" when everyone at this screen shares it.
fn verdict(people: SeatSet, ending: Ending, language: Language) -> (String, Sound) {
    match people.minus(ending.winners()) {
        _ if ending.winners().is_empty() => (ending.verdict(language), Sound::Draw),
        _ if people.is_empty() => (ending.verdict(language), Sound::Victory),
        losers if losers.is_empty() => (tr!(language, "verdict-victory"), Sound::Victory),
        losers if losers == people => (tr!(language, "verdict-defeat"), Sound::Defeat),
        _ => (ending.verdict(language), Sound::Victory),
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
            banner.raise(None, text);
            sounds.write(sound);
        }
    }
}

/// A promotion waits for the verdict to have had its moment.
fn promote(connection: Res<Connection>, view: Res<Playback>, banner: Res<Banner>, mut commands: Commands) {
    if view.is_over()
        && !banner.is_up()
        && let Some(title) = connection
            .state()
            .game
            .as_mut()
            .and_then(|game| game.conclusion.as_mut()?.award.as_mut()?.promoted.take())
    {
        commands.insert_resource(Promotion(title));
        commands.write_message(Sound::Victory);
    }
}

pub(super) fn card(ui: &mut Ui, game: &LiveGame, ending: Ending) {
    let language = *game.language;
    let contents = |ui: &mut Ui| {
        let (verdict, _) = verdict(game.feed.seats, ending, language);
        let size = if verdict.chars().count() > 9 { 17.0 } else { 28.0 };
        ui.label(RichText::new(verdict).font(fonts::title(size)).color(theme::palette(ui).accent));
        ui.label(ending.describe(language));
        widgets::hint(ui, tr!(language, "play-length", moves = game.view.turn_state().moves));
        match game.connection.state().game.as_ref().and_then(|game| game.conclusion.as_ref()?.award.as_ref())
        {
            Some(award) if award.rated => drop(ui.label(tr!(
                language,
                "award",
                change = format!("{:+}", award.change),
                points = award.points
            ))),
            Some(_) => widgets::hint(ui, tr!(language, "award-unrated")),
            None => {}
        }
    };
    widgets::card(ui).show(ui, |ui| ui.vertical_centered(contents));
}

pub(super) fn buttons(ui: &mut Ui, game: &mut LiveGame) {
    let (language, state) = (*game.language, game.connection.state());
    let (is_open, is_kept) =
        (state.status == Status::AtTable, state.game.as_ref().is_some_and(|game| game.conclusion.is_some()));
    drop(state);
    if Button::new(tr!(language, "play-rematch"))
        .icon(icon::ARROW_CLOCKWISE)
        .primary()
        .tall()
        .clicked_if(is_open, ui)
    {
        game.commands.run_system_cached(rematch);
    }
    ui.columns_const(|[left, right]| {
        if Button::new(tr!(language, "play-review")).icon(icon::FILM_STRIP).wide().clicked_if(is_kept, left) {
            game.commands.run_system_cached(review);
        }
        let (key, sign) =
            if game.feed.is_local { ("play-home", icon::HOUSE) } else { ("play-leave", icon::SIGN_OUT) };
        if Button::new(tr!(language, key)).icon(sign).wide().clicked(right) {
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

fn review(connection: Res<Connection>, mut commands: Commands) {
    if let Some(Conclusion { id, game, .. }) =
        connection.state().game.as_ref().and_then(|game| game.conclusion.clone())
    {
        commands.insert_resource(ViewedGame { id, game });
        commands.set_state(Screen::Viewer);
    }
}

fn promotion_dialog(
    ui: Res<RootUi>,
    promotion: Res<Promotion>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (title, language, accent) = (promotion.0, *language, theme::palette(&ui).accent);
    let contents = |ui: &mut Ui| {
        ui.label(RichText::new(tr!(language, "promoted")).font(fonts::title(34.0)).color(accent));
        let centre = ui.allocate_space(vec2(ui.available_width(), 170.0)).1.center();
        for ray in 0..24_u8 {
            let heading = Vec2::angled(f32::from(ray) * TAU / 24.0) * vec2(1.3, 1.0);
            let reach = if ray % 2 == 0 { 84.0 } else { 72.0 };
            ui.painter().line_segment([centre + heading * 40.0, centre + heading * reach], (2.0, accent));
        }
        widgets::paint_tile(
            ui,
            Rect::from_center_size(centre, vec2(120.0, 90.0)),
            Seat::North,
            Face::Known(title),
            language,
        );
        ui.label(RichText::new(tr!(language, "promoted-to", title = title.describe(language))).size(16.0));
        Button::new(tr!(language, "done")).primary().tall().clicked(ui)
    };
    let (done, dismissed) =
        widgets::dialog(&ui, "promotion", 320.0, |ui| ui.vertical_centered(contents).inner);
    if done || dismissed {
        commands.remove_resource::<Promotion>();
    }
}
