//! The computer's review beside a replay: winning chances, turning points and doubtful moves.

use bevy_egui::egui::Response;
use egui_plot::{HLine, Line, MarkerShape, Points};

use super::{graph, play_on::PlayOn, transport::Transport};
use crate::{
    app::{
        art::Arrow,
        board::{Arrows, Playback},
        prelude::*,
        states::ViewedGame,
    },
    replays::{
        Perspective, Timeline,
        review::{Doubt, Review},
    },
    rules::Event,
};

#[derive(Resource, Default)]
pub(super) struct ReviewTab {
    /// It is shown in place of the moves.
    pub is_open: bool,
    job: Option<Job<Option<Review>>>,
    review: Option<Review>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<ReviewTab>(Screen::Viewer);
    app.add_systems(Update, follow.in_set(AppSet::Follow).run_if(in_state(Screen::Viewer)));
}

/// Takes the review when it is done, and shows the better move where one was doubtful.
fn follow(
    mut tab: ResMut<ReviewTab>,
    transport: Res<Transport>,
    view: Res<Playback>,
    mut arrows: ResMut<Arrows>,
) {
    if let Some(review) = Job::finish(&mut tab.job) {
        tab.review = review;
    }
    let mut doubts =
        tab.review.iter().filter(|_| tab.is_open && view.is_idle()).flat_map(|review| &review.doubts);
    let better = doubts.find(|doubt| doubt.step == transport.step).map(|doubt| doubt.better.step);
    Arrows::show(&mut arrows, Arrow::Better, better.map(|step| (step, view.occupancy().all())));
}

fn start(In(seat): In<Seat>, mut tab: ResMut<ReviewTab>, viewed: Res<ViewedGame>, ctx: Res<UiContext>) {
    let record = viewed.game.record.clone();
    tab.job = Some(Job::start(&ctx, move |reporter| {
        Review::of(&Timeline::new(&record), seat, |done, total| reporter.report((done, total)))
    }));
}

impl ReviewTab {
    /// Once there is a review: the step that was clicked, if one was.
    pub fn graph(&self, ui: &mut Ui, language: Language, current: usize) -> Option<Option<usize>> {
        let (review, palette) = (self.review.as_ref().filter(|_| self.is_open)?, theme::palette(ui));
        let at = |step: usize| [step as f64, f64::from(review.chances[step])];
        let chance = (review.chances[current] * 100.0).round();
        let about = tr!(language, "review-graph", seat = review.seat.describe(language), percent = chance);
        Some(graph::seeking_plot(ui, current, about, |plot| {
            let colour = lacquer(review.seat).0.lerp_to_gamma(palette.text, 0.15);
            let turns: Vec<_> = review.turning_points.iter().map(|point| at(point.step)).collect();
            let doubts: Vec<_> = review.doubts.iter().map(|doubt| [doubt.step as f64, -0.07]).collect();
            plot.hline(HLine::new("", 0.5).color(palette.line));
            let chances: Vec<_> = (0..review.chances.len()).map(at).collect();
            plot.line(Line::new("", chances).color(colour).width(1.5).fill(0.5));
            plot.points(Points::new("", turns).radius(3.0).color(palette.text));
            plot.points(Points::new("", doubts).shape(MarkerShape::Up).radius(4.0).color(palette.accent));
        }))
    }

    /// The seat at the bottom of the board is the one that is reviewed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        transport: &mut Transport,
        bottom: &mut Seat,
        may_play_on: bool,
        commands: &mut Commands,
    ) {
        if let Some((done, total)) = self.job.as_ref().map(Job::progress) {
            widgets::hint(ui, tr!(language, "review-running"));
            widgets::progress_bar(ui, done, total);
            self.job.take_if(|_| Button::new(tr!(language, "cancel")).wide().clicked(ui));
            return;
        }
        let button = Button::new(tr!(language, "review-start", seat = bottom.describe(language)))
            .icon(icon::CHART_LINE);
        if self.review.as_ref().is_none_or(|review| review.seat != *bottom)
            && button.primary().wide().clicked(ui)
        {
            commands.run_system_cached_with(start, *bottom);
        }
        let Some(review) = &self.review else { return widgets::hint(ui, tr!(language, "review-about")) };
        ScrollArea::vertical().id_salt("review").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let key = if review.doubts.is_empty() { "review-no-doubts" } else { "review-doubts" };
            widgets::hint(ui, tr!(language, key, seat = review.seat.describe(language)));
            for &Doubt { step, better, cost, .. } in &review.doubts {
                if row(
                    ui,
                    &format!("{}?", numbered(transport, transport.timeline.moves_at(step) + 1, language)),
                    -cost,
                    step == transport.step,
                )
                .clicked()
                {
                    transport.seek(step);
                    (transport.perspective, *bottom) = (Perspective::Seat(review.seat), review.seat);
                }
                if step == transport.step {
                    widgets::hint(
                        ui,
                        tr!(
                            language,
                            "review-better",
                            step = words::step(
                                better.step,
                                &transport.timeline.knowledge(step, review.seat),
                                language
                            ),
                            reason = better.reason.describe(language)
                        ),
                    );
                    if Button::new(tr!(language, "review-again"))
                        .icon(icon::ARROW_COUNTER_CLOCKWISE)
                        .wide()
                        .clicked_if(may_play_on, ui)
                    {
                        commands.insert_resource(PlayOn::at(review.seat));
                    }
                }
            }
            ui.add_space(4.0);
            turning_points(ui, language, review, transport);
        });
    }
}

fn numbered(transport: &Transport, number: u32, language: Language) -> String {
    let played = &transport.whole.moves()[number as usize - 1];
    format!("{number}. {}", words::sentence(played, &transport.whole, language))
}

fn turning_points(ui: &mut Ui, language: Language, review: &Review, transport: &mut Transport) {
    widgets::hint(
        ui,
        tr!(language, if review.turning_points.is_empty() { "review-no-turns" } else { "review-turns" }),
    );
    for point in &review.turning_points {
        let what = transport.timeline.events_after(point.step - 1).iter().find_map(|event| match *event {
            Event::Moved { .. } => {
                Some(numbered(transport, transport.timeline.moves_at(point.step), language))
            }
            other => words::remark(&other, &transport.whole, language),
        });
        let text = what.unwrap_or_default();
        if row(ui, &text, point.swing, point.step == transport.step).clicked() {
            transport.seek(point.step);
        }
    }
}

fn row(ui: &mut Ui, text: &str, change: f32, is_current: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    let (palette, room) = (theme::palette(ui), rect.shrink2(vec2(10.0, 0.0)));
    widgets::paint_row(ui, &response, is_current);
    let left = Rect::from_min_max(room.min, room.max - vec2(48.0, 0.0));
    widgets::paint_line(ui, left, Align2::LEFT_CENTER, text, fonts::text(13.0), palette.text);
    let colour = if change > 0.0 { palette.good } else { palette.danger };
    let change = format!("{:+.0}%", change * 100.0);
    widgets::paint_line(ui, room, Align2::RIGHT_CENTER, &change, fonts::text(13.0), colour);
    response
}
