//! The coach's review beside a replay: winning chances, turning points, mistakes and heavy losses.

use bevy_egui::egui::Align;
use egui_plot::{Line, MarkerShape, Points};
use siguo_replays::{
    Perspective, review,
    review::{Coach, TurningPoint},
    study::{Finding, Place, Play},
};
use siguo_rules::{Move, Rules};

use super::{
    graph,
    mode::{Mode, Tab},
    play_on::PlayOn,
    study::Studied,
    transport::Transport,
};
use crate::app::{
    art::Arrow,
    board::{Arrows, BottomSeat, Playback},
    job::Reporter,
    prelude::*,
    states::{Exercise, Exercises},
};

/// The findings so far, and how many moves are done, of how many.
type Progress = (Vec<Finding>, usize, usize);

/// Of the seat at the bottom of the board.
#[derive(Resource, Default)]
pub(super) struct Review {
    seat: Option<Seat>,
    running: Option<Job<Option<Vec<Finding>>, Progress>>,
    pub findings: Vec<Finding>,
    charting: Option<Job<Chart, ()>>,
    chart: Option<Chart>,
}

struct Chart {
    chances: Vec<f32>,
    turning_points: Vec<TurningPoint>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Review>(Screen::Viewer);
    app.add_systems(Update, follow.in_set(AppSet::Follow).run_if(in_state(Screen::Viewer)));
    app.add_systems(
        Update,
        show_moves
            .in_set(AppSet::Effects)
            .run_if(in_state(Mode::Replay).and_then(resource_exists::<Playback>)),
    );
}

fn follow(mut review: ResMut<Review>, mut studied: Studied, bottom: Res<BottomSeat>, ctx: Res<UiContext>) {
    let seat = **bottom;
    if review.seat != Some(seat) {
        let game = &studied.transport.game;
        let kept =
            studied.study().findings.iter().filter(|finding| finding.seat == seat && finding.fits(game));
        *review = Review { seat: Some(seat), findings: kept.cloned().collect(), ..default() };
    }
    if let Some(Some(findings)) = Job::finish(&mut review.running) {
        studied.change(|study| study.keep_review(seat, findings.iter().cloned()));
        review.findings = findings;
    }
    if let Some((findings, ..)) = review.running.as_ref().map(Job::progress) {
        review.findings = findings;
    }
    let is_wanted = review.running.is_some() || studied.study().reviewed.contains(&seat);
    if is_wanted && review.chart.is_none() && review.charting.is_none() {
        let timeline = studied.transport.game.clone();
        review.charting = Some(Job::start(&ctx, move |_| {
            let chances = review::chances(&timeline, seat);
            Chart { turning_points: review::turning_points(&timeline, seat, &chances), chances }
        }));
    }
    review.chart = Job::finish(&mut review.charting).or(review.chart.take());
}

/// The move that was made, and the better one.
fn show_moves(
    review: Res<Review>,
    tab: Res<Tab>,
    transport: Res<Transport>,
    view: Res<Playback>,
    mut arrows: ResMut<Arrows>,
) {
    let is_shown = |finding: &&Finding| {
        *tab == Tab::Review && view.is_idle() && transport.place() == Place::Game(finding.step)
    };
    let finding = review.findings.iter().find(is_shown);
    let arrow = |step: Option<Move>| step.map(|step| (step, view.occupancy().all()));
    Arrows::show(
        &mut arrows,
        Arrow::Better,
        arrow(finding.and_then(|finding| Some(finding.doubt()?.better[0]))),
    );
    Arrows::show(
        &mut arrows,
        Arrow::Played,
        arrow(finding.and_then(|finding| Some(transport.game.move_after(finding.step)?.1))),
    );
}

