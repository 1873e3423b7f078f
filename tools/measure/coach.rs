//! How long a review takes, how many of its mistakes have a reason, and how many of a longer review's it finds.

use std::{path::PathBuf, time::Instant};

use siguo_replays::{Timeline, import, review::Coach, study::Finding};
use siguo_rules::{Seat, movement};

#[derive(Default, Debug)]
struct Counts {
    mistakes: usize,
    with_reason: usize,
    in_longer_review: usize,
    in_both: usize,
    exercises: usize,
    /// The sum, over the exercises, of the share of the quiet moves that each accepts.
    quiet_moves_accepted: f32,
}

pub fn print(files: &[PathBuf]) {
    let mut counts = Counts::default();
    for (file, turn) in files.iter().zip(0..) {
        let record = import::open(file).expect("it is a replay").game.record;
        let seats: Vec<Seat> = record.setup.rules.seats().iter().collect();
        let (timeline, seat) = (Timeline::new(&record), seats[turn % seats.len()]);
        let mistakes = |coach: Coach| {
            let findings = coach.review(&timeline, seat, |_, _, _| true).expect("it is not called off");
            Vec::from_iter(findings.into_iter().filter(|finding| finding.doubt().is_some()))
        };
        let started = Instant::now();
        let usual = mistakes(Coach::default());
        let seconds = started.elapsed().as_secs_f32();
        let longer = mistakes(Coach { seed: 1, effort: 4 });
        counts.mistakes += usual.len();
        counts.with_reason += usual.iter().filter_map(|finding| finding.doubt()?.fault).count();
        counts.in_longer_review += longer.len();
        counts.in_both +=
            usual.iter().filter(|own| longer.iter().any(|other| other.step == own.step)).count();
        for exercise in usual.iter().filter(|finding| finding.is_exercise()) {
            counts.exercises += 1;
            counts.quiet_moves_accepted += quiet_share(&timeline, exercise);
        }
        let moves = timeline.moves_at(timeline.last_step());
        println!("{} players, {moves} moves, {seconds:.1} s; so far {counts:?}", seats.len());
    }
}

fn quiet_share(timeline: &Timeline, exercise: &Finding) -> f32 {
    let view = timeline.knowledge(exercise.step, exercise.seat);
    let mut quiet = movement::legal_moves(&view, exercise.seat);
    quiet.retain(|step| view.piece_at(step.to).is_none());
    let answers = exercise.doubt().into_iter().flat_map(|doubt| &doubt.answers);
    answers.filter(|answer| quiet.contains(answer)).count() as f32 / quiet.len().max(1) as f32
}
