//! The buttons on each seat's card at a table of friends: to sit, to watch, to seat a computer, to remove someone.

use bevy_egui::egui::{Area, Order};
use siguo_ai::{Level, Personality};
use siguo_protocol::Request;
use siguo_session::ClientState;

use crate::app::{board, board::Placement, connection::Table, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Deploy).and_then(resource_exists::<Placement>);
    app.add_systems(UiPass, show.in_set(UiSet::Board).run_if(is_shown));
}

fn show(ui: Res<RootUi>, placement: Res<Placement>, mut table: Table) {
    let state = table.connection.state();
    for seat in state.roster.rules.seats().iter().filter(|_| state.roster.permissions.company) {
        let corner = board::card_place(seat, &placement).right_bottom() - vec2(5.0, 4.0);
        // egui measures an area once, so other buttons need another.
        let kind =
            (state.roster.seated(seat).map(|member| member.id.0), state.roster.computers[seat].is_some());
        let area = Area::new(Id::new(("seat buttons", seat, kind, state.roster.leader.0, *table.language)));
        let area = area.order(Order::Middle).fade_in(false).pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner);
        let shown = area.show(ui.ctx(), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.horizontal(|ui| buttons(ui, &state, seat, *table.language)).inner
        });
        if let Some(request) = shown.inner {
            table.ask(request);
        }
    }
}

fn buttons(ui: &mut Ui, state: &ClientState, seat: Seat, language: Language) -> Option<Request> {
    let leads = state.roster.leader == state.me;
    let tool = |key, sign| Button::tool(language, key, sign).small();
    match state.roster.seated(seat) {
        Some(member) if member.id == state.me => {
            tool("net-watch", icon::EYE).clicked(ui).then_some(Request::Sit { seat: None })
        }
        Some(member) => (leads && tool("net-remove", icon::USER_MINUS).clicked(ui))
            .then_some(Request::Remove { member: member.id }),
        None => {
            let is_filled = state.roster.computers[seat].is_some();
            let sits = !is_filled && Button::new(tr!(language, "net-sit")).small().clicked(ui);
            let computer = leads
                .then(|| choose_computer(ui, is_filled, state.roster.permissions.shared, language))
                .flatten();
            sits.then_some(Request::Sit { seat: Some(seat) })
                .or(computer.map(|computer| Request::Fill { seat, computer }))
        }
    }
}

/// Its word, or `None` to free the seat.
fn choose_computer(
    ui: &mut Ui,
    is_filled: bool,
    is_shared: bool,
    language: Language,
) -> Option<Option<String>> {
    let key = if is_filled { "net-refill" } else { "net-fill" };
    let button = ui.add(Button::new(tr!(language, key)).icon(icon::ROBOT).small());
    let label = |computer: Personality| {
        let about = computer.describe(language);
        computer.text("name", language).map_or(about.clone(), |name| format!("{name} · {about}"))
    };
    let computers = Level::ALL.map(Level::plain).into_iter().chain(Personality::characters());
    let options = computers
        .filter(|computer| !is_shared || computer.hurried() == *computer)
        .map(|computer| (Some(computer.to_string()), label(computer)));
    widgets::menu(
        &button,
        250.0,
        is_filled.then(|| (None, tr!(language, "net-unfill"))).into_iter().chain(options),
    )
}
