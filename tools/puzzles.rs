//! Fills `assets/lessons/puzzles.ron` from games that `officer` plays against itself. A sound puzzle keeps its place.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use siguo_ai::{
    Level,
    knowledge::{Clue, Deduction, Observer},
    proof,
    raid::Raid,
};
use siguo_arena::{Contender, Match};
use siguo_lessons::{Puzzle, Task, Theme, attacks, puzzles};
use siguo_replays::Timeline;
use siguo_rules::{
    BoardKind, Fate, GameState, Mode, Move, Point, Position, Rank, SeatSet, TableOptions, View, defeat,
};

/// How many of each difficulty.
const WANTED: [(Theme, [usize; 3]); 7] = [
    (Theme::Raid, [8, 16, 14]),
    (Theme::Mines, [6, 10, 16]),
    (Theme::Teamwork, [0, 10, 10]),
    (Theme::Defence, [16, 16, 14]),
    (Theme::Partner, [7, 7, 8]),
    (Theme::Deduction, [6, 16, 12]),
    (Theme::Blow, [6, 12, 8]),
];
const GAMES_A_BATCH: u32 = 30;
/// Some kinds are too rare to wait for.
const MOST_GAMES: u32 = 900;
const SEED: u64 = 2000;
/// With fewer pieces to attack, a sure blow could be guessed.
const LEAST_TARGETS: usize = 3;

type Grade = (Theme, u8);

fn main() {
    let regraded = |old: &Puzzle| {
        let (theme, difficulty) = grade(&old.practice().view(), old.task)?;
        Some(Puzzle { theme, difficulty, ..old.clone() })
    };
    let mut places: Vec<Option<Puzzle>> = puzzles().par_iter().map(regraded).collect();
    let mut wanted: BTreeMap<Grade, usize> = BTreeMap::new();
    for (theme, counts) in WANTED {
        for (difficulty, count) in (1..).zip(counts) {
            let has = places
                .iter()
                .flatten()
                .filter(|old| (old.theme, old.difficulty) == (theme, difficulty))
                .count();
            wanted.insert((theme, difficulty), count.saturating_sub(has));
        }
    }
    let mut new = Vec::new();
    for first in (0..MOST_GAMES).step_by(GAMES_A_BATCH as usize) {
        wanted.retain(|_, count| *count > 0);
        eprintln!("{first} games, wanted: {wanted:?}");
        if wanted.is_empty() {
            break;
        }
        let found: Vec<Puzzle> = (first..first + GAMES_A_BATCH)
            .into_par_iter()
            .filter_map(|game| in_game(game, &wanted))
            .collect();
        for puzzle in found {
            if let Some(count @ 1..) = wanted.get_mut(&(puzzle.theme, puzzle.difficulty)) {
                *count -= 1;
                new.push(puzzle);
            }
        }
    }
    fastrand::Rng::with_seed(SEED).shuffle(&mut new);
    new.sort_by_key(|puzzle| puzzle.difficulty);
    let unused = puzzles().iter().map(|old| old.id + 1).max().unwrap_or(1);
    let mut new = new.into_iter().zip(unused..).map(|(puzzle, id)| Puzzle { id, ..puzzle });
    places.iter_mut().filter(|place| place.is_none()).for_each(|place| *place = new.next());
    let line = |puzzle: Puzzle| format!("    {},\n", ron::to_string(&puzzle).expect("it is plain data"));
    let lines: String = places.into_iter().flatten().chain(new).map(line).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons/puzzles.ron");
    std::fs::write(path, format!("[\n{lines}]\n")).expect("the puzzles can be written");
}

/// At most one from each game, so that no two are alike.
fn in_game(number: u32, wanted: &BTreeMap<Grade, usize>) -> Option<Puzzle> {
    let mut themes: Vec<Theme> = wanted.keys().map(|&(theme, _)| theme).collect();
    themes.dedup();
    let theme = themes[number as usize % themes.len()];
    let mode = if theme >= Theme::Deduction { Mode::Dark } else { Mode::Open };
    let (duel, board) = (theme <= Theme::Defence, BoardKind::ALL[usize::from(number % 7 < 5)]);
    let terms = TableOptions { duel, board, mode, move_seconds: None, ..TableOptions::default() };
    let officer = Contender::Own(Level::Officer.plain());
    let table =
        Match::new(officer.clone(), officer, terms.rules(), 0, SEED).game(Match::separate_deal(number)).table;
    let (record, timeline) = (table.record(), Timeline::new(table.record()));
    (20..timeline.last_step().min(260)).find_map(|step| {
        let view = timeline.knowledge(step, record.entries[step].seat);
        let is_wanted = |task| Some((task, grade(&view, task).filter(|grade| wanted.contains_key(grade))?));
        let (task, (theme, difficulty)) = tasks(&view, theme).into_iter().find_map(is_wanted)?;
        let moves = record.entries[..step].iter().filter_map(|entry| entry.action.step()).collect();
        Some(Puzzle {
            // It gets its own once it is chosen.
            id: 0,
            theme,
            difficulty,
            task,
            terms,
            first: record.setup.first,
            layouts: record.setup.layouts,
            moves,
        })
    })
}