impl Review {
    /// Once there is a review: the step that was clicked, if one was.
    pub fn graph(
        &self,
        ui: &mut Ui,
        language: Language,
        rules: &Rules,
        current: usize,
    ) -> Option<Option<usize>> {
        let (chart, seat, palette) = (self.chart.as_ref()?, self.seat?, theme::palette(ui));
        let at = |step: usize| [step as f64, f64::from(chart.chances[step])];
        let side = Vec::from_iter(rules.side(seat).iter().map(|own| tr!(language, &format!("colour-{own}"))));
        let side = side.join(if language == Language::Zh { "" } else { "+" });
        let now =
            tr!(language, "review-graph", side = side, percent = (chart.chances[current] * 100.0).round());
        ui.horizontal(|ui| {
            ui.label(RichText::new(siguo_language::moves::capitalised(now)).font(fonts::bold(12.0)));
            let legend = RichText::new(tr!(language, "review-legend")).size(11.0).color(palette.muted);
            widgets::from_the_right(ui, |ui| ui.label(legend));
        });
        let about = tr!(language, "review-graph-about");
        Some(graph::seeking_plot(ui, [current, chart.chances.len()], about, |plot| {
            let colour = lacquer(seat).0.lerp_to_gamma(palette.text, 0.15);
            let turns: Vec<_> = chart.turning_points.iter().map(|point| at(point.step)).collect();
            let doubts = self.findings.iter().filter(|finding| finding.doubt().is_some());
            plot.line(
                Line::new("", Vec::from_iter((0..chart.chances.len()).map(at)))
                    .color(colour)
                    .width(1.5)
                    .fill(0.5),
            );
            plot.points(Points::new("", turns).radius(3.0).color(palette.text));
            let doubts = Vec::from_iter(doubts.map(|doubt| [doubt.step as f64, -0.07]));
            plot.points(Points::new("", doubts).shape(MarkerShape::Up).radius(4.0).color(palette.accent));
        }))
    }

    fn start(&mut self, ui: &Ui, studied: &Studied, seat: Seat) {
        let timeline = studied.transport.game.clone();
        self.running = Some(Job::start(ui, move |reporter: &Reporter<Progress>| {
            Coach::default().review(&timeline, seat, |findings, done, total| {
                reporter.report((findings.to_vec(), done, total))
            })
        }));
    }

    pub fn show(&mut self, ui: &mut Ui, studied: &mut Studied, may_play_on: bool) {
        let (Some(seat), language) = (self.seat, *studied.language) else { return };
        let (name, has_doubts) =
            (seat.describe(language), self.findings.iter().any(|finding| finding.doubt().is_some()));
        if let Some((_, done, total)) = self.running.as_ref().map(Job::progress) {
            widgets::share_bar(ui, done as f32 / total.max(1) as f32);
            if Button::new(tr!(language, "review-cancel")).wide().clicked(ui) {
                self.seat = None;
            }
        } else if !studied.study().reviewed.contains(&seat) {
            let button = Button::new(tr!(language, "review-start", seat = name)).icon(icon::CHART_LINE);
            if button.primary().wide().clicked(ui) {
                self.start(ui, studied, seat);
            }
            return widgets::hint(ui, tr!(language, "review-about"));
        } else {
            ui.horizontal(|ui| {
                if Button::tool(language, "review-anew", icon::ARROW_CLOCKWISE).clicked(ui) {
                    self.start(ui, studied, seat);
                }
                let button = Button::new(tr!(language, "drill")).icon(icon::GRADUATION_CAP).wide();
                if button.clicked_if(self.findings.iter().any(Finding::is_exercise), ui) {
                    drill(studied, seat);
                }
            });
        }
        widgets::rest("review").show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let key = if has_doubts || self.running.is_some() { "review-doubts" } else { "review-no-doubts" };
            widgets::hint(ui, tr!(language, key, seat = name));
            self.findings.iter().for_each(|finding| show_finding(ui, studied, finding, may_play_on));
            ui.add_space(4.0);
            self.chart.iter().for_each(|chart| chart.turning_points(ui, studied));
        });
    }
}

fn drill(studied: &mut Studied, seat: Seat) {
    let mut all = Exercise::all_in(studied.viewed.id.as_ref(), &studied.viewed.game);
    all.retain(|exercise| exercise.finding.seat == seat);
    let Some(first) = all.first() else { return };
    // The viewer opens there afterwards.
    studied.viewed.step = first.finding.step;
    studied.commands.insert_resource(Exercises { all, back_to: Screen::Viewer });
    studied.commands.set_state(Screen::Drill);
}

/// A finding's label, with its colour.
pub(super) fn mark(ui: &Ui, finding: &Finding, language: Language) -> (String, Color32) {
    let palette = theme::palette(ui);
    (finding.label(language), if finding.doubt().is_some() { palette.danger } else { palette.muted })
}

