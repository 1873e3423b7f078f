//! The review of a game.

use siguo_ai::{Level, analysis::Claim};
use siguo_arena::Contender;
use siguo_replays::{
    Line, Perspective, Timeline, import, review,
    review::Coach,
    study::{Judgement, Place, Play, Variations},
};
use siguo_rules::{
    Action, BoardKind, Entry, Fate, GameState, Millis, Rank, Record, Rules, Seat, Seating, Setup, View,
};

use crate::support::{
    contest, real_games,
    scene::{duel, step},
    stage::layout,
};

#[test]
fn it_finds_where_a_random_player_went_wrong_and_its_lines_show_why() {
    let rules = Rules { board: BoardKind::Classic, seating: Seating::SouthNorth, ..Rules::default() };
    let bout = contest(Contender::Random, Contender::Own(Level::Soldier.plain()), rules, 1, 1).game(0);
    let (timeline, seat) = (Timeline::new(bout.table.record()), bout.side.iter().next().unwrap());
    let findings = Coach::default().review(&timeline, seat, |_, _, _| true).unwrap();
    let mut checked = 0;
    for (finding, doubt) in findings.iter().filter_map(|finding| Some((finding, finding.doubt()?))) {
        assert!(finding.fits(&timeline) && doubt.better[0] != doubt.refutation[0]);
        assert_eq!(timeline.move_after(finding.step), Some((seat, doubt.refutation[0])));
        let [better, worse] = [&doubt.better, &doubt.refutation].map(|moves| {
            let (mut tree, plays) = (
                Variations::default(),
                doubt.guess.clone().into_iter().chain(moves.iter().copied().map(Play::Move)),
            );
            let end = plays
                .fold(Place::Game(finding.step), |after, play| Place::Node(tree.add(after, play).unwrap()));
            let line = Line::through(bout.table.record(), &tree, end);
            line.timeline.view(line.step_of(end).expect("every move is legal"), Perspective::FaceUp)
        });
        let lost = |view: &View, rank| {
            view.army(seat)
                .filter(|piece| piece.rank == Some(rank) && matches!(piece.fate, Fate::Fell { .. }))
                .count()
        };
        let rank = match doubt.reason.map(|reason| reason.claim) {
            Some(Claim::SavesPiece(rank)) => rank,
            Some(Claim::SavesFlag(_)) => Rank::Flag,
            _ => continue,
        };
        assert!(lost(&worse, rank) > lost(&better, rank), "{finding:?}");
        checked += 1;
    }
    assert!(checked > 0, "{findings:?}");
    assert!(Coach::default().review(&timeline, seat, |_, done, _| done < 1).is_none());
}

#[test]
fn a_sound_attack_that_meets_a_commander_is_bad_luck() {
    let army = |front| layout(&format!("{front} 炸营兵 师兵兵排 旅炸旅 营雷连排团 雷旗雷排连"));
    let armies = |seat| army(if seat == Seat::South { "师连军团司" } else { "师连司团军" });
    let entries = vec![Entry { at: Millis::ZERO, seat: Seat::South, action: Action::Move(step("i6-i12")) }];
    let record = Record { setup: Setup::new(duel(BoardKind::Cross), Seat::South, armies), entries };
    let findings = Coach::default().review(&Timeline::new(&record), Seat::South, |_, _, _| true).unwrap();
    assert!(
        matches!(findings[0].judgement, Judgement::BadLuck { met: Rank::Commander, one_in: 4.. }),
        "{findings:?}"
    );
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn in_real_games_every_flag_is_a_turning_point_on_the_right_side_and_only_fights_are() {
    let mut flags = 0;
    for number in 200..230 {
        let timeline = Timeline::new(
            &import::open(&real_games().join(format!("qq/{number:04}.jgs"))).unwrap().game.record,
        );
        let game = timeline.view(timeline.last_step(), Perspective::FaceUp);
        let seat = game.rules().seats().iter().next().unwrap();
        let points = review::turning_points(&timeline, seat, &review::chances(&timeline, seat));
        assert!(points.iter().all(|point| timeline.fights().any(|fight| fight == point.step)));
        for flag in game.pieces().filter(|piece| piece.rank == Some(Rank::Flag)) {
            let Fate::Fell { in_move, .. } = flag.fate else { continue };
            let point =
                points.iter().find(|point| point.step == timeline.step_of_move(in_move as u32)).unwrap();
            assert_eq!(point.is_good, game.rules().enemies(seat).contains(flag.id.seat()));
            flags += 1;
        }
    }
    assert!(flags >= 5, "{flags}");
}