/// Those worth a proof.
fn tasks(view: &View, theme: Theme) -> Vec<Task> {
    let (seat, rules) = (view.turn_state().turn, view.rules());
    if theme == Theme::Blow {
        return vec![Task::SureBlow];
    }
    let Some(position) = Position::of_open_view(view) else {
        let enemies = rules.enemies(seat).iter().flat_map(|enemy| view.army(enemy));
        let hidden = enemies.filter(|piece| piece.fate == Fate::Alive && piece.rank.is_none());
        return hidden
            .filter(|_| view.moves().len() % 20 == 10)
            .map(|piece| Task::Deduce(piece.at))
            .collect();
    };
    let is_raided = |victims| Raid::all_on(&position, victims).next().is_some();
    match theme {
        Theme::Partner if defeat::partner_stands(view, seat) && is_raided(SeatSet::of(seat.opposite())) => {
            vec![Task::SavePartner]
        }
        Theme::Defence if is_raided(rules.side(seat)) => vec![Task::SaveOwnFlag],
        // With few pieces left, a win may come from taking the last of them and not the flag.
        _ if theme <= Theme::Teamwork
            && is_raided(rules.enemies(seat))
            && view.occupancy()[seat.opposite()].len() >= 7 =>
        {
            (1..=3)
                .find(|&moves| proof::wins_within(&position, seat, moves))
                .map(Task::FlagIn)
                .into_iter()
                .collect()
        }
        _ => Vec::new(),
    }
}

/// `None` if it is no sound puzzle.
fn grade(view: &View, task: Task) -> Option<Grade> {
    match task {
        Task::FlagIn(1) => return None,
        Task::Deduce(point) => {
            return task.rank(view).and(reasoning(view, point)).map(|level| (Theme::Deduction, level));
        }
        Task::SureBlow => return sure_blow(view).map(|level| (Theme::Blow, level)),
        _ => {}
    }
    let (answer, temptation) = task.prove(view)?;
    let by_temptation = 1 + u8::from(temptation > 0.6) + u8::from(temptation > 0.9);
    match task {
        Task::SavePartner => Some((Theme::Partner, by_temptation)),
        Task::FlagIn(moves) => {
            Some((raid_theme(view, answer, moves)?, (by_temptation + moves).saturating_sub(2).clamp(1, 3)))
        }
        _ => Some((Theme::Defence, by_temptation)),
    }
}

/// How hard a piece is to work out. `None` if one glance does it, or if no short reason can be given.
fn reasoning(view: &View, point: Point) -> Option<u8> {
    let (memory, piece) =
        (Observer::of(view).memory, view.piece_at(point).filter(|piece| piece.rank.is_none())?);
    let deduction = Deduction::new(view, &memory);
    let clues = deduction.clues(view, &memory, piece.id);
    let counted = clues.iter().filter(|clue| matches!(clue, Clue::Taken { .. })).count();
    let is_sound =
        counted <= 3 && !clues.iter().any(|clue| matches!(clue, Clue::TurnedCorner | Clue::Accounted(_)));
    let is_plain = deduction.possible(piece.id).contains(Rank::Commander);
    is_sound.then_some(if counted > 0 { 3 } else { 2 - u8::from(is_plain) })
}

fn sure_blow(view: &View) -> Option<u8> {
    let attacks = attacks(view);
    let targets = BTreeSet::from_iter(attacks.iter().map(|attack| attack.to)).len();
    let mut answers = attacks
        .iter()
        .filter(|&&attack| targets >= LEAST_TARGETS && Task::SureBlow.is_right(view, attack, 0));
    let answer = answers.next().filter(|_| answers.next().is_none())?;
    Some((reasoning(view, answer.to)? + u8::from(targets > LEAST_TARGETS + 1)).min(3))
}

/// By the line against the toughest defence, which must end on the flag.
fn raid_theme(view: &View, mut step: Move, moves: u8) -> Option<Theme> {
    let (mut position, seat) = (Position::of_open_view(view)?, view.turn_state().turn);
    let (first, mut theme) = (position.piece_at(step.from), Theme::Raid);
    for left in (0..moves).rev() {
        match position.rank_at(step.to) {
            Some(Rank::Mine) => theme = Theme::Mines,
            _ if position.piece_at(step.from) != first && theme == Theme::Raid => theme = Theme::Teamwork,
            _ => {}
        }
        if position.rank_at(step.to) == Some(Rank::Flag) {
            return Some(theme);
        }
        position.play(step);
        position.play(proof::toughest_answer(&position, seat, left).filter(|_| !position.is_over())?);
        step = position
            .legal_moves()
            .into_iter()
            .find(|&step| left > 0 && proof::is_winning(&position, step, left))?;
    }
    None
}
