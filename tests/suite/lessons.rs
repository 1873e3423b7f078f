//! The lessons and the puzzles.

use rayon::prelude::*;
use siguo::{
    ai::proof,
    language::Language,
    lessons::{Puzzle, Task, lessons, puzzles},
    rules::{Defeat, Ending, GameState, Position, Seat::South, movement},
};

use crate::support::scene::{duel, scene, scene_under, step};

#[test]
fn every_answer_of_every_lesson_is_legal_and_every_lesson_has_its_words() {
    for lesson in lessons() {
        for answer in &lesson.answers {
            let mut practice = lesson.practice();
            [answer]
                .into_iter()
                .chain(&lesson.replies)
                .for_each(|&step| assert_eq!(practice.play(step), Ok(()), "{}", lesson.key));
            assert_eq!(
                practice.view().standing().len(),
                if lesson.key == "flag" { 3 } else { 4 },
                "{}",
                lesson.key
            );
        }
        for key in ["", "-about", "-task", "-done"].map(|part| format!("lesson-{}{part}", lesson.key)) {
            assert_ne!(Language::Zh.text(&key, None), key);
        }
    }
}

#[test]
fn the_search_proves_what_a_drawn_position_shows() {
    let rules = duel(siguo::rules::BoardKind::Cross);
    // North's spare lieutenant is far from the doorway on j16, and its general is not.
    let open = scene_under(rules, "south: major k12; north: captain q9");
    assert_eq!([2, 3].map(|moves| proof::wins_within(&open, South, moves)), [false, true]);
    assert!(!proof::wins_within(&scene_under(rules, "south: major k12; north: general h16"), South, 3));

    let raid = scene("south: general g16, captain i6; east: major j16");
    assert!(proof::saves_partner(&raid, step("g16-j16")) && !proof::saves_partner(&raid, step("i6-i7")));
}

fn solve(puzzle: &Puzzle) {
    let (mut practice, task) = (puzzle.practice(), puzzle.task);
    let (start, seat) = (practice.view(), practice.seat);
    let solutions = |view: &_, made| {
        movement::legal_moves(view, seat)
            .into_iter()
            .filter(|&step| task.is_right(view, step, made))
            .collect::<Vec<_>>()
    };
    match task {
        Task::Deduce(point) => {
            let piece = start.piece_at(point).unwrap();
            let truth = puzzle.layouts[piece.id.seat()].unwrap().rank_of(piece.id);
            assert_eq!((piece.rank, task.rank(&start)), (None, Some(truth)));
        }
        Task::SavePartner => assert_eq!(solutions(&start, 0).len(), 1),
        Task::FlagIn(moves) => {
            assert!(!proof::wins_within(&Position::of_open_view(&start).unwrap(), seat, moves - 1));
            assert_eq!(solutions(&start, 0).len(), 1);
            for made in 0..moves {
                practice.play(solutions(&practice.view(), made)[0]).unwrap();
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
fn thirty_puzzles_each_have_one_proved_answer() {
    assert_eq!(puzzles().len(), 30);
    puzzles().par_iter().for_each(solve);
}