/// The move that leads to a step.
fn numbered(studied: &Studied, step: usize, perspective: Perspective) -> String {
    let view = studied.transport.game.view(step, perspective);
    let sentence = view.moves().last().map(|played| words::sentence(played, &view, *studied.language));
    format!("{}. {}", view.moves().len(), sentence.unwrap_or_default())
}

fn show_finding(ui: &mut Ui, studied: &mut Studied, finding: &Finding, may_play_on: bool) {
    let language = *studied.language;
    let Finding { seat, step, .. } = *finding;
    let (end, colour) = mark(ui, finding, language);
    let is_current = studied.transport.game_step() == step;
    let row = widgets::list_row(
        ui,
        &numbered(studied, step + 1, Perspective::Seat(seat)),
        (&end, colour),
        is_current,
    );
    if row.clicked() {
        studied.go_to(Place::Game(step));
        studied.transport.perspective = Perspective::Seat(seat);
    }
    if !is_current {
        return;
    }
    // However it has become the current one, it comes into view.
    let (id, frame) = (Id::new(("current finding", step)), ui.ctx().cumulative_frame_nr());
    if ui.data(|data| data.get_temp::<u64>(id)).is_none_or(|last| last + 1 < frame) {
        row.scroll_to_me(Some(Align::Min));
    }
    ui.data_mut(|data| data.insert_temp(id, frame));
    let game = &studied.transport.game;
    let reason = finding.reason(game, language).unwrap_or_else(|| tr!(language, "review-unexplained"));
    ui.label(RichText::new(reason).size(13.0));
    let Some((doubt, better)) = finding.doubt().zip(finding.better(game, language)) else { return };
    ui.label(
        RichText::new(tr!(language, "review-better", step = better))
            .size(13.0)
            .color(theme::palette(ui).good),
    );
    ui.columns_const(|[left, right]| {
        for (ui, key, moves) in
            [(left, "review-better-line", &doubt.better), (right, "review-refutation", &doubt.refutation)]
        {
            if Button::new(tr!(language, key)).wide().clicked(ui) {
                studied
                    .commands
                    .run_system_cached_with(play_line, (step, doubt.guess.clone(), moves.clone(), key));
            }
        }
    });
    if doubt.guess.is_some() {
        widgets::hint(ui, tr!(language, "review-guess"));
    }
    if Button::new(tr!(language, "review-again")).icon(icon::SWORD).wide().clicked_if(may_play_on, ui) {
        studied.go_to(Place::Game(step));
        studied.commands.insert_resource(PlayOn::at(seat));
    }
}

impl Chart {
    fn turning_points(&self, ui: &mut Ui, studied: &mut Studied) {
        let (language, palette) = (*studied.language, theme::palette(ui));
        widgets::hint(
            ui,
            tr!(language, if self.turning_points.is_empty() { "review-no-turns" } else { "review-turns" }),
        );
        for point in &self.turning_points {
            let end = point
                .swing
                .map_or(icon::FLAG.into(), |swing| format!("{:+.0}%", swing * 100.0).replace('-', "−"));
            let (colour, place) =
                (if point.is_good { palette.good } else { palette.danger }, Place::Game(point.step));
            if widgets::list_row(
                ui,
                &numbered(studied, point.step, Perspective::FaceUp),
                (&end, colour),
                studied.transport.place() == place,
            )
            .clicked()
            {
                studied.go_to(place);
            }
        }
    }
}

/// Keeps one of the coach's lines as a variation with the name of this key, and plays it face up.
fn play_line(
    In((step, guess, moves, key)): In<(usize, Option<Play>, Vec<Move>, &'static str)>,
    mut studied: Studied,
    now: Res<Now>,
    ctx: Res<UiContext>,
) {
    let first_move = usize::from(guess.is_some());
    let Some(places) =
        studied.add(Place::Game(step), guess.into_iter().chain(moves.into_iter().map(Play::Move)))
    else {
        return;
    };
    let (Place::Node(head), name) = (places[first_move], tr!(studied.language, key)) else { return };
    studied.change(|study| {
        study.variations.get_mut(head).filter(|node| node.name.is_empty()).map(|node| node.name = name)
    });
    studied.go_to(places[places.len() - 1]);
    let transport = &mut studied.transport;
    transport.perspective = Perspective::FaceUp;
    transport.seek(if first_move == 0 { step } else { 0 });
    transport.play_from_here(**now);
    ctx.request_repaint();
}
