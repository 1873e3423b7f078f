//! The tools for the player's own army, and their swaps on the board.

use siguo_career::campaign::Stage;
use siguo_layouts::{SavedDraft, SavedLayout};
use siguo_protocol::Request;
use siguo_rules::Layout;

use super::picker::Picker;
use crate::app::{
    board::BoardRequest,
    connection::{Connection, Table},
    prelude::*,
    progress::Progress,
    random::Rng,
    states::DraftToEdit,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (meet_condition.in_set(AppSet::Entities), swap.in_set(AppSet::Respond))
            .run_if(in_state(Screen::Deploy)),
    );
    let start = OnTransition { exited: Screen::Deploy, entered: Screen::Play };
    app.add_systems(start, remember.run_if(resource_exists::<Connection>));
}

/// Not the armies of several people at one screen, nor one that a table of the campaign has changed.
fn remember(connection: Res<Connection>, mut progress: ResMut<Progress>, saver: Res<Saver>) {
    let state = connection.state();
    let Some(game) = state.game.as_ref().filter(|game| game.seats.len() == 1) else { return };
    let is_free = state.roster.campaign.and_then(Stage::of).is_none_or(Stage::allows_any_layout);
    if let Some(layout) = game.own_army().filter(|_| is_free) {
        progress.change(&saver, move |progress| progress.last_layout = Some(layout));
    }
}

fn swap(mut requests: MessageReader<BoardRequest>, mut table: Table) {
    for request in requests.read() {
        if let BoardRequest::Swap(from, to) = *request
            && let Some(layout) = table.layout().and_then(|layout| layout.swapped(from, to).ok())
        {
            table.deploy(layout);
        }
    }
}

/// One of the campaign's tables puts the commander in a headquarters, whatever the player deploys.
fn meet_condition(table: Table) {
    let stage = table.connection.state().roster.campaign.and_then(Stage::of);
    if let Some((stage, layout)) = stage.zip(table.layout())
        && stage.allowed(layout) != layout
    {
        table.connection.send(Request::Deploy { seat: table.active.seat, army: stage.allowed(layout) });
    }
}

pub(super) fn tools(ui: &mut Ui, table: &mut Table, layout: Layout, rng: &mut Rng) {
    let language = *table.language;
    let button = |key, sign| Button::new(tr!(language, key)).icon(sign).wide();
    if button("deploy-edit", icon::PENCIL_SIMPLE).clicked(ui) {
        table.commands.insert_resource(DraftToEdit(SavedDraft::of(&SavedLayout::new("", layout), None)));
        table.commands.set_state(Screen::Studio);
    }
    if button("deploy-pick", icon::BOOKS).clicked(ui) {
        table.commands.init_resource::<Picker>();
    }
    ui.columns_const(|[left, right]| {
        if button("deploy-shuffle", icon::SHUFFLE).clicked(left) {
            table.deploy(siguo_layouts::deploy(rng));
        }
        if button("deploy-mirror", icon::FLIP_HORIZONTAL).clicked(right) {
            table.deploy(layout.mirrored());
        }
    });
}

/// Someone who will not be allowed to know this army has seen it.
pub(super) fn seen_card(ui: &mut Ui, table: &mut Table, rng: &mut Rng) {
    widgets::card(ui).stroke((1.5, theme::palette(ui).danger)).inner_margin(8).show(ui, |ui| {
        widgets::warning(ui, tr!(table.language, "deploy-seen"));
        if Button::new(tr!(table.language, "deploy-anew")).primary().wide().clicked(ui) {
            table.deploy(siguo_layouts::deploy(rng));
        }
    });
}
