//! The panel for the player's own army, and their swaps on the board.

use siguo_career::campaign::Stage;
use siguo_layouts::{SavedDraft, SavedLayout};
use siguo_rules::Layout;
use siguo_session::{Denial, Request};

use super::picker::Picker;
use crate::app::{
    back::Back,
    board::BoardRequest,
    connection::Table,
    panels::{PANEL_WIDTH, chat, rank_guide, stars},
    prelude::*,
    random::Rng,
    states::DraftToEdit,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, swap.in_set(AppSet::Respond).run_if(in_state(Screen::Deploy)));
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

pub(super) fn panel(mut ui: ResMut<RootUi>, mut table: Table, mut rng: ResMut<Rng>) {
    let (language, seat, state) = (*table.language, table.active.seat, table.connection.state());
    let (roster, rules, is_local, is_seen) =
        (state.roster.clone(), state.rules(), state.is_local, state.layout_seen);
    let stage = state.extras.campaign.and_then(Stage::numbered);
    drop(state);
    let is_ready = seat.and_then(|seat| roster.seated(seat)).is_some_and(|member| member.ready);
    widgets::side_panel(&mut ui, PANEL_WIDTH, |ui| {
        if let Some(layout) = table.layout() {
            widgets::split(ui, "army foot", |ui| {
                tools(ui, &mut table, layout, &mut rng);
                let (key, sign) =
                    if is_ready { ("net-unready", icon::X) } else { ("deploy-ready", icon::CHECK) };
                if Button::new(tr!(language, key)).icon(sign).lit(!is_ready).tall().clicked(ui)
                    || widgets::typed(ui, Key::G)
                {
                    table.ask(Request::Ready(!is_ready));
                }
                if is_local && Button::new(tr!(language, "back")).icon(icon::ARROW_LEFT).wide().clicked(ui) {
                    table.commands.write_message(Back);
                }
            });
        }
        widgets::heading(ui, tr!(language, if seat.is_some() { "deploy-title" } else { "net-watching" }));
        if is_local {
            widgets::hint(ui, words::table_title(&rules, language));
            ui.label(tr!(language, "deploy-how"));
            ui.separator();
            if let Some(stage) = stage {
                ui.label(RichText::new(stage.text("name", language)).font(fonts::bold(16.0)));
                widgets::hint(ui, stage.text("about", language));
                return stars::show(ui, language, stage, [false; 3]);
            }
            return rank_guide::show(ui, language, seat.unwrap_or(Seat::South));
        }
        match seat {
            None => widgets::hint(ui, tr!(language, "play-watching")),
            Some(_) if is_seen => seen_card(ui, &mut table, &mut rng),
            Some(_) if !is_ready => widgets::hint(ui, tr!(language, "deploy-how")),
            Some(_) if roster.free_seats().next().is_some() => {
                widgets::hint(ui, tr!(language, "net-waiting-seats"))
            }
            Some(_) => widgets::hint(ui, tr!(language, "net-waiting-ready")),
        }
        chat::show(ui, language, &table.connection, ui.available_height() - 56.0);
    });
}

fn tools(ui: &mut Ui, table: &mut Table, layout: Layout, rng: &mut Rng) {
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
fn seen_card(ui: &mut Ui, table: &mut Table, rng: &mut Rng) {
    widgets::card(ui).stroke((1.5, theme::palette(ui).danger)).show(ui, |ui| {
        widgets::warning(ui, Denial::LayoutSeen.describe(*table.language));
        if Button::new(tr!(table.language, "deploy-anew")).primary().wide().clicked(ui) {
            table.deploy(siguo_layouts::deploy(rng));
        }
    });
}
