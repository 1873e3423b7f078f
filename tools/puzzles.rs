//! Rebuilds `assets/lessons/puzzles.ron` from games that `officer` plays against itself.

use rayon::prelude::*;
use siguo::{
    ai::{
        Level,
        knowledge::{Clue, Deduction, Observer},
        proof,
    },
    arena::{Contender, Match},
    lessons::{Puzzle, Task},
    replays::Timeline,
    rules::{BoardKind, Fate, GameState, Mode, Position, Rank, TableOptions, View, movement},
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    FlagIn(u8),
    /// By taking the raider, or by a move that fights nothing.
    Save {
        quietly: bool,
    },
    /// A piece of this rank, with or without the need to count its army.
    Deduce(Rank, bool),
}

use Kind::{Deduce, FlagIn, Save};

const TAKE: Kind = Save { quietly: false };
const BLOCK: Kind = Save { quietly: true };

/// The easiest first.
#[rustfmt::skip]
const COURSE: [Kind; 30] = [
    FlagIn(1), FlagIn(1), Deduce(Rank::Engineer, false), TAKE, FlagIn(2), Deduce(Rank::Commander, false),
    FlagIn(2), TAKE, Deduce(Rank::Mine, false), FlagIn(2), TAKE, Deduce(Rank::General, false),
    FlagIn(2), BLOCK, FlagIn(2), Deduce(Rank::General, true), BLOCK, FlagIn(3),
    Deduce(Rank::Mine, true), FlagIn(3), BLOCK, FlagIn(3), Deduce(Rank::MajorGeneral, true), FlagIn(3),
    BLOCK, FlagIn(3), Deduce(Rank::General, true), FlagIn(3), Deduce(Rank::MajorGeneral, true), FlagIn(4),
];

fn main() {
    let found: Vec<Puzzle> =
        COURSE.par_iter().enumerate().map(|(number, &kind)| find(kind, number as u64)).collect();
    let lines: Vec<String> =
        found.iter().map(|puzzle| format!("    {},\n", ron::to_string(puzzle).unwrap())).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons/puzzles.ron");
    std::fs::write(path, format!("[\n{}]\n", lines.concat())).expect("the puzzles can be written");
}

/// Each puzzle has games of its own.
fn find(kind: Kind, seed: u64) -> Puzzle {
    let mode = if matches!(kind, Deduce(..)) { Mode::Dark } else { Mode::Open };
    let board = BoardKind::ALL[(seed % 2) as usize];
    let terms = TableOptions {
        duel: matches!(kind, FlagIn(_)),
        board,
        mode,
        move_seconds: None,
        ..TableOptions::default()
    };
    let officer = Contender::Own(Level::Officer.plain());
    let contest = Match::new(officer.clone(), officer, terms.rules(), 0, seed);
    let in_game = |deal| {
        let table = contest.game(Match::separate_deal(deal)).table;
        let (record, timeline) = (table.record(), Timeline::new(table.record()));
        let last = timeline.last_step();
        let steps = if let FlagIn(moves) = kind {
            last.saturating_sub(2 * usize::from(moves) + 1)..last
        } else {
            20..last.min(110)
        };
        steps.into_iter().find_map(|step| {
            let task = task_in(&timeline.knowledge(step, record.entries[step].seat), kind)?;
            let moves = record.entries[..step].iter().filter_map(|entry| entry.action.step()).collect();
            eprintln!("puzzle {}: game {deal}, move {step}", seed + 1);
            Some(Puzzle { task, terms, first: record.setup.first, layouts: record.setup.layouts, moves })
        })
    };
    (0..).find_map(in_game).expect("the games never end")
}

fn task_in(view: &View, kind: Kind) -> Option<Task> {
    let seat = view.turn_state().turn;
    // At most two, which is enough to know whether there is just one.
    let solutions = |task: Task| {
        movement::legal_moves(view, seat)
            .into_iter()
            .filter(|&step| task.is_right(view, step, 0))
            .take(2)
            .collect::<Vec<_>>()
    };
    match kind {
        FlagIn(moves) => {
            let is_shortest = !proof::wins_within(&Position::of_open_view(view)?, seat, moves - 1);
            // With few pieces left, a win may come from taking the last of them and not the flag.
            let is_about_flag = view.occupancy()[seat.opposite()].len() >= 12;
            Some(Task::FlagIn(moves))
                .filter(|&task| is_about_flag && is_shortest && solutions(task).len() == 1)
        }
        Save { quietly } => {
            let enemies = view.rules().enemies(seat).iter().flat_map(|enemy| view.occupancy()[enemy]);
            let is_raided = enemies
                .filter_map(|at| at.home())
                .any(|(owner, cell)| owner == seat.opposite() && cell.row() >= 4);
            let is_wanted = |step: &[siguo::rules::Move]| matches!(step, [only] if view.piece_at(only.to).is_none() == quietly);
            Some(Task::SavePartner)
                .filter(|&task| view.standing().len() == 4 && is_raided && is_wanted(&solutions(task)))
        }
        Deduce(rank, by_counting) => {
            let memory = Observer::of(view).memory;
            let deduction = Deduction::new(view, &memory);
            let enemies = view.rules().enemies(seat).iter().flat_map(|enemy| view.army(enemy));
            let mut hidden = enemies.filter(|piece| piece.fate == Fate::Alive && piece.rank.is_none());
            let piece = hidden.find(|piece| {
                deduction.possible(piece.id).only() == Some(rank)
                    && deduction.clues(view, &memory, piece.id).contains(&Clue::Accounted) == by_counting
            });
            piece.map(|piece| Task::Deduce(piece.at))
        }
    }
}
