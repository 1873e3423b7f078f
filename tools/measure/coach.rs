//! How long a review takes, and how many of its doubts a longer one with another seed shares.

use std::{path::PathBuf, time::Instant};

use siguo_replays::{Timeline, import, review::Coach, study::Finding};
use siguo_rules::Seat;

pub fn print(files: &[PathBuf]) {
    let (mut flagged, mut again) = (0, 0);
    for (file, turn) in files.iter().zip(0..) {
        let record = import::open(file).expect("it is a replay").game.record;
        let seats: Vec<Seat> = record.setup.rules.seats().iter().collect();
        let (timeline, seat) = (Timeline::new(&record), seats[turn % seats.len()]);
        let review =
            |coach: Coach| coach.review(&timeline, seat, |_, _, _| true).expect("it is not called off");
        let started = Instant::now();
        let (first, seconds) = (review(Coach::default()), started.elapsed().as_secs_f32());
        let second = review(Coach { seed: 1, effort: 4 });
        let doubts = |findings: &[Finding]| {
            Vec::from_iter(
                findings.iter().filter_map(|finding| Some((finding.step, finding.doubt()?.clone()))),
            )
        };
        let (own, others) = (doubts(&first), doubts(&second));
        let shared = own.iter().filter(|(step, _)| others.iter().any(|(other, _)| other == step)).count();
        println!(
            "{} moves, {seconds:.1} s: {} doubts ({} with a reason, {} shown with guessed ranks), {shared} flagged again among {}; {} unlucky",
            timeline.moves_at(timeline.last_step()),
            own.len(),
            own.iter().filter(|(_, doubt)| doubt.reason.is_some()).count(),
            own.iter().filter(|(_, doubt)| doubt.guess.is_some()).count(),
            others.len(),
            first.len() - own.len(),
        );
        (flagged, again) = (flagged + own.len(), again + shared);
    }
    println!("{again} of {flagged} flagged again");
}
