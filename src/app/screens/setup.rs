//! Setting up a local table: its options and who sits where.

use crate::{
    ai::Level,
    app::{
        back, board,
        board::{BottomSeat, Playback},
        connection::OpenTable,
        panels::table_options,
        prelude::*,
    },
    layouts::library,
    rules::Viewer,
    session::Occupant,
};

pub(super) fn plugin(app: &mut App) {
    app.add_panels(Screen::Setup, form).on_back(Screen::Setup, go_to(Screen::Home));
    app.add_systems(Update, preview.in_set(AppSet::Follow).run_if(in_state(Screen::Setup)));
    app.add_systems(OnExit(Screen::Setup), board::clear);
}

fn form(
    mut ui: ResMut<RootUi>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, table) = (*language, &mut settings.table);
    widgets::side_panel(&mut ui, 440.0, |ui| {
        if back::form_buttons(ui, language, tr!(language, "setup-start"), true, &mut commands) {
            commands.queue(OpenTable::New(*table, None));
        }
        widgets::heading(ui, tr!(language, "home-setup"));
        ui.add_space(2.0);
        table_options::show(ui, language, &mut table.options);
        ui.separator();
        for seat in table.rules().seats().iter() {
            let computers = Level::ALL.map(|level| (Occupant::Computer(level), level.describe(language)));
            let occupants = [(Occupant::Human, tr!(language, "occupant-human"))].into_iter().chain(computers);
            widgets::paint_emblem(ui, ui.cursor().min + vec2(9.0, 15.0), 18.0, seat);
            widgets::field(ui, format!("       {}", seat.describe(language)), |ui| {
                widgets::choice(ui, &mut table.occupants[seat], occupants)
            });
        }
    });
}

fn preview(settings: Res<Settings>, shown: Option<Res<Playback>>, mut commands: Commands) {
    let (rules, seat) = (settings.table.rules(), settings.table.host());
    if shown.is_none_or(|view| (*view.rules(), view.viewer()) != (rules, Viewer::Seat(seat))) {
        commands.insert_resource(Playback::deployed(rules, seat, library::all()[0].layout));
        commands.insert_resource(BottomSeat(seat));
    }
}
