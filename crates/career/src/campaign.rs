//! The campaign's tables, in order of difficulty. `measure campaign` measures it.

use siguo_ai::{Level::*, Personality, PlayStyle::*};
use siguo_language::Language;
use siguo_rules::{BoardKind, BySeat, Cell, Layout, Mode, PointKind, Rank, RuleSet, Seat, TableOptions};
use siguo_session::{Occupant, TableSetup};

use super::feat::{Feat, Feat::*};

pub struct Stage {
    /// Careers and replays know it by this, wherever it stands in the order. It is never given to another.
    pub id: u8,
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

const fn stage(id: u8, key: &'static str, mode: Mode, seats: Seats, feats: [Feat; 2]) -> Stage {
    Stage { id, key, mode, seats, feats, condition: None }
}

pub static STAGES: [Stage; 12] = {
    use Mode::{Dark, Open, Partners};
    use Seats::{Duel, Four};
    [
        stage(
            1,
            "first",
            Partners,
            Four(Officer.with(Patient), [Recruit.with(Patient), Recruit.with(Blitz)]),
            [Flag, Teamwork],
        ),
        stage(2, "duel", Dark, Duel(BoardKind::Classic, Recruit.with(Bluff)), [CommanderLives, FewLosses]),
        stage(
            3,
            "novice",
            Dark,
            Four(Recruit.with(Patient), [Recruit.with(Bluff), Recruit.with(Blitz)]),
            [PartnerStands, Flag],
        ),
        stage(
            4,
            "blitz",
            Dark,
            Four(Officer.with(Patient), [Soldier.with(Blitz), Officer.with(Blitz)]),
            [MinesIntact, BombedCommander],
        ),
        stage(
            5,
            "open",
            Open,
            Four(Officer.with(Bluff), [Officer.with(Patient), Officer.with(Blitz)]),
            [FiveKills, Swift],
        ),
        Stage {
            condition: Some(Condition::BenchedCommander),
            ..stage(
                6,
                "benched",
                Dark,
                Four(Colonel.with(Patient), [Officer.with(Patient), Officer.with(Blitz)]),
                [Flag, PartnerStands],
            )
        },
        stage(
            7,
            "bluffers",
            Dark,
            Four(Officer.with(Patient), [Officer.with(Bluff), Colonel.with(Bluff)]),
            [Flag, CommanderLives],
        ),
        Stage {
            condition: Some(Condition::FastClock),
            ..stage(
                8,
                "fast",
                Dark,
                Four(Colonel.with(Blitz), [Colonel.with(Patient), General.with(Bluff)]),
                [Swift, FiveKills],
            )
        },
        stage(
            9,
            "marshals",
            Partners,
            Four(Marshal.with(Patient), [Marshal.with(Blitz), Marshal.with(Bluff)]),
            [Teamwork, Flag],
        ),
        stage(
            10,
            "master",
            Dark,
            Duel(BoardKind::Cross, Colonel.with(Patient)),
            [BombedCommander, MinesIntact],
        ),
        stage(
            11,
            "underdogs",
            Dark,
            Four(Officer.with(Blitz), [General.with(Blitz), General.with(Bluff)]),
            [PartnerStands, BothFlags],
        ),
        stage(
            12,
            "last",
            Dark,
            Four(Officer.with(Patient), [Marshal.with(Patient), Marshal.with(Blitz)]),
            [Flag, CommanderLives],
        ),
    ]
};

impl Stage {
    pub fn of(id: u8) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.id == id)
    }

    pub fn next(&self) -> Option<&'static Self> {
        STAGES.iter().skip_while(|stage| stage.id != self.id).nth(1)
    }

    /// Ready to be opened.
    pub fn table(&self) -> TableSetup {
        let occupants =
            BySeat(self.computers().0.map(|other| other.map_or(Occupant::Human, Occupant::Computer)));
        TableSetup { options: self.options(), occupants, campaign: Some(self.id), ..TableSetup::default() }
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

    pub fn allows_any_layout(&self) -> bool {
        self.condition != Some(Condition::BenchedCommander)
    }

    /// The nearest layout that the player may use here.
    pub fn allowed(&self, layout: Layout) -> Layout {
        let find = |wanted: &dyn Fn(Cell, Rank) -> bool| {
            layout.pieces().find(|&(cell, rank)| wanted(cell, rank)).expect("every army has it").0
        };
        let commander = find(&|_, rank| rank == Rank::Commander);
        let bench = find(&|cell, rank| cell.kind() == PointKind::Headquarters && rank != Rank::Flag);
        if self.allows_any_layout() {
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
