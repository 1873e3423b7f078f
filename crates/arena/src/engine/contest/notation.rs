//! How the championship writes points, moves, fights and layouts. Each engine sees itself at the bottom.

use siguo_rules::{Cell, Layout, Move, Outcome, Point, Rank, Seat};

/// In the order of [`Rank::ALL`]. The championship has the mine before the bomb.
const LETTERS: &[u8; Rank::COUNT] = b"abcdefghikjl";
/// What became of the piece that moved. Each is written as its index.
pub const RESULTS: [Option<Outcome>; 4] =
    [Some(Outcome::AttackerFell), Some(Outcome::AttackerWon), Some(Outcome::BothFell), None];
/// The move of the `GO` that opens a game.
pub const NO_MOVE: &str = "0000";
pub const NO_FLAG: &str = "00";

pub fn write_point(point: Point, viewer: Seat) -> String {
    let (owner, cell) = point.home().expect("the classic board has no centre");
    let (row, column) = match owner == viewer {
        true => (Cell::ROWS + cell.row(), cell.column()),
        false => (Cell::ROWS - 1 - cell.row(), cell.mirrored().column()),
    };
    format!("{}{column}", char::from(b'A' + row as u8))
}

pub fn read_point(text: &str, viewer: Seat) -> Option<Point> {
    let homes = [viewer, viewer.opposite()].into_iter();
    let mut points = homes.flat_map(|seat| Cell::all().map(move |cell| Point::in_home(seat, cell)));
    points.find(|&point| write_point(point, viewer).eq_ignore_ascii_case(text))
}

pub fn write_move(step: Move, viewer: Seat) -> String {
    write_point(step.from, viewer) + &write_point(step.to, viewer)
}

pub fn read_move(text: &str, viewer: Seat) -> Option<Move> {
    let (from, to) = text.split_whitespace().next()?.split_at_checked(2)?;
    Some(Move { from: read_point(from, viewer)?, to: read_point(to, viewer)? })
}

pub fn write_result(outcome: Option<Outcome>) -> usize {
    RESULTS.iter().position(|&result| result == outcome).expect("every outcome is listed")
}

pub fn write_layout(layout: Layout) -> String {
    layout.ranks().into_iter().map(|rank| char::from(LETTERS[rank.index()])).collect()
}

pub fn read_layout(text: &str) -> Option<Layout> {
    let rank =
        |letter: u8| Rank::ALL.into_iter().find(|rank| LETTERS[rank.index()] == letter.to_ascii_lowercase());
    let ranks: Vec<Rank> = text.split_whitespace().next()?.bytes().map(rank).collect::<Option<_>>()?;
    Layout::new(ranks.try_into().ok()?).ok()
}
