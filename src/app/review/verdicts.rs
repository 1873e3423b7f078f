//! The computer's review beside a replay: winning chances, turning points and doubtful moves.

use bevy_egui::egui::{Align2, Rect, Response, ScrollArea, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use egui_plot::{HLine, Line, MarkerShape, Points};

use super::{graph, transport::Transport};
use crate::{
    app::{
        Desk,
        job::Job,
        theme::{self, fonts, lacquer},
        widgets::{self, Button},
    },
    host::{
        Timeline,
        review::{Doubt, Review},
    },
    language::{Describe, Language},
    rules::{Event, Record, Seat},
    tr,
};

#[derive(Default)]
pub struct Verdicts {
    job: Option<Job<Option<Review>>>,
    review: Option<Review>,
}

pub enum Choice {
    Step(usize),
    /// To be seen as this seat saw it.
    Doubt(usize, Seat),
    TryAgain(Seat),
}

impl Verdicts {
    pub fn poll(&mut self) {
        if let Some(review) = Job::finish(&mut self.job) {
            self.review = review;
        }
    }

    pub fn doubt_at(&self, step: usize) -> Option<&Doubt> {
        self.review.as_ref()?.doubts.iter().find(|doubt| doubt.step == step)
    }

    /// Once there is a review: the step that was clicked, if one was.
    pub fn graph(&self, ui: &mut Ui, language: Language, current: usize) -> Option<Option<usize>> {
        let (review, palette) = (self.review.as_ref()?, theme::palette(ui));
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

    /// `seat` is the one at the bottom of the board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        record: &Record,
        transport: &Transport,
        seat: Seat,
    ) -> Option<Choice> {
        let language = desk.language;
        if let Some(job) = &self.job {
            let (done, total) = job.progress();
            widgets::hint(ui, tr!(language, "review-running"));
            widgets::progress_bar(ui, done, total);
            self.job.take_if(|_| Button::new(tr!(language, "cancel")).wide().clicked(ui));
            return None;
        }
        if self.review.as_ref().is_none_or(|review| review.seat != seat) {
            let label = tr!(language, "review-start", seat = seat.describe(language));
            if Button::new(label).icon(icon::CHART_LINE).primary().wide().clicked(ui) {
                let timeline = Timeline::new(record);
                self.job = Some(Job::start(desk, move |reporter| {
                    Review::of(&timeline, seat, |done, total| reporter.report((done, total)))
                }));
            }
        }
        let Some(review) = &self.review else {
            widgets::hint(ui, tr!(language, "review-about"));
            return None;
        };
        let list = ScrollArea::vertical().id_salt("verdicts").auto_shrink(false).min_scrolled_height(0.0);
        list.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let doubt = doubts(ui, language, review, transport);
            ui.add_space(4.0);
            turning_points(ui, language, review, transport).or(doubt)
        })
        .inner
    }
}

fn doubts(ui: &mut Ui, language: Language, review: &Review, transport: &Transport) -> Option<Choice> {
    let key = if review.doubts.is_empty() { "review-no-doubts" } else { "review-doubts" };
    widgets::hint(ui, tr!(language, key, seat = review.seat.describe(language)));
    let mut choice = None;
    for &Doubt { step, made, better, cost } in &review.doubts {
        let text = format!("{}. {made}?", transport.timeline.moves_at(step) + 1);
        if row(ui, &text, -cost, step == transport.step).clicked() {
            choice = Some(Choice::Doubt(step, review.seat));
        }
        if step == transport.step {
            let reason = better.reason.describe(language);
            widgets::hint(
                ui,
                tr!(language, "review-better", step = better.step.to_string(), reason = reason),
            );
            if Button::new(tr!(language, "review-again"))
                .icon(icon::ARROW_COUNTER_CLOCKWISE)
                .wide()
                .clicked(ui)
            {
                choice = Some(Choice::TryAgain(review.seat));
            }
        }
    }
    choice
}

fn turning_points(ui: &mut Ui, language: Language, review: &Review, transport: &Transport) -> Option<Choice> {
    widgets::hint(
        ui,
        tr!(language, if review.turning_points.is_empty() { "review-no-turns" } else { "review-turns" }),
    );
    let mut choice = None;
    for point in &review.turning_points {
        let what = transport.timeline.events_after(point.step - 1).iter().find_map(|event| match *event {
            Event::Moved { seat, step, .. } => Some(format!("{} {step}", seat.describe(language))),
            other => other.remark(language),
        });
        let text = format!("{}. {}", transport.timeline.moves_at(point.step), what.unwrap_or_default());
        if row(ui, &text, point.swing, point.step == transport.step).clicked() {
            choice = Some(Choice::Step(point.step));
        }
    }
    choice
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
