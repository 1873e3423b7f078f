//! Test positions: mining them from games between computers, and solving them. Nothing is trained on them.

mod themes;

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use siguo_ai::{Budget, Level, deployment};
use siguo_arena::{Contender, Match};
use siguo_replays::Timeline;
use siguo_rules::{
    Action, BoardKind, Entry, GameState, Millis, Mode, Move, Position, Record, Rules, Seating, Setup,
};

use self::themes::Theme;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/measure/positions/positions.ron");
const GAMES_A_BATCH: u32 = 16;

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Problem {
    theme: Theme,
    /// Any of these is right.
    answers: String,
    setup: Setup,
    moves: String,
}

fn write(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn read(moves: &str) -> impl Iterator<Item = Move> {
    moves.split(' ').map(|step| step.parse().expect("a move"))
}

pub fn mine(only_searched: bool) {
    let mut wanted = BTreeMap::from(Theme::WANTED);
    wanted.retain(|theme, _| !only_searched || theme.suits(&Rules::default()));
    for first in (0..).step_by(GAMES_A_BATCH as usize) {
        let themes: Vec<Theme> = wanted.keys().copied().collect();
        let found: Vec<_> = (first..first + GAMES_A_BATCH)
            .into_par_iter()
            .flat_map_iter(|game| in_game(game, &themes))
            .collect();
        for problem in found {
            if let Some(count @ 1..) = wanted.get_mut(&problem.theme) {
                *count -= 1;
                println!("{}", ron::to_string(&problem).expect("it is plain data"));
            }
        }
        wanted.retain(|_, count| *count > 0);
        if wanted.is_empty() {
            return;
        }
    }
}

/// The first position of each theme. The games take turns between three kinds of table.
fn in_game(number: u32, themes: &[Theme]) -> Vec<Problem> {
    let open = Rules { mode: Mode::Open, ..Rules::default() };
    let duel = Rules { seating: Seating::SouthNorth, board: BoardKind::Classic, ..open };
    let rules = [open, duel, Rules::default()][number as usize % 3];
    let (mut themes, mut found) =
        (Vec::from_iter(themes.iter().filter(|theme| theme.suits(&rules))), Vec::new());
    if themes.is_empty() {
        return found;
    }
    let officer = Contender::Own(Level::Officer.plain());
    let contest = Match::new(officer.clone(), officer, rules, 1, 200);
    let game = contest.game_with(Match::separate_deal(number), |_, _, rng| deployment::deploy(None, rng));
    let record = game.table.record();
    let (timeline, mut position) = (Timeline::new(record), Position::start(&record.setup));
    let moves: Vec<Move> = record.entries.iter().filter_map(|entry| entry.action.step()).collect();
    for (step, &made) in moves.iter().enumerate() {
        let view = timeline.knowledge(step, position.turn_state().turn);
        themes.retain(|&&theme| {
            let Some(answers) = theme.answers(&position, &view) else { return true };
            found.push(Problem {
                theme,
                answers: write(&answers),
                setup: record.setup,
                moves: write(&moves[..step]),
            });
            false
        });
        position.play(made);
    }
    found
}

pub fn solve(level: Level, budget: Budget) {
    let text = std::fs::read_to_string(FILE).expect("the positions can be read");
    let is_solved = |(line, seed): (&str, u64)| {
        let problem: Problem = ron::from_str(line).expect("a problem");
        let mut position = Position::start(&problem.setup);
        let entry = |step| {
            let seat = position.turn_state().turn;
            position.play(step);
            Entry { at: Millis::ZERO, seat, action: Action::Move(step) }
        };
        let record = Record { setup: problem.setup, entries: read(&problem.moves).map(entry).collect() };
        let seat = position.turn_state().turn;
        let view = Timeline::new(&record).knowledge(record.entries.len(), seat);
        let chosen = level.plain().seated(seat, Rng::with_seed(seed).u64(..), budget).choose(&view);
        (problem.theme, read(&problem.answers).any(|answer| Some(answer) == chosen))
    };
    let results: Vec<(Theme, bool)> = text.lines().zip(0..).map(is_solved).collect();
    for (theme, count) in Theme::WANTED {
        println!(
            "{theme:?}: {} of {count}",
            results.iter().filter(|&&result| result == (theme, true)).count()
        );
    }
    println!("{} of {}", results.iter().filter(|(_, is_solved)| *is_solved).count(), results.len());
}
