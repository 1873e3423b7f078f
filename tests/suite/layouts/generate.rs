//! The layouts that computers play with and people start from.

use std::collections::HashSet;

use siguo_layouts::deploy;
use siguo_rules::{BoardKind, Cell, Layout, Point, PointKind, PointSet, Rank, Seat};

const SAMPLE: usize = 1000;

fn layouts() -> impl Iterator<Item = Layout> {
    (0..SAMPLE as u64).map(|seed| deploy(&mut fastrand::Rng::with_seed(seed)))
}

fn cells(layout: &Layout, wanted: Rank) -> Vec<Cell> {
    layout.pieces().filter(|&(_, rank)| rank == wanted).map(|(cell, _)| cell).collect()
}

fn point(cell: Cell) -> Point {
    Point::in_home(Seat::South, cell)
}

#[test]
fn the_flag_is_guarded_and_the_other_headquarters_is_cheap() {
    for layout in layouts() {
        let flag = cells(&layout, Rank::Flag)[0];
        let doors = BoardKind::Cross.graph().neighbours(point(flag));
        let guards = layout.pieces().filter(|&(cell, _)| doors.contains(point(cell)));
        let others: Vec<Rank> = guards.map(|(_, rank)| rank).filter(|&rank| rank != Rank::Mine).collect();
        assert!(matches!(others[..], [] | [Rank::Brigadier | Rank::Colonel]), "\n{layout}");
        assert!(matches!(layout.at(flag.mirrored()), Some(Rank::Captain | Rank::Lieutenant)), "\n{layout}");
    }
}

#[test]
fn every_piece_can_get_out() {
    let board = BoardKind::Cross.graph();
    for layout in layouts() {
        let is_free =
            |&cell: &Cell| cell.kind() != PointKind::Headquarters && layout.at(cell) != Some(Rank::Mine);
        let free: PointSet = Cell::all().filter(is_free).map(point).collect();
        let mut reached = PointSet::of(point(Cell::new(0, 0)));
        for _ in Cell::all() {
            reached |= reached.iter().flat_map(|at| board.neighbours(at) & free).collect();
        }
        assert_eq!(reached, free, "\n{layout}");
    }
}

#[test]
fn engineers_and_bombs_are_at_hand() {
    for layout in layouts() {
        assert!(
            cells(&layout, Rank::Engineer).iter().all(|cell| (1..=4).contains(&cell.row())),
            "\n{layout}"
        );
        assert!(cells(&layout, Rank::Bomb).iter().all(|cell| cell.row() <= 3), "\n{layout}");
    }
}

#[test]
fn both_flanks_are_strong() {
    for layout in layouts() {
        for flank in [0..=1, 3..=4] {
            let forward =
                layout.pieces().filter(|(cell, _)| flank.contains(&cell.column()) && cell.row() <= 3);
            let big = forward.filter(|(_, rank)| rank.strength() >= Rank::MajorGeneral.strength());
            assert_eq!(big.count(), 2, "\n{layout}");
        }
    }
}

#[test]
fn layouts_vary_and_follow_the_seed() {
    assert!(layouts().eq(layouts()));
    assert_eq!(layouts().collect::<HashSet<_>>().len(), SAMPLE);
    let on_the_left = layouts().filter(|layout| cells(layout, Rank::Flag)[0].column() == 1).count();
    assert!((450..=550).contains(&on_the_left), "{on_the_left}");
    let patterns = |rank| layouts().map(|layout| cells(&layout, rank)).collect::<HashSet<_>>().len();
    // All that the guidelines allow.
    assert_eq!([Rank::Mine, Rank::Commander].map(patterns), [18, 10]);
}
