//! Setting up a table: players, board, mode, rules, clock and seats.

use bevy_egui::egui::{Key, Ui};
use egui_phosphor::regular as icon;

use super::Screen;
use crate::{
    ai::Level,
    app::{
        Desk,
        board::{Placement, Scene},
        play::mode_name,
        settings::TableChoice,
        widgets::{self, Button, choice, choice_of, field, hint},
    },
    host::{Deployment, Occupant},
    language::{Describe, Language},
    rules::{BoardKind, Marks, Mode, RuleSet, Rules, Viewer},
    tr,
};

const CLOCKS: [Option<u16>; 5] = [Some(15), Some(30), Some(60), Some(120), None];

pub fn show(ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
    let language = desk.language;
    let (back, start) = widgets::side_panel(ui, 440.0, |ui| {
        let buttons = widgets::split(ui, "setup foot", |ui| {
            ui.columns_const(|[left, right]| {
                let back = Button::new(tr!(language, "back")).icon(icon::ARROW_LEFT).tall().clicked(left);
                (back, Button::new(tr!(language, "setup-start")).primary().tall().clicked(right))
            })
        });
        widgets::heading(ui, tr!(language, "home-setup"));
        ui.add_space(2.0);
        rule_options(ui, language, &mut desk.settings.table);
        ui.separator();
        seat_options(ui, language, &mut desk.settings.table);
        buttons
    });

    let plan = desk.settings.table.plan();
    let area = ui.available_rect_before_wrap().shrink(12.0);
    let geometry = Placement::new(ui, desk, area, plan.rules.board, plan.host()).geometry;
    let preview = Deployment::new(plan, 0).view(Viewer::Seat(plan.host()));
    Scene::new(desk, geometry).pieces(&preview, &Marks::default(), None);

    if back || widgets::goes_back(ui) || widgets::typed(ui, Key::Escape) {
        return Some(Screen::home());
    }
    start.then(|| Screen::table(desk, plan))
}

pub fn network_options(ui: &mut Ui, language: Language, table: &mut TableChoice) {
    rule_options(ui, language, table);
    field(ui, "", |ui| widgets::switch(ui, &mut table.stand_in, &tr!(language, "setup-stand-in")));
}

fn rule_options(ui: &mut Ui, language: Language, table: &mut TableChoice) {
    field(ui, tr!(language, "setup-players"), |ui| {
        choice(
            ui,
            &mut table.duel,
            [(false, tr!(language, "setup-four")), (true, tr!(language, "setup-two"))],
        )
    });
    let rules = table.plan().rules;
    let (mut board, mut mode) = (rules.board, rules.mode);
    let pick_board = |ui: &mut Ui| choice_of(ui, language, &mut board, &BoardKind::ALL);
    if field(ui, tr!(language, "setup-board"), |ui| ui.add_enabled_ui(table.duel, pick_board).inner) {
        table.board = board;
    }
    let modes = Mode::ALL.into_iter().filter(|&mode| !table.duel || mode != Mode::Partners);
    let modes: Vec<_> = modes.map(|mode| (mode, mode_name(&Rules { mode, ..rules }, language))).collect();
    if field(ui, tr!(language, "setup-mode"), |ui| choice(ui, &mut mode, modes)) {
        table.mode = mode;
    }
    explain(ui, tr!(language, &format!("mode-{mode}-about")));
    field(ui, tr!(language, "setup-rules"), |ui| choice_of(ui, language, &mut table.rules, &RuleSet::ALL));
    explain(ui, tr!(language, &format!("rules-{}-about", table.rules)));
    let clock_name = |clock| match clock {
        Some(seconds) => tr!(language, "seconds", seconds = seconds),
        None => tr!(language, "setup-no-clock"),
    };
    field(ui, tr!(language, "setup-clock"), |ui| {
        choice(ui, &mut table.move_seconds, CLOCKS.map(|clock| (clock, clock_name(clock))))
    });
    let quiet = tr!(language, "setup-quiet", moves = Rules::of(table.rules).quiet_draw.unwrap_or_default());
    field(ui, "", |ui| widgets::switch(ui, &mut table.quiet_draw, &quiet));
    field(ui, "", |ui| widgets::switch(ui, &mut table.tracker, &tr!(language, "setup-tracker")));
}

fn explain(ui: &mut Ui, text: String) {
    ui.horizontal(|ui| {
        ui.add_space(84.0);
        hint(ui, text);
    });
}

fn seat_options(ui: &mut Ui, language: Language, table: &mut TableChoice) {
    for seat in table.plan().rules.seats().iter() {
        let computers = Level::ALL.map(|level| (Occupant::Computer(level), level.describe(language)));
        let options = [(Occupant::Human, tr!(language, "occupant-human"))].into_iter().chain(computers);
        let row = ui.cursor().min;
        field(ui, format!("       {}", seat.describe(language)), |ui| {
            choice(ui, &mut table.occupants[seat], options)
        });
        widgets::paint_emblem(ui, row + bevy_egui::egui::vec2(9.0, 15.0), 18.0, seat);
    }
}
