//! What the texts claim of a layout, judged from its cells without the program's own geometry.

use siguo_layouts::{Form, home::Flank, library::Weakness};
use siguo_rules::{Cell, Layout, Rank, Rank::*};

pub struct Grid(pub Layout);

impl Grid {
    pub fn at(&self, row: usize, column: usize) -> Option<Rank> {
        self.0.at(Cell::new(row, column))
    }

    pub fn all(&self, rank: Rank) -> Vec<(usize, usize)> {
        self.0.pieces().filter(|piece| piece.1 == rank).map(|(cell, _)| (cell.row(), cell.column())).collect()
    }

    pub fn one(&self, rank: Rank) -> (usize, usize) {
        self.all(rank)[0]
    }

    pub fn side_of(&self, rank: Rank) -> Option<Flank> {
        side(self.one(rank).1)
    }

    pub fn guard(&self) -> Rank {
        self.at(4, self.one(Flag).1).unwrap()
    }

    /// In the first four rows.
    pub fn strongest(&self, flank: Flank) -> Rank {
        let there = self.0.pieces().filter(|(cell, _)| cell.row() < 4 && side(cell.column()) == Some(flank));
        there.map(|(_, rank)| rank).max_by_key(|rank| rank.strength()).unwrap()
    }

    fn count_on(&self, flank: Option<Flank>, rank: Rank) -> usize {
        self.all(rank).iter().filter(|place| side(place.1) == flank).count()
    }

    /// Left, front and right of a headquarters.
    fn ring(&self, column: usize) -> [Rank; 3] {
        [(5, column - 1), (4, column), (5, column + 1)].map(|(row, column)| self.at(row, column).unwrap())
    }

    pub fn has_form(&self, form: Form) -> bool {
        let (flag, commander, general) = (self.one(Flag).1, self.one(Commander), self.one(General));
        let (leaders, bombs) = (self.all(MajorGeneral), self.all(Bomb));
        let backed = leaders.iter().filter(|&&(row, column)| bombs.contains(&(row + 1, column))).count();
        let near = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= 2;
        let held_back = commander.0 >= 2 && side(commander.1).is_some();
        match form {
            Form::BombsBehind => held_back && backed == 2,
            Form::BombsNear => {
                let paired =
                    |first: usize| near(leaders[0], bombs[first]) && near(leaders[1], bombs[1 - first]);
                held_back && backed == 0 && (paired(0) || paired(1))
            }
            Form::Attack => {
                commander.1.abs_diff(general.1) == 4
                    && [commander, general, leaders[0], leaders[1]].iter().all(|place| place.0 < 2)
            }
            Form::Blitz => {
                let flank = side(commander.1);
                let massed = [(General, 1), (MajorGeneral, 1), (Engineer, 2)];
                flank.is_some() && massed.iter().all(|&(rank, least)| self.count_on(flank, rank) >= least)
            }
            Form::Fortress => self.ring(flag) == [Mine; 3] && self.strongest(side(flag).unwrap()) <= General,
            Form::FalseFlag => self.ring(4 - flag) == [Mine; 3],
            Form::FalseMine => matches!(self.ring(flag), [Mine, General | MajorGeneral, Mine]),
            Form::EmptyFort => {
                self.count_on(side(4 - flag), Mine) == 3
                    && self.ring(flag).iter().all(|rank| matches!(rank, Major | Captain | Lieutenant))
            }
        }
    }

    pub fn has_weakness(&self, weakness: Weakness) -> bool {
        let (flag, commander) = (self.one(Flag).1, self.one(Commander));
        let at_most = |rank: Rank, top: Rank| rank.strength().is_some() && rank.strength() <= top.strength();
        match weakness {
            Weakness::LightGuard(rank) => self.guard() == rank && at_most(rank, Brigadier),
            Weakness::LoneGuard(rank) => {
                self.guard() == rank
                    && self.all(Bomb).iter().all(|bomb| bomb.0 < 4 || bomb.1.abs_diff(flag) > 1)
            }
            Weakness::CommanderInFront => commander.0 == 0,
            Weakness::CommanderQueued(ahead) => ahead > 1 && [(ahead, 0), (ahead, 4)].contains(&commander),
            Weakness::OutrankedFlank(flank, rank) => {
                self.strongest(flank) == rank && at_most(rank, MajorGeneral)
            }
            Weakness::FlankWithoutBomb(flank) => self.count_on(Some(flank), Bomb) == 0,
            Weakness::LightCorner(flank, rank) => {
                self.at(0, if flank == Flank::Left { 0 } else { 4 }) == Some(rank) && at_most(rank, Colonel)
            }
        }
    }
}

fn side(column: usize) -> Option<Flank> {
    [Some(Flank::Left), Some(Flank::Left), None, Some(Flank::Right), Some(Flank::Right)][column]
}
