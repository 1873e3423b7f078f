//! The form for a table's options.

use siguo_rules::{BoardKind, Mode, RuleSet, Rules, TableOptions};

use crate::app::{
    prelude::*,
    widgets::{choice, choice_of, field},
};

const CLOCKS: [Option<u16>; 5] = [Some(15), Some(30), Some(60), Some(120), None];

pub fn show(ui: &mut Ui, language: Language, options: &mut TableOptions) {
    let players = [(false, tr!(language, "setup-four")), (true, tr!(language, "setup-two"))];
    field(ui, tr!(language, "setup-players"), |ui| choice(ui, &mut options.duel, players));
    let rules = options.rules();
    let (mut board, mut mode) = (rules.board, rules.mode);
    let pick_board = |ui: &mut Ui| choice_of(ui, language, &mut board, &BoardKind::ALL);
    if field(ui, tr!(language, "setup-board"), |ui| ui.add_enabled_ui(options.duel, pick_board).inner) {
        options.board = board;
    }
    let modes = Mode::ALL.into_iter().filter(|&mode| !options.duel || mode != Mode::Partners);
    let modes: Vec<_> = modes.map(|mode| (mode, language.mode_name(&Rules { mode, ..rules }))).collect();
    if field(ui, tr!(language, "setup-mode"), |ui| choice(ui, &mut mode, modes)) {
        options.mode = mode;
    }
    explain(ui, tr!(language, &format!("mode-{mode}-about")));
    let sets: &[RuleSet] = if options.duel { &RuleSet::ALL } else { &RuleSet::OF_THE_HALLS };
    let mut set = rules.set();
    if field(ui, tr!(language, "setup-rules"), |ui| choice_of(ui, language, &mut set, sets)) {
        options.rules = set;
    }
    explain(ui, tr!(language, &format!("rules-{set}-about")));

    let clock_name = |clock| match clock {
        Some(seconds) => tr!(language, "seconds", seconds = seconds),
        None => tr!(language, "setup-no-clock"),
    };
    let clocks = CLOCKS.map(|clock| (clock, clock_name(clock)));
    field(ui, tr!(language, "setup-clock"), |ui| choice(ui, &mut options.move_seconds, clocks));
    let quiet = tr!(language, "setup-quiet", moves = Rules::of(options.rules).quiet_draw.unwrap_or_default());
    field(ui, "", |ui| widgets::switch(ui, &mut options.quiet_draw, &quiet));
    field(ui, "", |ui| widgets::switch(ui, &mut options.tracker, &tr!(language, "setup-tracker")));
}

fn explain(ui: &mut Ui, text: String) {
    ui.horizontal(|ui| {
        ui.add_space(84.0);
        widgets::hint(ui, text);
    });
}
