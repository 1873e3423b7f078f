//! The layout lab: a trial of the draft, what it shows, and swaps that improve it.

use std::{cmp::Ordering, collections::HashMap};

use siguo_arena::trial::{Report, Trial, swaps, swaps::Swap};
use siguo_layouts::{LabScore, SavedLayout, library};
use siguo_rules::{Cell, Draft, Layout};

use super::{
    draft::Editor,
    overlay::{ATTACK, HEAT, Overlay},
};
use crate::app::{job::Reporter, prelude::*, random::Rng, screens::studio::my_layouts::MyLayouts};

const TRIAL_GAMES: u32 = 1000;
/// For each swap that is looked at.
const SWAP_GAMES: u32 = 250;
const ROUTES_SHOWN: usize = 5;

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Routes,
    Fates,
    Swaps,
}

#[derive(Resource, Default)]
struct Choices {
    against: Option<Layout>,
    part: Part,
    /// Of the rows of that part.
    row: usize,
}

/// A layout, and the one rival that it is tried against, if any.
type Subject = (Layout, Option<Layout>);

/// What the lab has found for each layout that has been in the editor, so that an undo brings it back.
#[derive(Resource, Default)]
pub(super) struct Notebook(HashMap<Subject, (Report, Option<Vec<Swap>>)>);

impl Notebook {
    /// Only a whole trial against the usual field counts.
    pub fn score(&self, layout: Layout) -> Option<LabScore> {
        self.0
            .get(&(layout, None))
            .map(|(report, _)| report.lab_score())
            .filter(|lab| lab.games >= TRIAL_GAMES)
    }
}

/// All of it is about one layout and one rival.
#[derive(Resource, Default)]
struct Findings {
    subject: Option<Subject>,
    trying: Option<Job<Report, Report>>,
    report: Report,
    seeking: Option<Job<Option<Vec<Swap>>>>,
    swaps: Option<Vec<Swap>>,
}

#[derive(SystemParam)]
pub(super) struct Lab<'w> {
    pub editor: ResMut<'w, Editor>,
    choices: ResMut<'w, Choices>,
    findings: ResMut<'w, Findings>,
    layouts: Res<'w, MyLayouts>,
    rng: ResMut<'w, Rng>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notebook>();
    app.scope_resource::<Choices>(Screen::Studio).scope_resource::<Findings>(Screen::Studio);
    app.add_systems(Update, follow.in_set(AppSet::Follow).run_if(in_state(Screen::Studio)));
}

fn follow(
    mut findings: ResMut<Findings>,
    mut notebook: ResMut<Notebook>,
    mut layouts: ResMut<MyLayouts>,
    choices: Res<Choices>,
    editor: Res<Editor>,
    saver: Res<Saver>,
    ctx: Res<UiContext>,
) {
    let subject = editor.now.draft.finished().map(|layout| (layout, choices.against));
    if findings.subject != subject {
        let (report, swaps) =
            subject.and_then(|subject| notebook.0.get(&subject).cloned()).unwrap_or_default();
        *findings = Findings { subject, report, swaps, ..default() };
        ctx.request_repaint();
    }
    let (report, swaps) = (Job::finish(&mut findings.trying), Job::finish(&mut findings.seeking));
    let has_news = report.is_some() || swaps.is_some();
    if let Some(report) = report.or(findings.trying.as_ref().map(Job::progress)) {
        findings.report = report;
    }
    findings.swaps = swaps.unwrap_or(findings.swaps.take());
    let Some(subject @ (layout, _)) = subject.filter(|_| has_news) else { return };
    notebook.0.insert(subject, (findings.report.clone(), findings.swaps.clone()));
    let Some(lab) = notebook.score(layout) else { return };
    for item in Vec::from_iter(layouts.items().iter().filter(|item| item.saved.layout == layout).cloned()) {
        layouts.change(&item.id, &SavedLayout { lab: Some(lab), ..item.saved }, &saver);
    }
}

