//! The first screen.

use bevy_egui::egui::{Margin, Panel};
use siguo_career::{Career, Profile};
use siguo_layouts::library;
use siguo_net::RejoinRecord;
use siguo_rules::Rules;
use siguo_session::{Archive, LocalGame, TableSetup, UnfinishedGame};
use siguo_storage::store::Store;

use crate::app::{
    board,
    board::Playback,
    connection::{Connection, OpenTable},
    prelude::*,
    states::Dialog,
};

#[derive(Resource)]
struct Home {
    /// Newest first.
    unfinished: Vec<UnfinishedGame>,
    /// There is a network table to return to.
    is_away: bool,
}

pub(super) fn plugin(app: &mut App) {
    // A local game is put away before the unfinished ones are listed.
    app.add_systems(OnEnter(Screen::Home), (remove::<Connection>, enter).chain());
    app.add_systems(OnExit(Screen::Home), (remove::<Home>, board::clear)).add_panels(Screen::Home, menu);
}

fn enter(store: Res<Store>, language: Res<Language>, mut commands: Commands) {
    let career = Career::new(store.clone());
    let (unfinished, errors) = siguo_session::unfinished_games(&store, &career);
    // The real result takes the forfeit's place if the player goes back for it.
    for stake in RejoinRecord::deserted_games(&store) {
        commands.write_message(Notice::Warning(match career.forfeit(&stake) {
            Ok(()) if stake.is_out => tr!(language, "home-deserted-out"),
            Ok(()) => tr!(language, "home-deserted"),
            Err(error) => error.describe(*language),
        }));
    }
    for error in errors {
        commands.write_message(Notice::Warning(error.describe(*language)));
    }
    if let Err(error) = Profile::load(&store) {
        commands.write_message(Notice::Warning(tr!(
            language,
            "career-unread",
            cause = error.describe(*language)
        )));
    }
    commands.insert_resource(Home { unfinished, is_away: RejoinRecord::latest(&store).is_some() });
    commands.insert_resource(Playback::deployed(Rules::default(), Seat::South, library::all()[0].layout));
}

fn menu(
    mut ui: ResMut<RootUi>,
    home: Res<Home>,
    mut language: ResMut<Language>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let palette = theme::palette(&ui);
    let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(32, 24));
    Panel::left("home").resizable(false).exact_size(330.0).frame(frame).show(&mut ui, |ui| {
        widgets::split(ui, "home foot", |ui| {
            ui.columns_const(|[left, right]| {
                if Button::new(tr!(language, "settings")).icon(icon::GEAR).wide().clicked(left) {
                    commands.set_state(Dialog::Settings);
                }
                if Button::new(tr!(language, "quit")).icon(icon::POWER).wide().clicked(right) {
                    commands.write_message(AppExit::Success);
                }
            });
            if widgets::choice(
                ui,
                &mut *language,
                words::LANGUAGES.map(|(language, name)| (language, name.into())),
            ) {
                settings.language = Some(*language);
            }
        });
        ui.add_space(((ui.available_height() - 540.0) * 0.4).max(0.0));
        ui.vertical_centered(|ui| {
            ui.label(RichText::new("四国军棋").font(fonts::title(62.0)).color(palette.accent));
            ui.label(
                RichText::new(tr!(language, "home-subtitle")).color(palette.muted).extra_letter_spacing(1.5),
            );
        });
        ui.add_space(14.0);
        ui.spacing_mut().item_spacing.y = 9.0;
        games(ui, &home, *language, &mut commands);
        screens(ui, *language, &mut commands);
    });
}

fn games(ui: &mut Ui, Home { unfinished, is_away }: &Home, language: Language, commands: &mut Commands) {
    if *is_away && Button::new(tr!(language, "home-return")).icon(icon::PLUGS).primary().tall().clicked(ui) {
        commands.run_system_cached(rejoin);
    }
    if let Some(game) = choose_unfinished(ui, unfinished, language) {
        if game.is_damaged {
            commands.write_message(Notice::Warning(tr!(language, "save-damaged")));
        }
        commands.queue(OpenTable::Local(LocalGame::Resume(game.clone())));
    }
    if Button::new(tr!(language, "home-quick"))
        .icon(icon::SWORD)
        .lit(unfinished.is_empty() && !is_away)
        .tall()
        .clicked(ui)
    {
        commands.queue(OpenTable::New(TableSetup::default(), None));
    }
    let living_room = Button::new(tr!(language, "home-living-room")).icon(icon::DEVICE_MOBILE).tall();
    if ui.add(living_room).on_hover_text(tr!(language, "home-living-room-about")).clicked() {
        commands.queue(OpenTable::LivingRoom);
    }
}

fn rejoin(store: Res<Store>, mut commands: Commands) {
    // Looked at afresh, should the table turn out to be gone.
    commands.set_state(Screen::Home);
    if let Some(record) = RejoinRecord::latest(&store) {
        commands.queue(OpenTable::Rejoin(record.into()));
    }
}

/// One game is taken up at a click, and several are listed.
fn choose_unfinished<'a>(
    ui: &mut Ui,
    games: &'a [UnfinishedGame],
    language: Language,
) -> Option<&'a UnfinishedGame> {
    let about = |game: &UnfinishedGame| {
        let about =
            tr!(language, "home-continue-about", mode = language.mode_name(&game.rules), moves = game.moves);
        if game.is_damaged { format!("{about} {}", icon::WARNING) } else { about }
    };
    let button = |text| Button::new(text).icon(icon::PLAY).primary().tall();
    match games {
        [] => None,
        [game] => ui
            .add(button(tr!(language, "home-continue")))
            .on_hover_text(about(game))
            .clicked()
            .then_some(game),
        _ => {
            let button = ui.add(button(tr!(language, "home-continue-one-of", count = games.len())));
            let rows =
                games.iter().map(|game| (game, format!("{} · {}", words::date(game.date), about(game))));
            widgets::menu(&button, 340.0, rows)
        }
    }
}

fn screens(ui: &mut Ui, language: Language, commands: &mut Commands) {
    let rows = [
        [("campaign", icon::FLAG_BANNER, Screen::Campaign), ("home-setup", icon::USERS_FOUR, Screen::Setup)],
        [("home-host", icon::BROADCAST, Screen::Hosting), ("home-join", icon::SIGN_IN, Screen::Joining)],
        [("school", icon::GRADUATION_CAP, Screen::Learn), ("home-studio", icon::GRID_FOUR, Screen::Studio)],
        [("replays", icon::FILM_STRIP, Screen::Replays), ("career", icon::MEDAL, Screen::Career)],
    ];
    for row in rows {
        ui.columns(2, |columns| {
            for (ui, (key, sign, screen)) in columns.iter_mut().zip(row) {
                if Button::new(tr!(language, key)).icon(sign).tall().clicked(ui) {
                    commands.set_state(screen);
                }
            }
        });
    }
}
