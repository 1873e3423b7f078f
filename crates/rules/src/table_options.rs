//! What a host chooses for a table. Any choice gives rules that can be played.

use serde::{Deserialize, Serialize};

use super::{BoardKind, Mode, RuleSet, Rules, Seating, flip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    pub duel: bool,
    pub board: BoardKind,
    pub mode: Mode,
    pub rules: RuleSet,
    pub move_seconds: Option<u16>,
    pub quiet_draw: bool,
    pub tracker: bool,
    pub flip: flip::Options,
}

impl Default for TableOptions {
    fn default() -> Self {
        let Rules { board, mode, move_seconds, tracker, flip, .. } = Rules::default();
        let rules = RuleSet::default();
        Self { duel: false, board, mode, rules, move_seconds, quiet_draw: true, tracker, flip }
    }
}

impl TableOptions {
    /// As near to `rules` as options can come.
    pub fn like(rules: &Rules) -> Self {
        let Rules { board, mode, move_seconds, tracker, flip, .. } = *rules;
        // The flip game has no tracker, which is not to say that the next game should have none.
        let tracker = tracker || mode == Mode::Flip;
        let duel = rules.seating != Seating::Four;
        let quiet_draw = rules.quiet_draw.is_some();
        Self { duel, board, mode, rules: rules.set(), move_seconds, quiet_draw, tracker, flip }
    }

    /// Choices that this number of players does not have fall back to the default.
    pub fn rules(&self) -> Rules {
        let set = if self.rules == RuleSet::Contest && !self.duel { RuleSet::default() } else { self.rules };
        let move_seconds = self.move_seconds.filter(|&seconds| seconds > 0);
        let preset = Rules { move_seconds, tracker: self.tracker, ..Rules::of(set) };
        if self.mode == Mode::Flip {
            let flip = Rules::of_flip(self.flip);
            return Rules { move_seconds, quiet_draw: flip.quiet_draw.filter(|_| self.quiet_draw), ..flip };
        }
        if preset.contest {
            return preset;
        }
        Rules {
            seating: if self.duel { Seating::SouthNorth } else { Seating::Four },
            board: if self.duel { self.board } else { BoardKind::Cross },
            mode: if self.duel && self.mode == Mode::Partners { Mode::Dark } else { self.mode },
            quiet_draw: preset.quiet_draw.filter(|_| self.quiet_draw),
            ..preset
        }
    }
}
