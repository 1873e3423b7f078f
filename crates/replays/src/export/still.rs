//! One position as SVG, which a page shows where no script runs, as in a phone's preview of a file.

use std::fmt::Write;

use siguo_language::Language;
use siguo_rules::{BoardKind, Fate, GameState, Mark, Point, PointKind, Seat, Track, View, Viewer};

const PITCH: i32 = 30;

/// It uses the classes of `assets/page/board.css`.
pub fn svg(view: &View, language: Language) -> String {
    let is_classic = view.rules().board == BoardKind::Classic;
    let bottom = if let Viewer::Seat(seat) = view.viewer() { seat } else { Seat::South };
    let place = |point: Point| {
        let (row, column) = point.grid();
        let (x, y) = (column as i32 - 8, row as i32 - 8);
        let y = if is_classic { y - 2 * y.signum() } else { y };
        let (x, y) = (0..bottom.index()).fold((x, y), |(x, y), _| (y, -x));
        (x * PITCH, y * PITCH)
    };
    let lines = |track: Track| {
        let edges =
            view.board().edges.iter().filter(|edge| edge.track == track).map(|edge| edge.ends.map(place));
        edges
            .fold(String::new(), |path, [from, to]| format!("{path}M{} {}L{} {}", from.0, from.1, to.0, to.1))
    };
    let area = if is_classic { "-80 -200 160 400" } else { "-260 -260 520 520" };
    let (roads, rails) = (lines(Track::Road), lines(Track::Rail));
    let mut svg = format!(
        r#"<svg id="still" class="board" viewBox="{area}"><path class="road" d="{roads}"/><path class="rail" stroke-width="4.5" d="{rails}"/><path class="ties" stroke-width="2.4" stroke-dasharray="4" d="{rails}"/>"#
    );
    let mut add = |text: std::fmt::Arguments| svg.write_fmt(text).expect("a string takes any text");
    for point in view.board().points {
        let ((x, y), radius) = (place(point), if point.kind() == PointKind::Post { 5 } else { 13 });
        add(format_args!(r#"<circle class="post" cx="{x}" cy="{y}" r="{radius}"/>"#));
    }
    for piece in view.pieces().filter(|piece| piece.fate == Fate::Alive) {
        let ((x, y), seat) = (place(piece.at), piece.paint);
        let sign = piece.rank.map(|rank| language.sign(Mark::Rank(rank))).unwrap_or_default();
        add(format_args!(
            r#"<g class="piece {seat}" transform="translate({x} {y})"><rect class="paint" x="-13" y="-11" width="26" height="22" rx="4"/><text font-size="16">{sign}</text></g>"#
        ));
    }
    svg + "</svg>"
}
