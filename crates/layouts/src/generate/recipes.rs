//! The constraints of each form of layout, most important first. The flag is on the left; callers mirror.

use siguo_rules::{Cell, Rank, Rank::*};

use super::{Form, Placer};
use crate::{home, home::Flank};

const FLAG: Cell = Cell::new(5, 1);
const OTHER_HEADQUARTERS: Cell = Cell::new(5, 3);
const FLAG_FRONT: Cell = Cell::new(4, 1);

fn beside_flag(cell: Cell) -> bool {
    home::adjacent(cell, FLAG)
}

fn on_edge(cell: Cell) -> bool {
    matches!(cell.column(), 0 | 4)
}

/// In no particular style.
pub(super) fn balanced(placer: &mut Placer) {
    guarded_rear(placer);
    let mut leaders = [Commander, General];
    placer.rng.shuffle(&mut leaders);
    for (leader, flank) in leaders.into_iter().zip(Flank::ALL) {
        placer.place(leader, |cell| flank.holds(cell) && cell.row() <= 2);
        placer.place(MajorGeneral, |cell| flank.holds(cell) && cell.row() <= 3);
        placer.place(Bomb, |cell| !flank.other().holds(cell) && cell.row() <= 3);
    }
    front_corners(placer, &[Brigadier, Colonel, Major]);
    engineers(placer, 3);
}

pub(super) fn follow(form: Form, placer: &mut Placer) {
    let flank = Flank::ALL[usize::from(placer.rng.bool())];
    match form {
        Form::BombsBehind => solid(placer, flank, |bomb, leader| home::behind(leader) == Some(bomb)),
        Form::BombsNear => solid(placer, flank, |bomb, leader| {
            home::steps(bomb, leader) <= 2 && home::behind(leader) != Some(bomb)
        }),
        Form::Attack => attack(placer, flank),
        Form::Blitz => blitz(placer, flank),
        Form::Fortress => fortress(placer),
        Form::FalseFlag => false_flag(placer, flank),
        Form::FalseMine => false_mine(placer, flank),
        Form::EmptyFort => empty_fort(placer, flank),
    }
}

fn solid(placer: &mut Placer, commanders: Flank, supports: fn(Cell, Cell) -> bool) {
    guarded_rear(placer);
    for flank in Flank::ALL {
        if let Some(leader) = placer.place(MajorGeneral, |cell| flank.holds(cell) && cell.row() <= 1) {
            placer.place(Bomb, |cell| supports(cell, leader) && !flank.other().holds(cell));
        }
    }
    placer.place(Commander, |cell| commanders.holds(cell) && (2..=3).contains(&cell.row()));
    placer.place(General, |cell| !commanders.holds(cell) && cell.row() <= 2);
    front_corners(placer, &[Brigadier, Colonel, Major]);
    engineers(placer, 3);
}

fn attack(placer: &mut Placer, commanders: Flank) {
    guarded_rear(placer);
    for (leader, flank) in [(Commander, commanders), (General, commanders.other())] {
        placer.place(leader, |cell| flank.holds(cell) && on_edge(cell) && cell.row() <= 1);
    }
    for _ in 0..2 {
        placer.place(MajorGeneral, |cell| cell.row() <= 1);
        placer.place(Bomb, |cell| cell.row() <= 3);
    }
    front_corners(placer, &[Brigadier, Colonel]);
    placer.place(Engineer, |cell| (1..=2).contains(&cell.row()));
    engineers(placer, 2);
}

fn blitz(placer: &mut Placer, flank: Flank) {
    guarded_rear(placer);
    for leader in [Commander, General, MajorGeneral] {
        placer.place(leader, |cell| flank.holds(cell) && cell.row() <= 1);
    }
    for _ in 0..2 {
        placer.place(Engineer, |cell| flank.holds(cell) && (2..=3).contains(&cell.row()));
    }
    placer.place(MajorGeneral, |cell| flank.other().holds(cell) && cell.row() <= 3);
    placer.place(Bomb, |cell| flank.other().holds(cell) && cell.row() <= 3);
    placer.place(Bomb, |cell| cell.row() <= 3);
    front_corners(placer, &[Brigadier, Colonel, Major]);
    engineers(placer, 1);
}

