//! What the editor says of a draft: advice, how real players deploy, and a trial against computers.

use super::draft::Editor;
use crate::{
    app::{
        art::{Face, Hint},
        board::{Highlights, Placement, Selected},
        job::Reporter,
        prelude::*,
        random::Rng,
        screens::studio::tab::StudioTab,
        theme::hex,
    },
    arena::{trial, trial::Report},
    layouts::{advice, advice::Tone, placement},
    rules::{Cell, Draft, Layout},
};

const TRIAL_GAMES: u32 = 1000;
const HEAT: Color32 = hex(0xffc93c);
const ATTACK: Color32 = hex(0xff6a4d);

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Advice,
    Usage,
    Trial,
}

/// What the panel wants drawn on the home.
#[derive(Default)]
struct Overlay {
    noted: Vec<Cell>,
    /// A share to write on a cell, its colour, and how strongly to wash the cell with it.
    shares: Vec<(Cell, f32, Color32, f32)>,
}

impl Overlay {
    fn paint(&self, ui: &Ui, tile: impl Fn(Cell) -> Rect) {
        for &(cell, share, colour, wash) in &self.shares {
            let tile = tile(cell);
            ui.painter().rect_filled(
                tile.expand(2.0),
                tile.height() * 0.22,
                colour.gamma_multiply(wash * 0.45),
            );
            let ring = Stroke::new(5.0 * wash, colour);
            ui.painter().rect_stroke(tile, tile.height() * 0.2, ring, StrokeKind::Outside);
            let pill = Rect::from_center_size(tile.center_bottom() + vec2(0.0, 1.0), vec2(38.0, 16.0));
            ui.painter().rect(pill, 8.0, hex(0x1a1408), Stroke::new(1.0, colour), StrokeKind::Inside);
            let text =
                if share > 0.0 && share < 0.005 { "<1%".into() } else { format!("{:.0}%", share * 100.0) };
            ui.painter().text(pill.center(), Align2::CENTER_CENTER, text, fonts::bold(11.5), colour);
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Insight {
    tab: Tab,
    overlay: Overlay,
    advice_chosen: usize,
    rank: Option<Rank>,
    running: Option<Job<Report, Report>>,
    /// The layout last tried, and how it did.
    tried: Option<(Layout, Report)>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Insight>(Screen::Studio);
    app.add_systems(UiPass, mark_home.in_set(UiSet::Board).run_if(in_state(StudioTab::Editor)));
}

pub(super) fn panel(
    mut ui: ResMut<RootUi>,
    mut insight: ResMut<Insight>,
    editor: Res<Editor>,
    selected: Query<&Face, With<Selected>>,
    mut rng: ResMut<Rng>,
    language: Res<Language>,
) {
    let held = selected.iter().find_map(|face| if let Face::Known(rank) = *face { Some(rank) } else { None });
    let show =
        |ui: &mut Ui| insight.show(ui, *language, &mut rng, &editor.now.draft, editor.placing.or(held));
    insight.overlay = widgets::side_panel(&mut ui, 262.0, show);
}

fn mark_home(
    ui: Res<RootUi>,
    insight: Res<Insight>,
    editor: Res<Editor>,
    selected: Query<(), With<Selected>>,
    placement: Res<Placement>,
    mut highlights: ResMut<Highlights>,
) {
    let point = |cell| Point::in_home(Seat::South, cell);
    insight.overlay.paint(&ui, |cell| placement.tile(point(cell)));
    let noted = insight.overlay.noted.iter().map(|&cell| (point(cell), Hint::Noted));
    let wrong = editor.now.draft.errors().map(|(cell, _)| (point(cell), Hint::Attack));
    highlights.0 = noted.chain(wrong).filter(|_| selected.is_empty() && editor.placing.is_none()).collect();
}

impl Insight {
    fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        rng: &mut Rng,
        draft: &Draft,
        in_hand: Option<Rank>,
    ) -> Overlay {
        let tabs =
            [(Tab::Advice, "insight-advice"), (Tab::Usage, "insight-usage"), (Tab::Trial, "insight-trial")];
        widgets::choice(ui, &mut self.tab, words::labelled(language, tabs));
        ui.add_space(2.0);
        if self.tried.as_ref().is_some_and(|(layout, _)| draft.finished() != Some(*layout)) {
            (self.running, self.tried) = (None, None);
        }
        let contents = |ui: &mut Ui| match self.tab {
            Tab::Advice => self.advice(ui, language, draft),
            Tab::Usage => self.usage(ui, language, draft, in_hand),
            Tab::Trial => self.trial(ui, language, rng, draft),
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner
    }

    fn advice(&mut self, ui: &mut Ui, language: Language, draft: &Draft) -> Overlay {
        let palette = theme::palette(ui);
        let mut errors: Vec<String> = draft.errors().map(|(_, error)| error.describe(language)).collect();
        errors.sort();
        errors.dedup();
        for error in &errors {
            ui.label(RichText::new(format!("{} {error}", icon::PROHIBIT)).color(palette.danger));
        }
        let advice = if errors.is_empty() { advice::of(draft) } else { Vec::new() };
        if advice.is_empty() && errors.is_empty() {
            widgets::hint(
                ui,
                tr!(language, if draft.finished().is_some() { "advice-none" } else { "advice-later" }),
            );
        }
        self.advice_chosen = self.advice_chosen.min(advice.len().saturating_sub(1));
        for (number, piece) in advice.iter().enumerate() {
            let (sign, key, colour) = match piece.tone {
                Tone::Weakness => (icon::WARNING, "advice-tone-weakness", palette.danger),
                Tone::Note => (icon::LIGHTBULB, "advice-tone-note", palette.accent),
            };
            let edge = if number == self.advice_chosen { palette.text } else { palette.line };
            let card = widgets::card(ui).stroke(Stroke::new(1.0, edge)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(
                    RichText::new(format!("{sign} {}", tr!(language, key)))
                        .font(fonts::bold(12.5))
                        .color(colour),
                );
                ui.label(RichText::new(piece.describe(language)).size(13.5));
                widgets::hint(ui, piece.evidence(language));
            });
            if card.response.contains_pointer()
                && std::mem::replace(&mut self.advice_chosen, number) != number
            {
                ui.request_repaint();
            }
        }
        ui.add_space(4.0);
        widgets::hint(ui, tr!(language, "editor-how"));
        Overlay {
            noted: advice.get(self.advice_chosen).map(|piece| piece.cells.clone()).unwrap_or_default(),
            ..Overlay::default()
        }
    }

    fn usage(&mut self, ui: &mut Ui, language: Language, draft: &Draft, in_hand: Option<Rank>) -> Overlay {
        let shown = in_hand.or(self.rank);
        for row in Rank::ALL.chunks(4) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 12.0;
                ui.add_space(4.0);
                for &rank in row {
                    let tile = widgets::tile(ui, 36.0, Seat::South, Face::Known(rank), language)
                        .interact(Sense::click());
                    if shown == Some(rank) {
                        ui.painter().rect_stroke(
                            tile.rect,
                            8.0,
                            Stroke::new(2.5, theme::palette(ui).accent),
                            StrokeKind::Outside,
                        );
                    }
                    if tile.on_hover_text(rank.describe(language)).clicked() {
                        self.rank = Some(rank).filter(|_| self.rank != Some(rank));
                    }
                }
            });
        }
        ui.add_space(4.0);
        ui.label(match shown {
            Some(rank) => tr!(language, "usage-rank", rank = rank.describe(language)),
            None => tr!(language, "usage-own"),
        });
        widgets::hint(ui, tr!(language, "usage-source"));
        let shares = match shown {
            Some(rank) => {
                let most =
                    Cell::all().map(|cell| placement::share(rank, cell)).fold(f32::MIN_POSITIVE, f32::max);
                let cells = Cell::all().filter(|&cell| Layout::check_placement(rank, cell).is_ok());
                cells
                    .map(|cell| (cell, placement::share(rank, cell)))
                    .map(|(cell, share)| (cell, share, HEAT, share / most))
                    .collect()
            }
            None => {
                draft.pieces().map(|(cell, rank)| (cell, placement::share(rank, cell), HEAT, 0.0)).collect()
            }
        };
        Overlay { shares, ..Overlay::default() }
    }

    fn trial(&mut self, ui: &mut Ui, language: Language, rng: &mut Rng, draft: &Draft) -> Overlay {
        widgets::hint(ui, tr!(language, "trial-about", games = TRIAL_GAMES));
        let latest = Job::finish(&mut self.running).or(self.running.as_ref().map(Job::progress));
        if let (Some((_, report)), Some(latest)) = (&mut self.tried, latest) {
            *report = latest;
        }
        if let Some(job) = &self.running {
            if Button::new(tr!(language, "cancel")).wide().clicked(ui) {
                job.cancel();
            }
            widgets::progress_bar(ui, job.progress().games() as usize, TRIAL_GAMES as usize);
        } else if Button::new(tr!(language, "trial-start"))
            .icon(icon::FLASK)
            .primary()
            .wide()
            .clicked_if(draft.finished().is_some(), ui)
            && let Some(layout) = draft.finished()
        {
            let seed = rng.u64(..);
            let work = move |reporter: &Reporter<Report>| {
                trial::run(layout, TRIAL_GAMES, seed, |report| reporter.report(report.clone()))
            };
            (self.running, self.tried) = (Some(Job::start(ui, work)), Some((layout, Report::default())));
        }
        let Some((_, report)) = self.tried.as_ref().filter(|(_, report)| report.games() > 0) else {
            return Overlay::default();
        };
        score_card(ui, language, report);

        let lost = report.flags_lost.max(1) as f32;
        let legend = |ui: &mut Ui, colour: Color32, key| {
            ui.horizontal_top(|ui| {
                ui.label(RichText::new("■").color(colour));
                widgets::hint(ui, tr!(language, key));
            });
        };
        ui.label(tr!(language, "trial-flags", count = report.flags_lost));
        legend(ui, ATTACK, "trial-attacked");
        legend(ui, HEAT, "trial-entered");
        let share = |cell: Cell| {
            let (attacked, entered) = (report.attacked_from[cell.index()], report.entered_at[cell.index()]);
            let (count, colour) = if attacked > 0 { (attacked, ATTACK) } else { (entered, HEAT) };
            (count > 0).then_some((cell, count as f32 / lost, colour, count as f32 / lost))
        };
        Overlay { shares: Cell::all().filter_map(share).collect(), ..Overlay::default() }
    }
}

fn score_card(ui: &mut Ui, language: Language, report: &Report) {
    let (palette, [low, high]) = (theme::palette(ui), report.interval());
    widgets::card(ui).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            let score = format!("{:.1}% ± {:.1}", report.score() * 100.0, (high - low) * 50.0);
            ui.label(RichText::new(score).font(fonts::bold(24.0)).color(palette.accent));
            let (_, scale) = ui.allocate_space(vec2(ui.available_width(), 14.0));
            let at = |share: f64| scale.left_center().lerp(scale.right_center(), share as f32);
            let painter = ui.painter();
            painter.line_segment([at(0.0), at(1.0)], Stroke::new(2.0, palette.line));
            painter.line_segment([at(low), at(high)], Stroke::new(6.0, palette.accent));
            painter.vline(at(0.5).x, scale.y_range(), Stroke::new(1.0, palette.text));
            widgets::hint(ui, tr!(language, "trial-score", games = report.games()));
        });
    });
}
