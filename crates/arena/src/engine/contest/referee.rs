//! What the championship's referee tells one engine.
//!
//! Most entrants read fields at fixed offsets and exit on a line that they do not know, so nothing here may vary.

use std::time::Duration;

use siguo_rules::{Defeat, Ending, Event, Move, Outcome, Point, Rules, Seat, TurnState};

use super::notation::{NO_FLAG, NO_MOVE, write_move, write_point, write_result};

/// The protocol's text has `INFO`, but this is what the real referee sends.
pub const GREETING: &str = "INFORMATION 1.0";
const NO_WINNER: &str = "END 2";

pub fn start_line(rules: &Rules, moves_first: bool, time: Duration) -> String {
    let limit = rules.quiet_draw.unwrap_or_default();
    format!("START {} {:04} {limit:02}", u8::from(!moves_first), time.as_secs())
}

pub struct Referee {
    seat: Seat,
    /// The last move, until the action that it belongs to is settled.
    moved: Option<(Seat, Move, Option<Outcome>)>,
    enemy_flag: Option<Point>,
    has_ended: bool,
}

impl Referee {
    pub fn new(seat: Seat) -> Self {
        Self { seat, moved: None, enemy_flag: None, has_ended: false }
    }

    /// The lines that an event calls for.
    pub fn tell(&mut self, event: Event) -> Vec<String> {
        match event {
            Event::Moved { seat, step, outcome } => self.moved = Some((seat, step, outcome)),
            Event::FlagShown { seat, at } if seat != self.seat => self.enemy_flag = Some(at),
            // The move too many gets no result.
            Event::Defeated { cause: Defeat::NoFight, .. } => self.moved = None,
            Event::Settled(progress) => return self.settle(progress.turn_state),
            _ => {}
        }
        Vec::new()
    }

    fn settle(&mut self, TurnState { turn, moves, ending, .. }: TurnState) -> Vec<String> {
        let flag = self.enemy_flag.map_or(NO_FLAG.into(), |at| write_point(at, self.seat));
        let news = match self.moved.take() {
            Some((seat, _, outcome)) if seat == self.seat => {
                Some(format!("RESULT {} {flag}", write_result(outcome)))
            }
            _ if ending.is_some() => None,
            Some((_, step, outcome)) => {
                Some(format!("GO {} {} {flag}", write_move(step, self.seat), write_result(outcome)))
            }
            None => (moves == 0 && turn == self.seat).then(|| format!("GO {NO_MOVE} 0 {flag}")),
        };
        self.has_ended = ending.is_some();
        let end = ending.map(|ending| match ending {
            Ending::Won { winners, .. } => format!("END {}", u8::from(winners.contains(self.seat))),
            _ => NO_WINNER.into(),
        });
        news.into_iter().chain(end).collect()
    }

    /// For an engine that is sent away before its game has ended.
    pub fn break_off(&mut self) -> Option<&'static str> {
        (!self.has_ended).then_some(NO_WINNER)
    }
}