fn fortress(placer: &mut Placer) {
    rear(placer, [beside_flag; 3], &[]);
    let mut leaders = [Commander, General];
    placer.rng.shuffle(&mut leaders);
    placer.place(leaders[0], |cell| Flank::Left.holds(cell) && (2..=3).contains(&cell.row()));
    placer.place(Bomb, |cell| Flank::Left.holds(cell) && (2..=4).contains(&cell.row()));
    placer.place(leaders[1], |cell| !Flank::Left.holds(cell) && cell.row() <= 2);
    placer.place(Bomb, |cell| !Flank::Left.holds(cell) && cell.row() <= 3);
    for flank in Flank::ALL {
        placer.place(MajorGeneral, |cell| !flank.other().holds(cell) && cell.row() <= 3);
    }
    front_corners(placer, &[Brigadier, Colonel, Major]);
    engineers(placer, 3);
}

fn false_flag(placer: &mut Placer, flank: Flank) {
    rear(placer, [|cell| home::adjacent(cell, OTHER_HEADQUARTERS); 3], &[]);
    placer.fill(&[MajorGeneral, Brigadier], |cell| cell == FLAG_FRONT);
    field_army(placer, flank);
}

fn false_mine(placer: &mut Placer, flank: Flank) {
    let alongside = |cell: Cell| beside_flag(cell) && cell != FLAG_FRONT;
    rear(placer, [alongside, alongside, |cell| cell != FLAG_FRONT], &[]);
    let poser = if placer.rng.u8(..3) == 0 { General } else { MajorGeneral };
    placer.place(poser, |cell| cell == FLAG_FRONT);
    field_army(placer, flank);
}

fn empty_fort(placer: &mut Placer, flank: Flank) {
    rear(placer, [|cell| Flank::Right.holds(cell); 3], &[Major, Captain, Lieutenant]);
    field_army(placer, flank);
}

/// The front of a bluff, whose rear may have borrowed a strong piece.
fn field_army(placer: &mut Placer, commanders: Flank) {
    placer.place(Commander, |cell| commanders.holds(cell) && cell.row() <= 2);
    for rank in [General, MajorGeneral, MajorGeneral] {
        if placer.has_yet_to_place(rank) {
            placer.place(rank, |cell| (rank != General || !commanders.holds(cell)) && cell.row() <= 2);
        }
    }
    for flank in Flank::ALL {
        placer.place(Bomb, |cell| !flank.other().holds(cell) && cell.row() <= 3);
    }
    front_corners(placer, &[Brigadier, Colonel, Major]);
    engineers(placer, 3);
}

fn guarded_rear(placer: &mut Placer) {
    rear(placer, [beside_flag, beside_flag, |_| true], &[Brigadier, Colonel]);
}

/// `guards` take the cells beside the flag that the mines leave.
fn rear(placer: &mut Placer, mines: [fn(Cell) -> bool; 3], guards: &[Rank]) {
    placer.place(Flag, |cell| cell == FLAG);
    placer.fill(&[Captain, Lieutenant], |cell| cell == OTHER_HEADQUARTERS);
    for suits in mines {
        placer.place(Mine, suits);
    }
    placer.fill(guards, |cell| !guards.is_empty() && beside_flag(cell));
    // The last row seldom gets out, so nothing of worth waits there.
    placer.fill(&[Major, Captain, Lieutenant], |cell| cell.row() == 5);
}

/// They meet the first attacks.
fn front_corners(placer: &mut Placer, ranks: &[Rank]) {
    placer.fill(ranks, |cell| cell.row() == 0 && on_edge(cell));
}

/// Engineers keep out of the front row, and one at least is ahead of the mines.
fn engineers(placer: &mut Placer, left: usize) {
    for left in (1..=left).rev() {
        let last_row = if left == Engineer.count() { 3 } else { 5 };
        placer.place(Engineer, |cell| (1..=last_row).contains(&cell.row()));
    }
}
