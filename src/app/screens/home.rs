//! The first screen.

use bevy_egui::egui::{Margin, Panel};
use siguo_ai::Level;
use siguo_career::{Career, Profile};
use siguo_layouts::library;
use siguo_net::RejoinRecord;
use siguo_rules::Rules;
use siguo_session::{Archive, LocalGame, Occupant, TableSetup, UnfinishedGame};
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

/// Where a button leads.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Quick,
    Flip,
    LivingRoom,
    /// A flip game for two people.
    OneScreen,
    Open(Screen),
}

/// The key of a button's text, and its icon.
type Entry = (&'static str, &'static str, Goal);

const GROUPS: [(&str, &[Entry]); 3] = [
    (
        "home-alone",
        &[
            ("home-quick", icon::SWORD, Goal::Quick),
            ("mode-flip", icon::SWAP, Goal::Flip),
            ("campaign", icon::FLAG_BANNER, Goal::Open(Screen::Campaign)),
            ("home-setup", icon::USERS_FOUR, Goal::Open(Screen::Setup)),
        ],
    ),
    (
        "home-together",
        &[
            ("home-host", icon::BROADCAST, Goal::Open(Screen::Hosting)),
            ("home-join", icon::SIGN_IN, Goal::Open(Screen::Joining)),
            ("home-living-room", icon::DEVICE_MOBILE, Goal::LivingRoom),
            ("home-one-screen", icon::USERS, Goal::OneScreen),
        ],
    ),
    (
        "home-learning",
        &[
            ("school", icon::GRADUATION_CAP, Goal::Open(Screen::Learn)),
            ("home-studio", icon::GRID_FOUR, Goal::Open(Screen::Studio)),
            ("replays", icon::FILM_STRIP, Goal::Open(Screen::Replays)),
            ("career", icon::MEDAL, Goal::Open(Screen::Career)),
        ],
    ),
];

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
    let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(24, 16));
    Panel::left("home").resizable(false).exact_size(370.0).frame(frame).show(&mut ui, |ui| {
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
        ui.add_space(((ui.available_height() - 600.0) * 0.4).max(0.0));
        ui.vertical_centered(|ui| {
            ui.label(RichText::new("四国军棋").font(fonts::title(52.0)).color(palette.accent));
            ui.label(
                RichText::new(tr!(language, "home-subtitle")).color(palette.muted).extra_letter_spacing(1.5),
            );
        });
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        games_to_return_to(ui, &home, *language, &mut commands);
        groups(ui, home.unfinished.is_empty() && !home.is_away, *language, &mut commands);
    });
}

fn games_to_return_to(ui: &mut Ui, home: &Home, language: Language, commands: &mut Commands) {
    let count = usize::from(home.is_away) + usize::from(!home.unfinished.is_empty());
    ui.columns(count.max(1), |columns| {
        let button = Button::new(tr!(language, "home-return")).icon(icon::PLUGS).primary().tall();
        if home.is_away && button.clicked(&mut columns[count - 1]) {
            commands.run_system_cached(rejoin);
        }
        if let Some(game) = choose_unfinished(&mut columns[0], &home.unfinished, language) {
            if game.is_damaged {
                commands.write_message(Notice::Warning(tr!(language, "save-damaged")));
            }
            commands.queue(OpenTable::Local(LocalGame::Resume(game.clone())));
        }
    });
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

/// `is_fresh` is whether there is no game to return to, so that a quick one is what to do first.
fn groups(ui: &mut Ui, is_fresh: bool, language: Language, commands: &mut Commands) {
    for (title, entries) in GROUPS {
        ui.add_space(2.0);
        ui.label(
            RichText::new(tr!(language, title)).font(fonts::bold(13.0)).color(theme::palette(ui).accent),
        );
        for row in entries.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, &(key, sign, goal)) in columns.iter_mut().zip(row) {
                    let button = Button::new(tr!(language, key))
                        .icon(sign)
                        .lit(is_fresh && goal == Goal::Quick)
                        .tall();
                    if ui.add(button).on_hover_text(tr!(language, &format!("tip-{key}"))).clicked() {
                        goal.pursue(commands);
                    }
                }
            });
        }
    }
}

impl Goal {
    fn pursue(self, commands: &mut Commands) {
        match self {
            Self::Quick => commands.queue(OpenTable::New(TableSetup::default(), None)),
            Self::Flip => commands.queue(OpenTable::New(TableSetup::flip(Level::default()), None)),
            Self::LivingRoom => commands.queue(OpenTable::LivingRoom),
            Self::OneScreen => {
                let mut table = TableSetup::flip(Level::default());
                table.occupants[Seat::North] = Occupant::Human;
                table.options.move_seconds = None;
                commands.queue(OpenTable::New(table, None));
            }
            Self::Open(screen) => commands.set_state(screen),
        }
    }
}
