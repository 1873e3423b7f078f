//! Setting up a local table: its options and who sits where.

use siguo_ai::Personality;
use siguo_arena::engine::EngineCommand;
use siguo_career::Profile;
use siguo_layouts::library;
use siguo_rules::{Rules, Viewer, flip};
use siguo_session::Occupant;
use siguo_storage::store::Store;

use crate::app::{
    back, board,
    board::{BottomSeat, Playback},
    connection::OpenTable,
    panels::{characters::Records, table_options},
    prelude::*,
};

/// In characters.
const COMMAND_LIMIT: usize = 1000;

/// The seat whose occupant is being chosen.
#[derive(Resource)]
struct Choosing(Seat, Records);

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Choosing, _>(Screen::Setup, choose);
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
    let language = *language;
    let Settings { table, engine, .. } = &mut *settings;
    let has_engine = !table.seats_of(Occupant::Engine).is_empty();
    widgets::side_panel(&mut ui, 440.0, |ui| {
        let command = EngineCommand::parse(engine).filter(|_| has_engine);
        if back::form_buttons(
            ui,
            language,
            tr!(language, "setup-start"),
            !has_engine || command.is_some(),
            &mut commands,
        ) {
            commands.queue(match command {
                Some(command) => OpenTable::WithEngine(*table, command),
                None => OpenTable::New(*table, None),
            });
        }
        widgets::heading(ui, tr!(language, "home-setup"));
        ui.add_space(2.0);
        table_options::show(ui, language, &mut table.options);
        if !table.options.duel {
            widgets::field(ui, "", |ui| widgets::switch(ui, &mut table.calls, &tr!(language, "setup-calls")));
        }
        ui.separator();
        let rules = table.rules();
        ui.columns(2, |columns| {
            for (ui, side) in columns.iter_mut().zip([rules.side(Seat::South), rules.enemies(Seat::South)]) {
                for seat in
                    side.iter().filter(|&seat| occupant(ui, language, seat, &rules, table.occupants[seat]))
                {
                    commands.run_system_cached_with(open_choice, seat);
                }
            }
        });
        if has_engine {
            widgets::text_line(ui, engine, &tr!(language, "setup-engine-command"), COMMAND_LIMIT);
        }
    });
}

/// Returns whether it was clicked.
fn occupant(ui: &mut Ui, language: Language, seat: Seat, rules: &Rules, occupant: Occupant) -> bool {
    let place = language.seat_name(seat, rules);
    let seat = if rules.has_layouts() { seat } else { flip::NOBODY };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::click());
    let (palette, centre) = (theme::palette(ui), rect.left_center() + vec2(26.0, 0.0));
    widgets::paint_choice(ui, &response, false);
    let (name, about) = match occupant {
        Occupant::Human => {
            widgets::paint_emblem(ui, centre, 36.0, seat);
            (tr!(language, "occupant-human"), place)
        }
        Occupant::Engine => {
            widgets::paint_emblem(ui, centre, 36.0, seat);
            (tr!(language, "occupant-engine"), place)
        }
        Occupant::Computer(computer) => {
            widgets::paint_seal(ui, centre, 36.0, computer, Some(seat));
            (computer.name(language), format!("{place} · {}", computer.describe(language)))
        }
    };
    let room = rect.shrink(6.0).with_min_x(rect.left() + 52.0);
    widgets::paint_line(ui, room, Align2::LEFT_TOP, &name, fonts::bold(15.0), palette.text);
    widgets::paint_line(ui, room, Align2::LEFT_BOTTOM, &about, fonts::text(12.0), palette.muted);
    widgets::paint_line(ui, room, Align2::RIGHT_TOP, icon::CARET_DOWN, fonts::text(14.0), palette.muted);
    response.clicked()
}

fn open_choice(In(seat): In<Seat>, store: Res<Store>, mut commands: Commands) {
    commands.insert_resource(Choosing(seat, Records::of(&Profile::peek(&store))));
}

fn choose(
    ui: Res<RootUi>,
    choosing: Res<Choosing>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let rules = settings.table.rules();
    let (Choosing(seat, records), language, occupants) =
        (&*choosing, *language, &mut settings.table.occupants);
    let before = occupants[*seat];
    let (picked, dismissed) = widgets::dialog(&ui, "occupant", 820.0, |ui| {
        let person = ui.horizontal(|ui| {
            widgets::heading(ui, tr!(language, "setup-choose", seat = language.seat_name(*seat, &rules)));
            let others = [
                (Occupant::Human, "occupant-human", icon::USER),
                (Occupant::Engine, "occupant-engine", icon::TERMINAL),
            ];
            widgets::from_the_right(ui, |ui| {
                let is_clicked = |&(other, key, sign): &_| {
                    Button::new(tr!(language, key)).icon(sign).lit(before == other).clicked(ui)
                };
                others.into_iter().filter(is_clicked).last().map(|(other, ..)| other)
            })
        });
        let chosen = if let Occupant::Computer(computer) = before { Some(computer) } else { None };
        records.show(ui, language, Some(chosen)).map(Occupant::Computer).or(person.inner)
    });
    if let Some(picked) = picked {
        // A character cannot sit twice, so the two change places.
        let is_character = matches!(picked, Occupant::Computer(Personality { style: Some(_), .. }));
        occupants
            .0
            .iter_mut()
            .filter(|other| is_character && **other == picked)
            .for_each(|other| *other = before);
        occupants[*seat] = picked;
    }
    if picked.is_some() || dismissed {
        commands.remove_resource::<Choosing>();
    }
}

fn preview(settings: Res<Settings>, shown: Option<Res<Playback>>, mut commands: Commands) {
    let (rules, seat) = (settings.table.rules(), settings.table.host());
    if shown.is_none_or(|view| (*view.rules(), view.viewer()) != (rules, Viewer::Seat(seat))) {
        commands.insert_resource(Playback::deployed(rules, seat, library::all()[0].layout));
        commands.insert_resource(BottomSeat(seat));
    }
}
