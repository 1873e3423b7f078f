//! Setting up a position by hand, which becomes a variation.

use siguo_replays::{
    Perspective,
    study::{Place, Play},
};
use siguo_rules::{Diagram, Rules};

use super::{mode::Mode, study::Studied, transport::Transport};
use crate::app::{
    art::Face,
    back,
    board::{BoardRequest, BottomSeat, InputMode, Playback, Refused},
    prelude::*,
};

#[derive(Resource)]
struct SetUp {
    rules: Rules,
    diagram: Diagram,
    /// What a click on an empty point puts there.
    seat: Seat,
    rank: Rank,
}

impl FromWorld for SetUp {
    fn from_world(world: &mut World) -> Self {
        let transport = world.resource::<Transport>();
        let view = transport.line.timeline.view(transport.step, Perspective::FaceUp);
        Self {
            rules: *view.rules(),
            diagram: Diagram::of(&view),
            seat: **world.resource::<BottomSeat>(),
            rank: Rank::Commander,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<SetUp>(Mode::SetUp).add_panels(Mode::SetUp, panel);
    app.add_systems(OnEnter(Mode::SetUp), |mut mode: ResMut<InputMode>| *mode = InputMode::Point);
    app.add_systems(OnExit(Mode::SetUp), restore_board.run_if(in_state(Screen::Viewer)));
    app.add_systems(
        Update,
        (show.in_set(AppSet::Follow), respond.in_set(AppSet::Respond)).run_if(in_state(Mode::SetUp)),
    );
}

fn restore_board(mut studied: Studied) {
    studied.go_to(studied.transport.place());
}

fn show(set_up: Res<SetUp>, mut playback: ResMut<Playback>, ctx: Res<UiContext>) {
    let view = set_up.diagram.view(set_up.rules);
    if view != **playback {
        *playback = Playback::new(view);
        ctx.request_repaint();
    }
}

fn respond(
    mut requests: MessageReader<BoardRequest>,
    mut set_up: ResMut<SetUp>,
    language: Res<Language>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    let SetUp { diagram, seat, rank, .. } = &mut *set_up;
    for request in requests.read() {
        ctx.request_repaint();
        let (BoardRequest::Point(at) | BoardRequest::Mark(at)) = *request else { continue };
        match (diagram.take(at), request) {
            (Some(taken), _) => (*seat, *rank) = taken,
            (None, BoardRequest::Point(_)) => {
                if let Err(error) = diagram.place(*seat, *rank, at) {
                    commands.trigger(Refused { at, why: error.describe(*language) });
                }
            }
            (None, _) => {}
        }
        commands.write_message(Sound::Select);
    }
}

fn panel(mut ui: ResMut<RootUi>, mut set_up: ResMut<SetUp>, mut studied: Studied) {
    let (language, seats) = (*studied.language, Vec::from_iter(set_up.rules.seats().iter()));
    let before = set_up.diagram.clone();
    widgets::side_panel(&mut ui, 256.0, |ui| {
        let checked = set_up.diagram.check(&set_up.rules);
        let foot = |ui: &mut Ui| {
            if let Err(error) = checked {
                widgets::warning(ui, error.describe(language));
            }
            Button::new(tr!(language, "set-up-done")).primary().tall().clicked_if(checked.is_ok(), ui)
        };
        if widgets::split(ui, "set-up foot", foot)
            && let Some(places) =
                studied.add(Place::Game(studied.transport.game_step()), [Play::SetUp(set_up.diagram.clone())])
        {
            studied.go_to(places[0]);
            studied.commands.set_state(Mode::Replay);
        }
        ui.horizontal(|ui| {
            back::arrow(ui, language, &mut studied.commands);
            widgets::heading(ui, tr!(language, "set-up"));
        });
        widgets::hint(ui, tr!(language, "set-up-about"));
        widgets::choice_of(ui, language, &mut set_up.seat, &seats);
        for ranks in Rank::ALL.chunks(4) {
            ui.horizontal(|ui| ranks.iter().for_each(|&rank| set_up.tile(ui, language, rank)));
        }
        let seat = set_up.seat;
        if Button::new(tr!(language, "set-up-clear")).icon(icon::BROOM).wide().clicked(ui) {
            set_up.diagram.pieces.retain(|&(_, rank, _)| rank == Rank::Flag);
        }
        if Button::new(tr!(language, "set-up-out", seat = seat.describe(language)))
            .icon(icon::USER_MINUS)
            .wide()
            .clicked(ui)
        {
            set_up.diagram.pieces.retain(|&(owner, ..)| owner != seat);
        }
        widgets::hint(ui, tr!(language, "set-up-turn"));
        widgets::choice_of(ui, language, &mut set_up.diagram.turn, &seats);
    });
    if before != set_up.diagram {
        ui.request_repaint();
    }
}

impl SetUp {
    fn tile(&mut self, ui: &mut Ui, language: Language, rank: Rank) {
        let (palette, spare) = (theme::palette(ui), rank.count() - self.diagram.count(self.seat, rank));
        let (rect, response) = ui.allocate_exact_size(vec2(51.0, 52.0), Sense::click());
        widgets::paint_choice(ui, &response, self.rank == rank);
        widgets::paint_tile(
            ui,
            Rect::from_center_size(rect.center() - vec2(0.0, 7.0), vec2(40.0, 30.0)),
            self.seat,
            Face::Known(rank),
            language,
        );
        let colour = if spare > 0 { palette.text } else { palette.muted };
        ui.painter().text(
            rect.center_bottom() - vec2(0.0, 10.0),
            Align2::CENTER_CENTER,
            format!("×{spare}"),
            fonts::text(11.5),
            colour,
        );
        if response.on_hover_text(rank.describe(language)).clicked() {
            self.rank = rank;
        }
    }
}
