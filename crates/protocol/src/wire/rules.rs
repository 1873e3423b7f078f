//! The forms of a table's rules, and of the options that they are chosen by.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use siguo_rules::{
    BlockedRule, BoardKind, Direction, Mode, RuleSet, Rules, Seating, SurrenderLock, TableOptions, flip,
};

use super::Wire;

pub const UNKNOWN_RULES: &str = "unknown rules";

/// The one object whose unknown fields are not skipped: a rule that was ignored would make another game.
/// So a new rule is left out where it has its usual value, and older programs can still join those tables.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesForm {
    board: BoardKind,
    seating: Seating,
    mode: Mode,
    direction: Direction,
    /// `None` in a game that another referee began.
    blocked_turns: Option<u8>,
    quiet_draw: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surrender_after_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surrender_after_moves: Option<u16>,
    move_seconds: Option<u16>,
    tracker: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    contest: bool,
    #[serde(default, skip_serializing_if = "flip::Options::is_usual")]
    flip: flip::Options,
}

impl Wire for Rules {
    type Form = Value;

    fn to_form(&self) -> Value {
        let Self {
            board,
            seating,
            mode,
            direction,
            blocked,
            quiet_draw,
            surrender_lock,
            move_seconds,
            tracker,
            contest,
            flip,
        } = *self;
        let (surrender_after_seconds, surrender_after_moves) = match surrender_lock {
            SurrenderLock::None => (None, None),
            SurrenderLock::Seconds(seconds) => (Some(seconds), None),
            SurrenderLock::Moves(moves) => (None, Some(moves)),
        };
        let form = RulesForm {
            board,
            seating,
            mode,
            direction,
            blocked_turns: if let BlockedRule::OutOnTurn(turns) = blocked { Some(turns) } else { None },
            quiet_draw,
            surrender_after_seconds,
            surrender_after_moves,
            move_seconds,
            tracker,
            contest,
            flip,
        };
        serde_json::to_value(form).expect("rules are plain data")
    }

    fn from_form(value: Value) -> Result<Self, &'static str> {
        let form: RulesForm = serde_json::from_value(value).map_err(|_| UNKNOWN_RULES)?;
        let surrender_lock = match (form.surrender_after_seconds, form.surrender_after_moves) {
            (None, None) => SurrenderLock::None,
            (Some(seconds), None) => SurrenderLock::Seconds(seconds),
            (None, Some(moves)) => SurrenderLock::Moves(moves),
            (Some(_), Some(_)) => return Err(UNKNOWN_RULES),
        };
        let RulesForm {
            board,
            seating,
            mode,
            direction,
            quiet_draw,
            move_seconds,
            tracker,
            contest,
            flip,
            ..
        } = form;
        let blocked = form.blocked_turns.map_or(BlockedRule::AsRecorded, BlockedRule::OutOnTurn);
        let rules = Self {
            board,
            seating,
            mode,
            direction,
            blocked,
            quiet_draw,
            surrender_lock,
            move_seconds,
            tracker,
            contest,
            flip,
        };
        if rules.is_playable() && move_seconds != Some(0) { Ok(rules) } else { Err(UNKNOWN_RULES) }
    }
}

/// For a list of tables, which one table's unknown rules must not spoil.
pub fn known_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rules>, D::Error> {
    Ok(Rules::from_form(Value::deserialize(deserializer)?).ok())
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct OptionsForm {
    duel: bool,
    board: BoardKind,
    mode: Mode,
    rules: RuleSet,
    move_seconds: Option<u16>,
    quiet_draw: bool,
    tracker: bool,
    #[serde(skip_serializing_if = "flip::Options::is_usual")]
    flip: flip::Options,
}

impl Default for OptionsForm {
    fn default() -> Self {
        TableOptions::default().to_form()
    }
}

impl Wire for TableOptions {
    type Form = OptionsForm;

    fn to_form(&self) -> OptionsForm {
        let Self { duel, board, mode, rules, move_seconds, quiet_draw, tracker, flip } = *self;
        OptionsForm { duel, board, mode, rules, move_seconds, quiet_draw, tracker, flip }
    }

    fn from_form(form: OptionsForm) -> Result<Self, &'static str> {
        let OptionsForm { duel, board, mode, rules, move_seconds, quiet_draw, tracker, flip } = form;
        Ok(Self { duel, board, mode, rules, move_seconds, quiet_draw, tracker, flip })
    }
}
