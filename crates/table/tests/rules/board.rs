//! The two boards, and how their points are spelt.

use siguo_rules::{BoardKind, Cell, Move, Point, Seat, Track, route};
use siguo_test_support::scene::{point, points, step};

fn points_rails_roads_lines(kind: BoardKind) -> [usize; 4] {
    let board = kind.graph();
    let count = |track| board.edges.iter().filter(|edge| edge.track == track).count();
    [board.points.len(), count(Track::Rail), count(Track::Road), board.lines.len()]
}

fn way(occupied: &str, text: &str) -> String {
    let route = route(BoardKind::Cross.graph(), points(occupied), step(text));
    route.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_cross_has_129_points_92_rails_196_roads_and_18_lines() {
    assert_eq!(points_rails_roads_lines(BoardKind::Cross), [129, 92, 196, 18]);
    let mut lengths: Vec<usize> = BoardKind::Cross.graph().lines.iter().map(Vec::len).collect();
    lengths.sort();
    assert_eq!(lengths, [vec![5; 10], vec![10; 4], vec![13; 4]].concat());
}

#[test]
fn the_classic_board_has_60_points_35_rails_98_roads_and_7_lines() {
    assert_eq!(points_rails_roads_lines(BoardKind::Classic), [60, 35, 98, 7]);
}

#[test]
fn a_home_has_five_camps_and_two_headquarters() {
    let board = BoardKind::Classic.graph();
    assert_eq!(board.camps, points("h5 j5 i4 h3 j3 h13 j13 i14 h15 j15"));
    assert_eq!(board.headquarters, points("h1 j1 h17 j17"));
}

#[test]
fn each_home_faces_the_centre() {
    let corners =
        |seat| [Cell::new(0, 0), Cell::new(5, 4)].map(|cell| Point::in_home(seat, cell).to_string());
    assert_eq!(Seat::ALL.map(corners), [["g6", "k1"], ["f11", "a7"], ["k12", "g17"], ["l7", "q11"]]);
}

#[test]
fn points_and_moves_read_back_as_written_and_nonsense_is_refused() {
    assert_eq!(point("g6").grid(), (11, 6));
    assert!(Point::all().all(|at| point(&at.to_string()) == at));
    for text in ["", "g6", "g6-", "a1-g6", "g6-g18", "g6-g0", "g6-h7", "g6-z6", "军6-g7"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_route_follows_the_rails_and_takes_the_arc() {
    assert_eq!(way("", "h6-h5"), "h6 h5");
    assert_eq!(way("", "g5-g11"), "g5 g6 g7 g9 g11");
    assert_eq!(way("k7", "k5-m7"), "k5 k6 l7 m7");
}

#[test]
fn an_engineers_route_goes_round_whatever_is_in_the_way() {
    assert_eq!(way("i9 k7 k11 g7", "i7-i11"), "i7 i6 h6 g6 f7 f8 f9 g9 g11 i11");
}
