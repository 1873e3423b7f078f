//! The career: a name, a title, points and statistics.

use std::collections::BTreeSet;

use egui_plot::{AxisHints, Line};
use siguo_career::{Feat, Profile, Rating, Stats};
use siguo_layouts::{LayoutStore, library};
use siguo_replays::Collection;
use siguo_rules::{Layout, TableOptions};
use siguo_storage::store::Store;

use crate::app::{
    art::Face,
    back,
    panels::{characters::Records, gallery, gallery::Thumbnail, player_name::PlayerName},
    prelude::*,
};

#[derive(Resource)]
struct Career {
    profile: Profile,
    rating: Option<Rating>,
    feats: BTreeSet<Feat>,
    records: Records,
    tab: Tab,
    /// The imported games under my names, which earn no points.
    imported: Stats,
    counting: Option<Job<Stats, ()>>,
    /// Each layout played, with its name if it is one of mine.
    layouts: Vec<(Layout, Option<String>, Stats)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Results,
    Characters,
    Feats,
}

impl FromWorld for Career {
    fn from_world(world: &mut World) -> Self {
        let (profile, mine) = (Profile::peek(world.resource()), LayoutStore::open(world.resource()));
        let (store, names) =
            (world.resource::<Store>().clone(), world.resource::<Settings>().my_names.clone());
        let name = |layout| {
            mine.items().iter().find(|item| item.saved.layout == layout).map(|item| item.saved.name.clone())
        };
        Self {
            layouts: profile
                .by_layout()
                .into_iter()
                .map(|(layout, stats)| (layout, name(layout), stats))
                .collect(),
            rating: profile.rating(),
            feats: profile.feats(),
            records: Records::of(&profile),
            tab: Tab::Results,
            imported: Stats::default(),
            counting: (!names.is_empty()).then(|| {
                Job::start(world.resource::<UiContext>(), move |_| {
                    Stats::of_imported(Collection::open(&store).games(), &names)
                })
            }),
            profile,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Career>(Screen::Career).scope_resource::<PlayerName>(Screen::Career);
    app.add_panels(Screen::Career, show).on_back(Screen::Career, go_to(Screen::Home));
}

fn show(
    mut ui: ResMut<RootUi>,
    mut career: ResMut<Career>,
    mut name: ResMut<PlayerName>,
    saver: Res<Saver>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let language = *language;
    career.imported = Job::finish(&mut career.counting).unwrap_or(career.imported);
    back::top_bar(&mut ui, language, &mut commands, |ui, _| {
        widgets::heading(ui, tr!(language, "career"));
        let tabs = [
            (Tab::Results, "career-results"),
            (Tab::Characters, "career-characters"),
            (Tab::Feats, "career-feats"),
        ];
        ui.add_space(20.0);
        widgets::with_width(ui, 380.0, |ui| {
            widgets::choice(ui, &mut career.tab, words::labelled(language, tabs))
        });
    });
    widgets::left_panel(&mut ui, 240.0, |ui| {
        name.edit(ui, &tr!(language, "career-name"), &saver);
        titles(ui, language, &career.profile, career.rating);
    });
    Frame::new().inner_margin(12).show(&mut ui, |ui| match career.tab {
        Tab::Characters => _ = career.records.show(ui, language, None),
        Tab::Feats => feats(ui, language, &career.feats),
        Tab::Results if (career.profile.totals() + career.imported).games() == 0 => {
            widgets::nothing_here(ui, icon::MEDAL, tr!(language, "career-empty"))
        }
        Tab::Results if career.layouts.is_empty() => {
            widgets::section(ui, tr!(language, "career-by-mode"), |ui| {
                by_mode(ui, language, &career.profile, career.imported)
            })
        }
        Tab::Results => {
            widgets::section(ui, tr!(language, "career-points"), |ui| graph(ui, &career.profile));
            widgets::section(ui, tr!(language, "career-by-mode"), |ui| {
                by_mode(ui, language, &career.profile, career.imported)
            });
            widgets::section(ui, tr!(language, "career-by-layout"), |ui| {
                by_layout(ui, language, &career.layouts)
            });
        }
    });
}

fn titles(ui: &mut Ui, language: Language, profile: &Profile, rating: Option<Rating>) {
    let (palette, title, points) = (theme::palette(ui), profile.title(), profile.points());
    let titles = || Rank::ALL.into_iter().filter(|rank| rank.strength().is_some());
    ui.add_space(8.0);
    ui.vertical_centered(|ui| {
        widgets::tile(ui, 72.0, Seat::North, Face::Known(title), language);
        ui.label(
            RichText::new(tr!(language, "career-total", points = points))
                .font(fonts::bold(22.0))
                .color(palette.accent),
        );
        if let Some(next) = siguo_career::next_title(points) {
            widgets::hint(
                ui,
                tr!(
                    language,
                    "career-next",
                    points = siguo_career::threshold(next) - points,
                    title = next.describe(language)
                ),
            );
        }
        if let Some(rating) = rating {
            let text = match rating.is_provisional() {
                true => tr!(language, "career-provisional"),
                false => tr!(language, "career-rating", rating = rating.value, doubt = 2 * rating.deviation),
            };
            ui.label(RichText::new(text).font(fonts::bold(14.0)))
                .on_hover_text(tr!(language, "career-rating-about"));
        }
    });
    ui.separator();
    for rank in titles() {
        let (row, painter) = (ui.allocate_space(vec2(ui.available_width(), 25.0)).1, ui.painter());
        let (needed, tile) = (
            siguo_career::threshold(rank),
            Rect::from_center_size(row.left_center() + vec2(20.0, 0.0), vec2(32.0, 24.0)),
        );
        let colour = if needed <= points { palette.text } else { palette.muted };
        if rank == title {
            painter.rect_filled(row.expand(2.0), 6.0, palette.control);
        }
        widgets::paint_tile(ui, tile, Seat::North, Face::Known(rank), language);
        let (left, right) = (tile.right_center() + vec2(10.0, 0.0), row.right_center() - vec2(6.0, 0.0));
        painter.text(left, Align2::LEFT_CENTER, rank.describe(language), fonts::text(14.0), colour);
        painter.text(right, Align2::RIGHT_CENTER, needed, fonts::text(13.0), colour);
    }
}

fn feats(ui: &mut Ui, language: Language, done: &BTreeSet<Feat>) {
    const COLUMNS: usize = 3;
    widgets::hint(ui, tr!(language, "career-feats-about"));
    let (palette, rows) = (theme::palette(ui), Feat::ALL.chunks(COLUMNS));
    let size = ui.available_size() / vec2(COLUMNS as f32, rows.len() as f32) - ui.spacing().item_spacing;
    for row in rows {
        ui.horizontal(|ui| {
            for feat in row {
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                widgets::paint_choice(ui, &response, done.contains(feat));
                let [sign, ink] = if done.contains(feat) {
                    [palette.accent, palette.text]
                } else {
                    [palette.line, palette.muted]
                };
                let room = rect.shrink2(vec2(10.0, 0.0));
                widgets::paint_line(ui, room, Align2::LEFT_CENTER, icon::TROPHY, fonts::text(26.0), sign);
                let about = ui.painter().layout(
                    feat.about(language),
                    fonts::text(11.5),
                    palette.muted,
                    room.width() - 34.0,
                );
                let corner = room.left_center() + vec2(36.0, -(about.size().y + 19.0) / 2.0);
                ui.painter().text(corner, Align2::LEFT_TOP, feat.describe(language), fonts::bold(14.0), ink);
                ui.painter().galley(corner + vec2(0.0, 19.0), about, palette.muted);
            }
        });
    }
}

fn graph(ui: &mut Ui, profile: &Profile) {
    let curve: Vec<_> =
        profile.curve().into_iter().zip(0..).map(|(points, game)| [f64::from(game), points.into()]).collect();
    let line = Line::new("", curve).color(theme::palette(ui).accent).width(2.0).fill(0.0);
    let plot = widgets::still_plot("points").height((ui.available_height() * 0.3 - 50.0).max(80.0));
    let plot = plot
        .include_y(0.0)
        .include_y(10.0)
        .custom_y_axes(vec![AxisHints::new_y().label_spacing(12.0..=14.0)]);
    plot.show_axes([false, true]).show_grid([false, true]).show(ui, |plot| plot.line(line));
}

fn by_mode(ui: &mut Ui, language: Language, profile: &Profile, imported: Stats) {
    let rows = profile.by_mode().into_iter().map(|((duel, mode), stats)| {
        (language.mode_name(&TableOptions { duel, mode, ..default() }.rules()), stats)
    });
    let rows = rows.chain((imported.games() > 0).then(|| (tr!(language, "replays-imported"), imported)));
    let grid = Grid::new("modes").min_col_width((ui.available_width() - 50.0) / 7.0);
    grid.min_row_height(0.0).spacing([6.0, 2.0]).show(ui, |ui| {
        ui.label("");
        for key in [
            "career-games",
            "career-wins",
            "career-draws",
            "career-losses",
            "career-escapes",
            "career-unrated",
        ] {
            widgets::hint(ui, tr!(language, key));
        }
        ui.end_row();
        for (name, stats) in rows.chain([(tr!(language, "all"), profile.totals() + imported)]) {
            ui.label(name);
            for count in [stats.games(), stats.wins, stats.draws, stats.losses, stats.escapes, stats.unrated]
            {
                ui.label(count.to_string());
            }
            ui.end_row();
        }
    });
}

fn by_layout(ui: &mut Ui, language: Language, layouts: &[(Layout, Option<String>, Stats)]) {
    gallery::grid(ui, "played", language, layouts.len(), |index| {
        let (layout, name, stats) = layouts[index].clone();
        let name = name.or_else(|| {
            library::all().iter().find(|entry| entry.layout == layout).map(|entry| entry.name(language))
        });
        let record =
            tr!(language, "career-record", wins = stats.wins, draws = stats.draws, losses = stats.losses);
        Thumbnail {
            layout,
            caption: name.map_or(record.clone(), |name| format!("{name}\n{record}")),
            selected: false,
            lab: None,
        }
    });
}
