//! The form for a table's options.

use siguo_rules::{BoardKind, Mode, RuleSet, Rules, TableOptions, flip};

use crate::app::{
    prelude::*,
    widgets::{choice, choice_of, field},
};

const CLOCKS: [Option<u16>; 5] = [Some(15), Some(30), Some(60), Some(120), None];

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Four,
    Duel,
    Flip,
}

pub fn show(ui: &mut Ui, language: Language, options: &mut TableOptions) {
    let mut game = match (options.mode, options.duel) {
        (Mode::Flip, _) => Game::Flip,
        (_, true) => Game::Duel,
        (_, false) => Game::Four,
    };
    let games = [(Game::Four, "setup-four"), (Game::Duel, "setup-two"), (Game::Flip, "mode-flip")];
    if field(ui, tr!(language, "setup-players"), |ui| choice(ui, &mut game, words::labelled(language, games)))
    {
        options.duel = game != Game::Four;
        options.mode = match (game, options.mode) {
            (Game::Flip, _) => Mode::Flip,
            (_, Mode::Flip) => Mode::Dark,
            (_, mode) => mode,
        };
    }
    if game == Game::Flip {
        flip_rules(ui, language, &mut options.flip)
    } else {
        rules(ui, language, options)
    }

    let clock_name = |clock| match clock {
        Some(seconds) => tr!(language, "seconds", seconds = seconds),
        None => tr!(language, "setup-no-clock"),
    };
    let clocks = CLOCKS.map(|clock| (clock, clock_name(clock)));
    field(ui, tr!(language, "setup-clock"), |ui| choice(ui, &mut options.move_seconds, clocks));
    let with_limit = TableOptions { quiet_draw: true, ..*options }.rules();
    if !with_limit.contest {
        let quiet = tr!(language, "setup-quiet", moves = with_limit.quiet_draw.unwrap_or_default());
        field(ui, "", |ui| widgets::switch(ui, &mut options.quiet_draw, &quiet));
    }
    if game != Game::Flip {
        field(ui, "", |ui| widgets::switch(ui, &mut options.tracker, &tr!(language, "setup-tracker")));
    }
}

fn flip_rules(ui: &mut Ui, language: Language, options: &mut flip::Options) {
    explain(ui, tr!(language, "mode-flip-about"));
    let colours = words::labelled(language, [(false, "flip-twice"), (true, "flip-first")]);
    field(ui, tr!(language, "flip-colours"), |ui| choice(ui, &mut options.first_flip_decides, colours));
    let mines = words::labelled(language, [(false, "flip-engineers"), (true, "flip-lowest")]);
    field(ui, tr!(language, "flip-mines"), |ui| choice(ui, &mut options.lowest_clears_mines, mines));
    explain(
        ui,
        tr!(
            language,
            if options.lowest_clears_mines { "flip-lowest-clears" } else { "flip-engineers-clear" }
        ),
    );
    field(ui, tr!(language, "flip-flag"), |ui| {
        choice_of(ui, language, &mut options.flag_taker, &flip::FlagTaker::ALL)
    });
}

/// The championship's fix the board and the mode.
fn rules(ui: &mut Ui, language: Language, options: &mut TableOptions) {
    let rules = options.rules();
    let (mut board, mut mode) = (rules.board, rules.mode);
    let pick_board = |ui: &mut Ui| choice_of(ui, language, &mut board, &BoardKind::ALL);
    if field(ui, tr!(language, "setup-board"), |ui| {
        ui.add_enabled_ui(options.duel && !rules.contest, pick_board).inner
    }) {
        options.board = board;
    }
    let modes = Mode::DEPLOYED.into_iter().filter(|&mode| !options.duel || mode != Mode::Partners);
    let modes: Vec<_> = modes.map(|mode| (mode, language.mode_name(&Rules { mode, ..rules }))).collect();
    if field(ui, tr!(language, "setup-mode"), |ui| {
        ui.add_enabled_ui(!rules.contest, |ui| choice(ui, &mut mode, modes)).inner
    }) {
        options.mode = mode;
    }
    explain(ui, tr!(language, &format!("mode-{mode}-about")));
    let sets: &[RuleSet] = if options.duel { &RuleSet::ALL } else { &RuleSet::OF_THE_HALLS };
    let mut set = rules.set();
    if field(ui, tr!(language, "setup-rules"), |ui| choice_of(ui, language, &mut set, sets)) {
        options.rules = set;
    }
    explain(ui, tr!(language, &format!("rules-{set}-about")));
}

fn explain(ui: &mut Ui, text: String) {
    ui.horizontal(|ui| {
        ui.add_space(84.0);
        widgets::hint(ui, text);
    });
}
