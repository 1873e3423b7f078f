//! "Learn from my mistakes": each doubtful move once more, as an exercise.

use siguo_replays::{
    Perspective,
    review::Coach,
    study::{Doubt, Finding, Place},
};
use siguo_rules::Move;

use super::{mode::Mode, review, review::Review, study::Studied};
use crate::app::{
    art::Arrow,
    back,
    board::{Arrows, BoardRequest, InputMode, Playback},
    prelude::*,
};

#[derive(Resource)]
struct Drill {
    /// Each has a doubt, and there is at least one.
    findings: Vec<Finding>,
    number: usize,
    tried: Option<Move>,
    judging: Option<Job<bool, ()>>,
    stage: Stage,
    /// Solved without being shown.
    found: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asked,
    Repeated,
    Missed,
    Solved,
    Shown,
}

impl FromWorld for Drill {
    fn from_world(world: &mut World) -> Self {
        let findings = world.resource::<Review>().findings.iter().filter(|finding| finding.doubt().is_some());
        Self {
            findings: findings.cloned().collect(),
            number: 0,
            tried: None,
            judging: None,
            stage: Stage::Asked,
            found: 0,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Drill>(Mode::Drill).add_panels(Mode::Drill, panel);
    app.add_systems(OnExit(Mode::Drill), |mut arrows: ResMut<Arrows>| *arrows = default());
    app.add_systems(Update, (respond, show).chain().in_set(AppSet::Respond).run_if(in_state(Mode::Drill)));
}

impl Drill {
    fn current(&self) -> (&Finding, &Doubt) {
        let finding = &self.findings[self.number];
        (finding, finding.doubt().expect("only doubts are drilled"))
    }

    fn is_answered(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown)
    }
}

fn respond(
    mut requests: MessageReader<BoardRequest>,
    mut drill: ResMut<Drill>,
    mut studied: Studied,
    ctx: Res<UiContext>,
) {
    for request in requests.read() {
        let (&BoardRequest::Move(seat, tried), (&Finding { step, .. }, doubt)) = (request, drill.current())
        else {
            continue;
        };
        let (view, better) = (studied.transport.game.knowledge(step, seat), doubt.better[0]);
        let is_repeated = studied.transport.game.move_after(step) == Some((seat, tried));
        drill.judging =
            (!is_repeated).then(|| Job::start(&ctx, move |_| Coach::accepts(&view, tried, better)));
        (drill.tried, drill.stage) = (Some(tried), if is_repeated { Stage::Repeated } else { Stage::Asked });
        ctx.request_repaint();
    }
    if let Some(is_right) = Job::finish(&mut drill.judging) {
        drill.stage = if is_right { Stage::Solved } else { Stage::Missed };
        drill.found += usize::from(is_right);
        studied.commands.write_message(if is_right { Sound::Win } else { Sound::Refused });
        ctx.request_repaint();
    }
}

fn show(
    drill: Res<Drill>,
    mut studied: Studied,
    view: Res<Playback>,
    mut mode: ResMut<InputMode>,
    mut arrows: ResMut<Arrows>,
    ctx: Res<UiContext>,
) {
    let (&Finding { seat, step, .. }, doubt) = drill.current();
    if (studied.transport.place(), studied.transport.perspective)
        != (Place::Game(step), Perspective::Seat(seat))
    {
        studied.go_to(Place::Game(step));
        studied.transport.perspective = Perspective::Seat(seat);
        ctx.request_repaint();
    }
    *mode = if drill.is_answered() { InputMode::Off } else { InputMode::Move(Some(seat)) };
    let made = studied.transport.game.move_after(step).map(|(_, made)| made);
    let better = Some(doubt.better[0]).filter(|_| drill.is_answered());
    for (kind, step) in [
        (Arrow::Played, made),
        (Arrow::Better, better),
        (Arrow::Queued, drill.tried.filter(|&tried| Some(tried) != better)),
    ] {
        Arrows::show(&mut arrows, kind, step.map(|step| (step, view.occupancy().all())));
    }
}

fn panel(mut ui: ResMut<RootUi>, mut drill: ResMut<Drill>, mut studied: Studied) {
    let (language, is_last) = (*studied.language, drill.number + 1 == drill.findings.len());
    widgets::side_panel(&mut ui, 256.0, |ui| {
        let (shown, on) = widgets::split(ui, "drill foot", |ui| {
            let shown = Button::new(tr!(language, "puzzle-show"))
                .icon(icon::LIGHTBULB)
                .wide()
                .clicked_if(!drill.is_answered(), ui);
            let next = Button::new(tr!(language, if is_last { "drill-finish" } else { "puzzle-next" }));
            (shown, next.lit(drill.is_answered()).tall().clicked(ui) || widgets::typed(ui, Key::N))
        });
        ui.horizontal(|ui| {
            back::arrow(ui, language, &mut studied.commands);
            ui.label(RichText::new(tr!(language, "drill")).font(fonts::bold(15.0)));
        });
        widgets::progress_bar(ui, drill.number + 1, drill.findings.len());
        let key = match drill.stage {
            _ if drill.judging.is_some() => "hint-thinking",
            Stage::Asked => "drill-task",
            Stage::Repeated => "drill-repeated",
            Stage::Missed => "drill-missed",
            Stage::Solved => "drill-solved",
            Stage::Shown => "drill-shown",
        };
        let (finding, doubt) = drill.current();
        let number = studied.transport.game.moves_at(finding.step) + 1;
        widgets::task_card(ui, drill.is_answered(), tr!(language, key, number = number, cost = doubt.cost));
        if drill.is_answered() {
            ui.label(review::verdict(&studied, finding, doubt));
        }
        if on && is_last {
            studied.commands.write_message(Notice::Info(tr!(
                language,
                "drill-done",
                found = drill.found,
                count = drill.findings.len()
            )));
            studied.commands.set_state(Mode::Replay);
        } else if shown || on {
            drill.number += usize::from(on);
            (drill.tried, drill.judging, drill.stage) =
                (None, None, if on { Stage::Asked } else { Stage::Shown });
            ui.request_repaint();
        }
    });
}
