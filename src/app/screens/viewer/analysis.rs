//! The computer's best moves as it thinks, and what changes if a hidden piece is supposed to have some rank.

use siguo_ai::{
    analysis,
    analysis::Opinion,
    knowledge::{Beliefs, Deduction, Memory},
};
use siguo_replays::{Perspective, study::Place};
use siguo_rules::{Mark, Marks, Move, Occupancy, PieceId, Viewer};

use super::{
    mode::{Mode, Tab},
    transport::Transport,
};
use crate::app::{
    art::Arrow,
    board::{Arrows, Playback, ShownMarks, Suggestion},
    panels::odds,
    prelude::*,
    tracker::Tracker,
};

#[derive(Resource, Default)]
pub(super) struct Analysis {
    is_on: bool,
    supposed: Vec<(PieceId, Rank)>,
    /// They last only as long as these eyes.
    supposed_by: Option<Perspective>,
    case: Option<Case>,
}

#[derive(PartialEq)]
struct Question {
    place: Place,
    /// A place can lead to another position, once its variation has been deleted.
    pieces: Occupancy,
    perspective: Perspective,
    supposed: Vec<(PieceId, Rank)>,
    is_on: bool,
}

struct Case {
    question: Question,
    /// With those of the supposed ranks that fit what it knows.
    view: View,
    /// `None` when nothing is hidden.
    beliefs: Option<Beliefs>,
    thinking: Option<Job<Opinion, Opinion>>,
    opinion: Opinion,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Analysis>(Screen::Viewer);
    app.add_systems(
        Update,
        (think, mark_board)
            .chain()
            .after(AppSet::Respond)
            .before(AppSet::Effects)
            .run_if(in_state(Screen::Viewer).and_then(resource_exists::<Playback>)),
    );
}

fn think(
    mut analysis: ResMut<Analysis>,
    transport: Res<Transport>,
    (mode, tab): (Res<State<Mode>>, Res<Tab>),
    ctx: Res<UiContext>,
) {
    let Analysis { is_on, supposed, supposed_by, case } = &mut *analysis;
    if *mode != Mode::Replay || *tab != Tab::Analysis {
        return *case = None;
    }
    let (place, perspective, view) = (transport.place(), transport.perspective, transport.view());
    if supposed_by.replace(perspective) != Some(perspective) {
        supposed.clear();
    }
    let question =
        Question { place, pieces: view.occupancy(), perspective, supposed: supposed.clone(), is_on: *is_on };
    match case {
        Some(case) if case.question == question => {
            let latest = Job::finish(&mut case.thinking).inspect(|_| ctx.request_repaint());
            case.opinion =
                latest.or(case.thinking.as_ref().map(Job::progress)).unwrap_or(case.opinion.clone());
        }
        _ => {
            *case = Some(Case::new(question, view, &ctx));
            ctx.request_repaint();
        }
    }
}

impl Case {
    fn new(question: Question, mut view: View, ctx: &UiContext) -> Self {
        // What lies face down in a flip game is hidden from all alike.
        let is_hidden = view.rules().has_layouts() && view.pieces().any(|piece| piece.rank.is_none());
        let memory = Memory::of(&view);
        for &(id, rank) in question.supposed.iter().filter(|_| is_hidden) {
            if Deduction::new(&view, &memory).possible(id).contains(rank) {
                view.suppose(id, rank);
            }
        }
        let knows_mover = !is_hidden || view.viewer() == Viewer::Seat(view.turn_state().turn);
        let thinking = (question.is_on && knows_mover && !view.is_over()).then(|| {
            let view = view.clone();
            Job::start(ctx, move |reporter| {
                analysis::think(&view, |opinion| reporter.report(opinion.clone()))
            })
        });
        Self { question, beliefs: is_hidden.then(|| Beliefs::of(&view)), view, thinking, opinion: default() }
    }

    fn holds(&self, &(id, rank): &(PieceId, Rank)) -> bool {
        self.view.piece(id).rank == Some(rank)
    }
}

fn mark_board(
    analysis: Res<Analysis>,
    view: Res<Playback>,
    tracker: Option<Res<Tracker>>,
    mut arrows: ResMut<Arrows>,
    mut suggestion: ResMut<Suggestion>,
    mut marks: ResMut<ShownMarks>,
) {
    let case = analysis.case.as_ref();
    let moves = case.filter(|_| view.is_idle()).map_or(&[][..], |case| &case.opinion.moves);
    suggestion.set_if_neq(Suggestion(moves.first().map(|best| best.step)));
    for (place, kind) in [(1, Arrow::Second), (2, Arrow::Third)] {
        Arrows::show(&mut arrows, kind, moves.get(place).map(|other| (other.step, view.occupancy().all())));
    }
    let supposed = analysis.supposed.iter().filter(|supposed| case.is_some_and(|case| case.holds(supposed)));
    let worked_out = tracker.iter().flat_map(|tracker| tracker.sure.0.clone());
    marks.set_if_neq(ShownMarks(Marks(
        worked_out.chain(supposed.map(|&(id, rank)| (id, Mark::Rank(rank)))).collect(),
    )));
}

impl Analysis {
    /// Returns the move that was clicked.
    pub fn opinion(&mut self, ui: &mut Ui, language: Language) -> Option<(Seat, Move)> {
        let (Self { is_on, supposed, case, .. }, palette) = (self, theme::palette(ui));
        widgets::switch(ui, is_on, &tr!(language, "analysis-on"));
        let case = case.as_ref()?;
        let seat = case.view.turn_state().turn;
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            supposed.retain(|own @ &(id, rank)| {
                let key = if case.holds(own) { "analysis-supposed" } else { "analysis-ruled-out" };
                let text =
                    tr!(language, key, seat = id.seat().describe(language), rank = language.rank_name(rank));
                !widgets::list_row(ui, &text, (icon::X, palette.muted), true).clicked()
            });
            let key = match () {
                () if !*is_on || case.view.is_over() => return None,
                () if case.thinking.is_none() && case.opinion.done == 0.0 => "analysis-other-turn",
                () if case.beliefs.is_some() || !case.view.rules().has_layouts() => "analysis-by-seat",
                () => "analysis-by-all",
            };
            widgets::hint(ui, tr!(language, key, seat = language.seat_name(seat, case.view.rules())));
            let top = ui.cursor().top();
            let clicked = case.opinion.moves.iter().filter(|scored| {
                let text = words::step(scored.step, &case.view, language);
                widgets::list_row(ui, &text, (&format!("{:.0}%", scored.score * 100.0), palette.good), false)
                    .clicked()
            });
            let clicked = clicked.last().map(|scored| (seat, scored.step));
            // What is below stays where it is while the moves come in.
            ui.add_space(if key == "analysis-other-turn" {
                0.0
            } else {
                top + 3.0 * widgets::ROW - ui.cursor().top()
            });
            clicked
        };
        ui.scope(list).inner
    }

    /// Returns whether the piece is a hidden one, which has odds.
    pub fn odds(&mut self, ui: &mut Ui, language: Language, id: PieceId) -> bool {
        let case = self
            .case
            .as_ref()
            .filter(|case| case.view.pieces().any(|piece| piece.id == id && piece.rank.is_none()));
        let Some(beliefs) = case.and_then(|case| case.beliefs.as_ref()) else { return false };
        widgets::hint(ui, tr!(language, "analysis-suppose"));
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(rank) =
            widgets::rest("odds").show(ui, |ui| odds::show(ui, language, beliefs, id, Sense::click())).inner
        {
            self.supposed.retain(|&(other, _)| other != id);
            self.supposed.push((id, rank));
        }
        true
    }
}
