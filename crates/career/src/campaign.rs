//! The campaign's tables, in order of difficulty. `docs/career.md` has the measurement.

use siguo_ai::{Level::*, Personality, PlayStyle::*};
use siguo_language::Language;
use siguo_rules::{BoardKind, BySeat, Cell, Layout, Mode, PointKind, Rank, RuleSet, Seat, TableOptions};
use siguo_session::{Occupant, TableSetup};

use super::feat::{Feat, Feat::*};

pub struct Stage {
    /// Names its texts.
    key: &'static str,
    mode: Mode,
    seats: Seats,
    /// For the second and third stars, in a game that is won.
    feats: [Feat; 2],
    condition: Option<Condition>,
}

enum Seats {
    Duel(BoardKind, Personality),
    /// The partner, and the two enemies.
    Four(Personality, [Personality; 2]),
}

#[derive(PartialEq)]
enum Condition {
    /// The player's commander stands in a headquarters, and so never moves.
    BenchedCommander,
    FastClock,
}

const fn stage(key: &'static str, mode: Mode, seats: Seats, feats: [Feat; 2]) -> Stage {
    Stage { key, mode, seats, feats, condition: None }
}

/// Careers refer to these by number, from 1, so a released order must stay.
pub static STAGES: [Stage; 12] = {
    use Mode::{Dark, Open, Partners};
    use Seats::{Duel, Four};
    [
        stage(
            "first",
            Partners,
            Four(Officer.with(Patient), [Recruit.with(Patient), Recruit.with(Blitz)]),
            [Flag, Teamwork],
        ),
        stage("duel", Dark, Duel(BoardKind::Classic, Recruit.with(Bluff)), [CommanderLives, FewLosses]),
        stage(
            "novice",
            Dark,
            Four(Recruit.with(Patient), [Recruit.with(Bluff), Recruit.with(Blitz)]),
            [PartnerStands, Flag],
        ),
        stage(
            "blitz",
            Dark,
            Four(Officer.with(Patient), [Soldier.with(Blitz), Officer.with(Blitz)]),
            [MinesIntact, BombedCommander],
        ),
        stage(
            "open",
            Open,
            Four(Officer.with(Bluff), [Officer.with(Patient), Officer.with(Blitz)]),
            [FiveKills, Swift],
        ),
        Stage {
            condition: Some(Condition::BenchedCommander),
            ..stage(
                "benched",
                Dark,
                Four(Colonel.with(Patient), [Officer.with(Patient), Officer.with(Blitz)]),
                [Flag, PartnerStands],
            )
        },
        stage(
            "bluffers",
            Dark,
            Four(Officer.with(Patient), [Officer.with(Bluff), Colonel.with(Bluff)]),
            [Flag, CommanderLives],
        ),
        Stage {
            condition: Some(Condition::FastClock),
            ..stage(
                "fast",
                Dark,
                Four(Colonel.with(Blitz), [Colonel.with(Patient), General.with(Bluff)]),
                [Swift, FiveKills],
            )
        },
        stage(
            "marshals",
            Partners,
            Four(Marshal.with(Patient), [Marshal.with(Blitz), Marshal.with(Bluff)]),
            [Teamwork, Flag],
        ),
        stage("master", Dark, Duel(BoardKind::Cross, Colonel.with(Patient)), [BombedCommander, MinesIntact]),
        stage(
            "underdogs",
            Dark,
            Four(Officer.with(Blitz), [General.with(Blitz), General.with(Bluff)]),
            [PartnerStands, BothFlags],
        ),
        stage(
            "last",
            Dark,
            Four(Officer.with(Patient), [Marshal.with(Patient), Marshal.with(Blitz)]),
            [Flag, CommanderLives],
        ),
    ]
};

impl Stage {
    pub fn numbered(number: u8) -> Option<&'static Self> {
        STAGES.get(usize::from(number).checked_sub(1)?)
    }

    /// The table with this number, ready to be opened.
    pub fn table(number: u8) -> Option<TableSetup> {
        let stage = Self::numbered(number)?;
        let occupants =
            BySeat(stage.computers().0.map(|other| other.map_or(Occupant::Human, Occupant::Computer)));
        Some(TableSetup { options: stage.options(), occupants, calls: true, campaign: Some(number) })
    }

    /// Its `name`, or its `about`.
    pub fn text(&self, part: &str, language: Language) -> String {
        language.text(&format!("stage-{}-{part}", self.key), None)
    }

    pub fn stars(&self) -> [Feat; 3] {
        [Victory, self.feats[0], self.feats[1]]
    }

    pub fn options(&self) -> TableOptions {
        let (duel, board) =
            if let Seats::Duel(board, _) = self.seats { (true, board) } else { (false, BoardKind::Cross) };
        let (rules, move_seconds) = match self.condition {
            Some(Condition::FastClock) => (RuleSet::Qq, Some(15)),
            _ => (RuleSet::Classic, None),
        };
        TableOptions { duel, board, mode: self.mode, rules, move_seconds, ..TableOptions::default() }
    }

    /// The player sits in the south.
    pub fn computers(&self) -> BySeat<Option<Personality>> {
        BySeat::from_fn(|seat| match (&self.seats, seat) {
            (&Seats::Duel(_, other) | &Seats::Four(other, _), Seat::North) => Some(other),
            (&Seats::Four(_, [enemy, _]), Seat::West) | (&Seats::Four(_, [_, enemy]), Seat::East) => {
                Some(enemy)
            }
            _ => None,
        })
    }

    /// The nearest layout that the player may use here.
    pub fn allowed(&self, layout: Layout) -> Layout {
        let find = |wanted: &dyn Fn(Cell, Rank) -> bool| {
            layout.pieces().find(|&(cell, rank)| wanted(cell, rank)).expect("every army has it").0
        };
        let commander = find(&|_, rank| rank == Rank::Commander);
        let bench = find(&|cell, rank| cell.kind() == PointKind::Headquarters && rank != Rank::Flag);
        if self.condition != Some(Condition::BenchedCommander) {
            return layout;
        }
        layout.swapped(commander, bench).unwrap_or_else(|_| {
            // A mine or a bomb on the bench cannot go forward, so it changes places with a soldier beside it.
            let soldier = find(&|cell, rank| cell.row() >= 4 && rank.strength().is_some());
            let freed = layout.swapped(bench, soldier).and_then(|freed| freed.swapped(commander, bench));
            freed.expect("a soldier may stand anywhere")
        })
    }
}