pub(super) fn swap_button(draft: &Draft, cells: [Cell; 2], language: Language) -> Button {
    let [first, second] = cells.map(|cell| draft.at(cell).map(|rank| language.rank_name(rank)));
    Button::new(tr!(language, "swap-make", first = first, second = second)).icon(icon::SWAP).wide()
}

impl Lab<'_> {
    pub fn show(&mut self, ui: &mut Ui, language: Language) -> Overlay {
        let mine = self.layouts.items().iter().map(|item| (item.saved.layout, item.saved.name.clone()));
        let rivals = mine.chain(library::all().iter().map(|entry| (entry.layout, entry.name(language))));
        let rivals = [(None, tr!(language, "trial-field"))]
            .into_iter()
            .chain(rivals.map(|(layout, name)| (Some(layout), name)));
        if widgets::drop_down(ui, "against", ui.available_width(), &mut self.choices.against, rivals) {
            ui.request_repaint();
        }
        self.start_or_stop(ui, language);
        let Some((layout, _)) = self.findings.subject.filter(|_| self.findings.report.games() > 0) else {
            let layout = self.findings.subject.map(|(layout, _)| layout);
            let earlier = self
                .layouts
                .items()
                .iter()
                .find_map(|item| item.saved.lab.filter(|_| Some(item.saved.layout) == layout));
            earlier.into_iter().for_each(|lab| _ = ui.label(lab.describe(language)));
            widgets::hint(ui, tr!(language, "trial-about", games = TRIAL_GAMES));
            return Overlay::default();
        };
        score_card(ui, language, &self.findings.report);
        let parts =
            [(Part::Routes, "trial-routes"), (Part::Fates, "trial-fates"), (Part::Swaps, "trial-swaps")];
        if widgets::choice(ui, &mut self.choices.part, words::labelled(language, parts)) {
            self.choices.row = 0;
        }
        match self.choices.part {
            Part::Routes => self.routes(ui, language),
            Part::Fates => self.fates(ui, language, layout),
            Part::Swaps => self.swaps(ui, language),
        }
    }

    fn start_or_stop(&mut self, ui: &mut Ui, language: Language) {
        let Findings { subject, trying, report, seeking, .. } = &mut *self.findings;
        if let Some(job) = trying {
            if Button::new(tr!(language, "cancel")).wide().clicked(ui) {
                job.cancel();
            }
            return widgets::share_bar(ui, report.games() as f32 / TRIAL_GAMES as f32);
        }
        let button =
            Button::new(tr!(language, "trial-start")).icon(icon::FLASK).lit(report.games() == 0).wide();
        if let (true, Some((layout, against))) =
            (button.clicked_if(subject.is_some() && seeking.is_none(), ui), *subject)
        {
            let trial = Trial { against, ..Trial::of(layout, TRIAL_GAMES, self.rng.u64(..)) };
            *trying = Some(Job::start(ui, move |reporter: &Reporter<Report>| {
                trial.run(|report| reporter.report(report.clone()))
            }));
        }
    }

    /// A row of the part, which pointing at chooses.
    fn row(choices: &mut Choices, ui: &mut Ui, number: usize, text: &str, share: f32) {
        let end = format!("{:.0}%", share * 100.0);
        if widgets::list_row(ui, text, (&end, theme::palette(ui).muted), choices.row == number).hovered()
            && choices.row != number
        {
            choices.row = number;
            ui.request_repaint();
        }
    }

    fn routes(&mut self, ui: &mut Ui, language: Language) -> Overlay {
        let (report, routes) = (&self.findings.report, self.findings.report.routes());
        widgets::hint(ui, tr!(language, "trial-flags", count = report.flags_lost));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, route) in routes.iter().take(ROUTES_SHOWN).enumerate() {
            let (gate, [.., door, flag]) = (route.cells[0], &route.cells[..]) else { continue };
            let side = |order: Ordering| ["left", "middle", "right"][(order as i8 + 1) as usize];
            let gate = tr!(language, &format!("trial-gate-{}", side(gate.column().cmp(&2))));
            let text = tr!(
                language,
                &format!("trial-door-{}", side(door.column().cmp(&flag.column()))),
                gate = gate
            );
            Self::row(&mut self.choices, ui, number, &text, route.games as f32 / report.flags_lost as f32);
        }
        let mut doors = [0.0; Cell::COUNT];
        routes.iter().for_each(|route| {
            doors[route.cells[route.cells.len() - 2].index()] += route.games as f32 / report.flags_lost as f32
        });
        let shares = Cell::all()
            .zip(doors)
            .filter(|&(_, share)| share > 0.0)
            .map(|(cell, share)| (cell, share, ATTACK, share));
        Overlay {
            shares: shares.collect(),
            route: routes.get(self.choices.row).map(|route| route.cells.clone()).unwrap_or_default(),
            ..default()
        }
    }

    fn fates(&mut self, ui: &mut Ui, language: Language, layout: Layout) -> Overlay {
        let (report, mut pieces) = (&self.findings.report, Vec::from_iter(layout.pieces()));
        pieces.sort_by_key(|&(_, rank)| rank);
        let falls = |cell: Cell| report.fates[cell.index()].falls as f32 / report.games() as f32;
        let (cell, _) = pieces[self.choices.row];
        ui.scope(|ui| {
            ui.set_min_height(52.0);
            widgets::hint(ui, report.fates[cell.index()].describe(report.games(), language));
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::rest("fates").show(ui, |ui| {
            for (number, &(cell, rank)) in pieces.iter().enumerate() {
                Self::row(&mut self.choices, ui, number, &rank.describe(language), falls(cell));
            }
        });
        Overlay {
            noted: vec![cell],
            shares: pieces.iter().map(|&(cell, _)| (cell, falls(cell), HEAT, 0.0)).collect(),
            ..default()
        }
    }

    fn swaps(&mut self, ui: &mut Ui, language: Language) -> Overlay {
        let Findings { subject: Some((layout, against)), trying, seeking, swaps, .. } = &mut *self.findings
        else {
            return default();
        };
        let (layout, against, mut overlay) = (*layout, *against, Overlay::default());
        if let Some((done, total)) = seeking.as_ref().map(Job::progress) {
            widgets::progress_bar(ui, done, total);
            seeking.take_if(|_| Button::new(tr!(language, "cancel")).wide().clicked(ui));
            return overlay;
        }
        for (number, &Swap { cells: [a, b], gain, margin }) in swaps.iter().flatten().enumerate() {
            let card = widgets::card(ui).show(ui, |ui| {
                widgets::hint(
                    ui,
                    tr!(
                        language,
                        "swap-gain",
                        gain = (gain * 100.0).round(),
                        margin = (margin * 100.0).round()
                    ),
                );
                swap_button(&layout.into(), [a, b], language).primary().clicked(ui)
            });
            if number == 0 || card.response.contains_pointer() {
                overlay.noted = vec![a, b];
            }
            if card.inner {
                self.editor.swap(a, b);
                ui.request_repaint();
            }
        }
        if swaps.as_ref().is_none_or(Vec::is_empty) {
            widgets::hint(ui, tr!(language, if swaps.is_some() { "swap-none" } else { "swap-about" }));
            if Button::new(tr!(language, "swap-seek"))
                .icon(icon::MAGNIFYING_GLASS)
                .wide()
                .clicked_if(trying.is_none(), ui)
            {
                let seed = self.rng.u64(..);
                *seeking = Some(Job::start(ui, move |reporter| {
                    swaps::suggest(layout, against, SWAP_GAMES, seed, |done, total| {
                        reporter.report((done as usize, total as usize))
                    })
                }));
            }
        }
        overlay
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
