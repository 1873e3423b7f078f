//! The review of a game.

use siguo_ai::{Level, proof::after};
use siguo_arena::Contender;
use siguo_language::Language;
use siguo_replays::{
    Perspective, Timeline, import, review,
    review::Coach,
    study::{Doubt, FaultKind, Finding},
};
use siguo_rules::{
    Action, BoardKind, Entry, Fate, GameState, Millis, Outcome, PointKind, Position, Rank, Record, Rules,
    Seat, Seating, Setup,
};

use crate::support::{
    contest, real_games,
    scene::{duel, step},
    stage::layout,
};

/// Holds a mistake's claim against the real ranks, and returns its kind.
fn check(timeline: &Timeline, finding: &Finding, doubt: &Doubt) -> Option<FaultKind> {
    use FaultKind::*;
    assert!(finding.fits(timeline) && doubt.better[0] != doubt.refutation[0]);
    assert_eq!(timeline.move_after(finding.step), Some((finding.seat, doubt.refutation[0])));
    let (fault, made) = (doubt.fault?, doubt.refutation[0]);
    let start = Position::of_view(&timeline.knowledge(finding.step, finding.seat), &timeline.ranks());
    let [(own, own_rank), (enemy, enemy_rank)] =
        [fault.own, fault.enemy].map(|at| start.piece_at(at).unwrap());
    let told = if fault.is_missed_chance() { &doubt.better } else { &doubt.refutation };
    let play = |moves: &[_]| {
        moves.iter().fold(start, |position, step| {
            assert!(position.legal_moves().contains(step), "{finding:?}");
            after(&position, *step)
        })
    };
    let lives = |position: Position, piece| position.pieces().any(|(id, ..)| id == piece);
    let (last, before) = told.split_last().map(|(last, rest)| (*last, play(rest))).unwrap();
    let met = [last.from, last.to].map(|at| before.piece_at(at).map(|(id, _)| id));
    let is_so = match fault.kind {
        LocksIn => {
            made.to.kind() == PointKind::Headquarters && lives(play(&[made]), own) && enemy_rank != Rank::Flag
        }
        Gamble => Outcome::of(own_rank, enemy_rank) == Outcome::AttackerWon && made.to == fault.enemy,
        BadAttack | WastesBomb => {
            told.len() == 1 && met == [Some(own), Some(enemy)] && !lives(play(told), own)
        }
        WalksInto | TakesBait | LeavesHanging | GetsCaught | OpensFlag => {
            met == [Some(enemy), Some(own)] && last.to == fault.at && !lives(play(told), own)
        }
        MissesCapture | MissesFlag => met == [Some(own), Some(enemy)] && !lives(play(told), enemy),
    };
    let particulars = match fault.kind {
        WastesBomb => own_rank == Rank::Bomb && enemy_rank > Rank::General,
        WalksInto | TakesBait => {
            made.from == fault.own
                && made.to == fault.at
                && start.piece_at(made.to).is_some() == (fault.kind == TakesBait)
        }
        LeavesHanging => made.from != fault.own && fault.own == fault.at,
        OpensFlag => own_rank == Rank::Flag,
        MissesFlag => enemy_rank == Rank::Flag,
        _ => true,
    };
    let words = finding.reason(timeline, Language::Zh).unwrap();
    assert!(
        is_so && particulars && words.contains(&start.rules().board.point_name(fault.own)),
        "{words} {finding:?}"
    );
    Some(fault.kind)
}

fn checked_kinds(timeline: &Timeline, seat: Seat) -> Vec<FaultKind> {
    let findings = Coach::default().review(timeline, seat, |_, _, _| true).unwrap();
    findings.iter().filter_map(|finding| check(timeline, finding, finding.doubt()?)).collect()
}

#[test]
fn what_it_says_of_a_random_player_is_true_of_the_real_position() {
    let rules = Rules { board: BoardKind::Classic, seating: Seating::SouthNorth, ..Rules::default() };
    let bouts = contest(Contender::Random, Contender::Own(Level::Soldier.plain()), rules, 4, 1);
    let games = [0, 1, 2, 3]
        .map(|number| bouts.game(number))
        .map(|bout| (Timeline::new(bout.table.record()), bout.side.iter().next().unwrap()));
    assert!(games.iter().flat_map(|(timeline, seat)| checked_kinds(timeline, *seat)).count() > 0);
    let [(timeline, seat), ..] = games;
    assert!(Coach::default().review(&timeline, seat, |_, done, _| done < 1).is_none());
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn what_it_says_of_real_games_is_true_of_the_real_position() {
    let kinds = [(1203, Seat::South), (1407, Seat::West), (1819, Seat::East)].into_iter().flat_map(
        |(number, seat)| {
            let record = import::open(&real_games().join(format!("qq/{number:04}.jgs"))).unwrap().game.record;
            checked_kinds(&Timeline::new(&record), seat)
        },
    );
    let kinds = std::collections::BTreeSet::from_iter(kinds);
    assert!(kinds.len() >= 4, "{kinds:?}");
}

fn duel_of(south: &str, north: &str, moves: &str) -> Timeline {
    let turns = moves.split(' ').zip([Seat::South, Seat::North].into_iter().cycle());
    let entries =
        turns.map(|(text, seat)| Entry { at: Millis::ZERO, seat, action: Action::Move(step(text)) });
    let armies = |seat| layout(if seat == Seat::South { south } else { north });
    Timeline::new(&Record {
        setup: Setup::new(duel(BoardKind::Cross), Seat::South, armies),
        entries: entries.collect(),
    })
}

#[test]
fn a_general_that_meets_a_commander_at_once_is_unlucky() {
    let [south, north] = ["师连军团司", "师连司团军"]
        .map(|front| format!("{front} 炸营兵 师兵兵排 旅炸旅 营雷连排团 雷旗雷排连"));
    let timeline = duel_of(&south, &north, "i6-i12");
    let findings = Coach::default().review(&timeline, Seat::South, |_, _, _| true).unwrap();
    let reason = findings[0].reason(&timeline, Language::Zh).unwrap();
    assert!(findings[0].kind() == "bad_luck" && reason.contains("司令") && reason.contains('%'), "{reason}");
}

#[test]
fn the_graph_sees_the_bomb_behind_the_bait() {
    let south = "司连军团师 炸营兵 师兵兵排 旅炸旅 营雷连排团 雷旗雷排连";
    let timeline =
        duel_of(south, "师连司军团 兵营炸 师兵兵排 旅炸旅 营雷连排团 雷旗雷排连", "g6-g12 g13-g12");
    let chances = review::chances(&timeline, Seat::South);
    assert!(chances[1] < chances[0] && (chances[2] - chances[1]).abs() < 0.02, "{chances:?}");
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
