//! The tracker: what hidden pieces can be, from one seat's view.

use bevy_egui::egui::{Area, Order};
use siguo_ai::{
    knowledge,
    knowledge::{Beliefs, Memory},
};
use siguo_rules::{Marks, PieceId, Viewer};

use crate::app::{
    art::Face,
    board::{Placement, Playback, Pointed, Selected},
    panels::odds,
    prelude::*,
};

const CARD_WIDTH: f32 = 198.0;
const MOST_CLUES: usize = 5;

/// Only where there is something to track, and in a game only if its table allows it.
#[derive(Resource)]
pub struct Tracker {
    pub viewer: Viewer,
    beliefs: Beliefs,
    memory: Memory,
    /// A mark on each piece that has a sure one.
    pub sure: Marks,
}

#[derive(Resource)]
struct Thinking(Job<Tracker, ()>);

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Viewer, Screen::Drill] {
        let is_shown = in_state(screen).and_then(resource_exists::<Playback>);
        app.add_systems(Update, follow.in_set(AppSet::Entities).run_if(is_shown));
        app.add_systems(OnExit(screen), (remove::<Tracker>, remove::<Thinking>));
    }
    app.add_systems(
        UiPass,
        explain_pointed
            .in_set(UiSet::Dialogs)
            .run_if(resource_exists::<Tracker>.and_then(resource_exists::<Placement>)),
    );
}

/// Thinks on another thread, since it takes longer than a frame should.
fn follow(
    view: Res<Playback>,
    tracker: Option<Res<Tracker>>,
    thinking: Option<Res<Thinking>>,
    screen: Res<State<Screen>>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    if let Some(tracker) =
        thinking.and_then(|job| job.0.take_result()).filter(|tracker| tracker.viewer == view.viewer())
    {
        commands.insert_resource(tracker);
    }
    if view.is_changed() {
        let applies = (view.rules().tracker || *screen != Screen::Play)
            && view.rules().has_layouts()
            && view.viewer() != Viewer::Spectator
            && view.pieces().any(|piece| piece.rank.is_none());
        if !applies || tracker.is_some_and(|tracker| tracker.viewer != view.viewer()) {
            commands.remove_resource::<Tracker>();
            commands.remove_resource::<Thinking>();
        }
        if applies {
            let view = view.view().clone();
            commands.insert_resource(Thinking(Job::start(&ctx, move |_| Tracker::of(&view))));
        }
    }
}

fn explain_pointed(
    ui: Res<RootUi>,
    tracker: Res<Tracker>,
    (pointed, selected): (Res<Pointed>, Query<(), With<Selected>>),
    view: Res<Playback>,
    placement: Res<Placement>,
    screen: Res<State<Screen>>,
    language: Res<Language>,
) {
    // In a replay, the panel that the card would cover is about the selected piece.
    if *screen == Screen::Viewer && !selected.is_empty() {
        return;
    }
    let is_menu_open = ui.memory(|memory| {
        memory.areas().visible_layer_ids().iter().any(|layer| layer.order == Order::Foreground)
    });
    if let Some(piece) =
        pointed.0.and_then(|point| view.piece_at(point)).filter(|piece| piece.rank.is_none() && !is_menu_open)
    {
        tracker.card(&ui, *language, &view, piece.id, placement.area);
    }
}

impl Tracker {
    fn of(view: &View) -> Self {
        let observer = knowledge::Observer::of(view);
        let beliefs = Beliefs::observed(view, &observer);
        let sure = Marks(
            view.pieces().filter_map(|piece| Some((piece.id, beliefs.deduction.mark(piece.id)?))).collect(),
        );
        Self { viewer: view.viewer(), beliefs, memory: observer.memory, sure }
    }

    /// Over the panel, where it covers no piece.
    fn card(&self, ui: &Ui, language: Language, view: &View, id: PieceId, board: Rect) {
        let (pivot, at) = (Align2::LEFT_TOP, board.right_top() + vec2(6.0, 68.0));
        let area =
            Area::new(Id::new(("tracker", id))).order(Order::Tooltip).interactable(false).fade_in(false);
        area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
                ui.set_width(CARD_WIDTH);
                ui.spacing_mut().item_spacing.y = 2.0;
                odds::show(ui, language, &self.beliefs, id, Sense::hover());
                ui.add_space(4.0);
                let clues = self.beliefs.deduction.clues(view, &self.memory, id);
                for clue in &clues[clues.len().saturating_sub(MOST_CLUES)..] {
                    widgets::hint(ui, clue.describe(language));
                }
            });
        });
    }

    /// What each enemy may still have.
    pub fn armies(&self, ui: &mut Ui, language: Language, view: &View, seat: Seat, auto_marks: &mut bool) {
        ScrollArea::vertical().id_salt("tracker").auto_shrink(false).show(ui, |ui| {
            for enemy in view.rules().enemies(seat).iter().filter(|&enemy| view.standing().contains(enemy)) {
                widgets::hint(ui, tr!(language, "tracker-army", seat = enemy.describe(language)));
                Grid::new(enemy).spacing([3.0, 3.0]).min_col_width(48.0).min_row_height(20.0).show(
                    ui,
                    |ui| {
                        for ranks in Rank::ALL.chunks(4) {
                            ranks.iter().for_each(|&rank| self.survivors(ui, language, view, enemy, rank));
                            ui.end_row();
                        }
                    },
                );
            }
            widgets::switch(ui, auto_marks, &tr!(language, "tracker-marks"));
            widgets::hint(ui, tr!(language, "tracker-about"));
        });
    }

    fn survivors(&self, ui: &mut Ui, language: Language, view: &View, seat: Seat, rank: Rank) {
        let (least, most) = self.beliefs.deduction.alive(view, seat, rank).into_inner();
        let count = if least == most { most.to_string() } else { format!("{least}–{most}") };
        let cell = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.multiply_opacity(if most == 0 { 0.25 } else { 1.0 });
            widgets::tile(ui, 19.0, seat, Face::Known(rank), language);
            ui.label(RichText::new(count).size(11.0));
        });
        cell.response.on_hover_text(rank.describe(language));
    }
}
