//! The lessons and the puzzles.

use rayon::prelude::*;
use siguo_ai::proof;
use siguo_language::Language;
use siguo_lessons::{Puzzle, Task, Theme, attacks, lessons, of_the_day, puzzles, tactics};
use siguo_rules::{
    Defeat, Ending, Fate, GameState, Rank,
    Seat::{North, South},
    movement,
};

use crate::support::scene::{duel, scene, scene_under, step};

#[test]
fn every_answer_of_every_lesson_is_legal_and_every_lesson_has_its_words() {
    for lesson in lessons().iter().chain(tactics()) {
        for choice in 0..lesson.turns[0].answers.len() {
            let mut practice = lesson.practice();
            for turn in &lesson.turns {
                assert_eq!(practice.view().turn_state().turn, South, "{}", lesson.key);
                let moves = [&turn.answers[choice % turn.answers.len()]].into_iter().chain(&turn.replies);
                moves.for_each(|&step| assert_eq!(practice.play(step), Ok(()), "{} {step}", lesson.key));
            }
            let takes_flag = ["goal", "flag", "clearing", "pincer"].contains(&lesson.key.as_str());
            assert_eq!(practice.view().standing().len(), 4 - usize::from(takes_flag), "{}", lesson.key);
        }
        let names = ["", "-about"].map(|part| format!("lesson-{}{part}", lesson.key));
        for key in names.into_iter().chain((0..=lesson.turns.len()).map(|turns| lesson.text_after(turns))) {
            assert_ne!(Language::Zh.text(&key, None), key);
        }
    }
}

#[test]
fn the_search_proves_what_a_drawn_position_shows() {
    let rules = duel(siguo_rules::BoardKind::Cross);
    // North's spare lieutenant is far from the doorway on j16, and its general is not.
    let open = scene_under(rules, "south: major k12; north: captain q9");
    assert_eq!([2, 3].map(|moves| proof::wins_within(&open, South, moves)), [false, true]);
    assert!(!proof::wins_within(&scene_under(rules, "south: major k12; north: general h16"), South, 3));

    let raid = scene("south: general g16, captain i6; north: captain i12; east: major j16");
    assert!(proof::defends(&raid, step("g16-j16")) && !proof::defends(&raid, step("i6-i7")));
    assert!(proof::is_flag_at_stake(&raid, North) && !proof::is_flag_at_stake(&raid, South));
    let both = scene("south: general g16; east: major j16; west: major h2");
    assert!(!proof::defends(&both, step("g16-j16")), "it saves the partner, but loses the solver's own flag");
}

fn solve(puzzle: &Puzzle) {
    let (mut practice, task) = (puzzle.practice(), puzzle.task);
    let (start, seat) = (practice.view(), practice.seat);
    let solution = |view: &_, made| {
        movement::legal_moves(view, seat).into_iter().find(|&step| task.is_right(view, step, made)).unwrap()
    };
    match task {
        Task::Deduce(point) => {
            let piece = start.piece_at(point).unwrap();
            let truth = puzzle.layouts[piece.id.seat()].unwrap().rank_of(piece.id);
            assert_eq!((piece.rank, task.rank(&start)), (None, Some(truth)));
        }
        Task::SureBlow => {
            let (right, wrong): (Vec<_>, Vec<_>) =
                attacks(&start).into_iter().partition(|&step| task.is_right(&start, step, 0));
            assert!(right.len() == 1 && wrong.len() >= 2);
            let target = start.piece_at(right[0].to).unwrap();
            assert!(
                target.rank.is_none()
                    && puzzle.layouts[target.id.seat()].unwrap().rank_of(target.id) <= Rank::Brigadier
            );
            practice.play(right[0]).unwrap();
            assert_ne!(practice.view().piece(target.id).fate, Fate::Alive);
        }
        Task::SavePartner | Task::SaveOwnFlag => {
            let (answer, _) = task.prove(&start).unwrap();
            let wrong = movement::legal_moves(&start, seat).into_iter().find(|&step| step != answer).unwrap();
            [wrong]
                .into_iter()
                .chain(task.refutation(&start, wrong, 0))
                .for_each(|step| practice.play(step).unwrap());
            let side = start.rules().side(seat);
            assert!(side.iter().any(|own| practice.view().status(own).defeat != start.status(own).defeat));
        }
        Task::FlagIn(moves) => {
            assert!(moves > 1 && task.prove(&start).is_some());
            for made in 0..moves {
                practice.play(solution(&practice.view(), made)).unwrap();
                task.answer(&practice.view(), seat, made + 1)
                    .into_iter()
                    .for_each(|step| practice.play(step).unwrap());
            }
            let ending = practice.view().turn_state().ending;
            assert!(
                matches!(ending, Some(Ending::Won { winners, cause: Defeat::FlagTaken, .. }) if winners.contains(seat))
            );
        }
    }
}

#[test]
fn every_puzzle_has_one_proved_answer_and_tempting_wrong_ones() {
    assert!(puzzles().len() >= 200);
    assert!(
        Theme::ALL.iter().all(|&theme| puzzles().iter().filter(|puzzle| puzzle.theme == theme).count() >= 20)
    );
    puzzles().par_iter().for_each(solve);
}

#[test]
fn each_day_has_a_puzzle_and_none_comes_twice_before_all_have() {
    let days: std::collections::BTreeSet<_> = (20_000..).take(puzzles().len()).map(of_the_day).collect();
    assert!(days.len() > 120 && days.iter().all(|&place| puzzles()[place].difficulty > 1));
    assert_eq!(days, (20_000..).take(days.len()).map(of_the_day).collect());
}
