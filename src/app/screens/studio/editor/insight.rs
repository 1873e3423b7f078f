//! What the editor says of a draft: advice, how real players deploy, and what the lab finds.

use siguo_layouts::{
    advice,
    advice::{Advice, Tone},
    placement,
};
use siguo_rules::{Cell, Draft, Layout};

use super::{
    draft::Editor,
    lab::{Lab, swap_button},
    overlay::{HEAT, Overlay},
};
use crate::app::{
    art::{Face, Hint},
    board::{Highlights, Placement, Selected},
    prelude::*,
    screens::studio::tab::StudioTab,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Advice,
    Usage,
    Trial,
}

/// Advice, and the swap that mends it.
type Mendable = (Advice, Option<[Cell; 2]>);

#[derive(Resource, Default)]
pub(super) struct Insight {
    tab: Tab,
    overlay: Overlay,
    /// With the draft that it is for.
    advice: (Draft, Vec<Mendable>),
    advice_chosen: usize,
    rank: Option<Rank>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Insight>(Screen::Studio);
    app.add_systems(UiPass, mark_home.in_set(UiSet::Board).run_if(in_state(StudioTab::Editor)));
}

pub(super) fn panel(
    mut ui: ResMut<RootUi>,
    mut insight: ResMut<Insight>,
    mut lab: Lab,
    selected: Query<&Face, With<Selected>>,
    language: Res<Language>,
) {
    let held = selected.iter().find_map(|face| if let Face::Known(rank) = *face { Some(rank) } else { None });
    let (language, draft, in_hand) = (*language, lab.editor.now.draft, lab.editor.placing.or(held));
    let show = |ui: &mut Ui| {
        let tabs =
            [(Tab::Advice, "insight-advice"), (Tab::Usage, "insight-usage"), (Tab::Trial, "insight-trial")];
        widgets::choice(ui, &mut insight.tab, words::labelled(language, tabs));
        ui.add_space(2.0);
        let contents = |ui: &mut Ui| match insight.tab {
            Tab::Advice => insight.advice(ui, language, &mut lab.editor),
            Tab::Usage => insight.usage(ui, language, &draft, in_hand),
            Tab::Trial => lab.show(ui, language),
        };
        widgets::rest("insight").show(ui, contents).inner
    };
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
    fn advice(&mut self, ui: &mut Ui, language: Language, editor: &mut Editor) -> Overlay {
        let palette = theme::palette(ui);
        let draft = editor.now.draft;
        let mut errors: Vec<String> = draft.errors().map(|(_, error)| error.describe(language)).collect();
        errors.sort();
        errors.dedup();
        for error in &errors {
            ui.label(RichText::new(format!("{} {error}", icon::PROHIBIT)).color(palette.danger));
        }
        if self.advice.0 != draft {
            let with_remedy = |advice: Advice| {
                let remedy = draft.finished().and_then(|layout| advice.remedy(layout));
                (advice, remedy)
            };
            let all = advice::of(&draft).into_iter().filter(|_| errors.is_empty());
            self.advice = (draft, all.map(with_remedy).collect());
        }
        let advice = &self.advice.1;
        let mut noted = None;
        if advice.is_empty() && errors.is_empty() {
            widgets::hint(
                ui,
                tr!(language, if draft.finished().is_some() { "advice-none" } else { "advice-later" }),
            );
        }
        self.advice_chosen = self.advice_chosen.min(advice.len().saturating_sub(1));
        for (number, (piece, remedy)) in advice.iter().enumerate() {
            let (sign, key, colour) = match piece.kind.tone() {
                Tone::Warning => (icon::WARNING, "advice-tone-warning", palette.danger),
                Tone::Idea => (icon::LIGHTBULB, "advice-tone-idea", palette.accent),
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
                piece.kind.evidence(language).into_iter().for_each(|text| widgets::hint(ui, text));
                let Some(cells @ [a, b]) = *remedy else { return };
                let button = ui.add(swap_button(&draft, cells, language).small());
                noted = noted.take().or(button.hovered().then(|| cells.to_vec()));
                if button.clicked() {
                    editor.swap(a, b);
                    ui.request_repaint();
                }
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
            noted: noted
                .or(advice.get(self.advice_chosen).map(|(piece, _)| piece.cells.clone()))
                .unwrap_or_default(),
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
}
