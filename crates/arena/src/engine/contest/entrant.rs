//! One of our levels as an entrant of the championship. It sits south.

use std::{
    io::{BufRead, Write},
    ops::ControlFlow,
    time::{Duration, Instant},
};

use siguo_ai::{Budget, Entrant, Personality, Place};
use siguo_rules::{GameState, Move, Outcome, Rank, RuleSet, Rules, Seat, UnknownWord};

use super::notation::{NO_FLAG, NO_MOVE, RESULTS, read_move, read_point, write_layout, write_move};
use crate::engine::{
    EngineError,
    player::{EngineGame, LineError, answer_lines},
    protocol::{Message, next},
};

const SEAT: Seat = Seat::South;
const ENEMY: Seat = Seat::North;
/// A move may take this part of the time that is left, so no number of moves can use it all up.
const SHARES_OF_TIME: u32 = 70;
/// For what the referee counts and we cannot: its pipes, and its own work.
const RESERVE: f32 = 0.05;
const LAG: Duration = Duration::from_millis(20);

struct Contest {
    game: EngineGame,
    time_left: Duration,
    /// Its own move, until it hears the result.
    made: Option<Move>,
}

/// Answers until `END` or the end of the input. Without `nodes` it goes by the clock.
pub fn serve(
    player: Personality,
    nodes: Option<u32>,
    seed: u64,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), EngineError> {
    let mut contest: Option<Contest> = None;
    answer_lines(input, output, |line| {
        let words = &mut line.split_whitespace();
        Ok(ControlFlow::Continue(match words.next().unwrap_or_default().to_ascii_uppercase().as_str() {
            "INFO" | "INFORMATION" => Some(format!("NAME siguo-{player}")),
            "START" => {
                let (started, layout) = Contest::start(player, seed, words)?;
                contest = Some(started);
                Some(format!("ARRAY {layout}"))
            }
            "GO" => {
                Some(format!("BESTMOVE {}", contest.as_mut().ok_or(LineError::NoGame)?.go(nodes, words)?))
            }
            "RESULT" => {
                let contest = contest.as_mut().ok_or(LineError::NoGame)?;
                let step = contest.made.take().ok_or(LineError::Impossible)?;
                contest.hear_move(SEAT, step, words)?;
                None
            }
            "END" => return Ok(ControlFlow::Break(())),
            _ => None,
        }))
    })
}

impl Contest {
    /// Also returns its layout.
    fn start<'a>(
        player: Personality,
        seed: u64,
        words: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(Self, String), LineError> {
        let moves_first = next::<u8>(words)? == 0;
        let time = Duration::from_secs(next::<u32>(words)?.into());
        let limit = Some(next(words)?).filter(|&limit| limit > 0);
        let rules = Rules { quiet_draw: limit, ..Rules::of(RuleSet::Contest) };
        let entered = player.enter(Place { rules, seat: SEAT, moves_first, seed });
        let layout = entered.layout.expect("our levels bring their own");
        let mut game = EngineGame::new(rules, SEAT, entered.computer);
        game.hear(Message::Layout { seat: SEAT, layout })?;
        game.hear(Message::Turn { seat: if moves_first { SEAT } else { ENEMY }, moves: 0, quiet_moves: 0 })?;
        Ok((Self { game, time_left: time.mul_f32(1.0 - RESERVE), made: None }, write_layout(layout)))
    }

    fn go<'a>(
        &mut self,
        nodes: Option<u32>,
        words: &mut impl Iterator<Item = &'a str>,
    ) -> Result<String, LineError> {
        let asked = Instant::now();
        let word: String = next(words)?;
        if self.made.is_some() {
            return Err(LineError::NotItsTurn);
        }
        if word != NO_MOVE {
            self.hear_move(ENEMY, read_move(&word, SEAT).ok_or(UnknownWord(word))?, words)?;
        }
        let time = (self.time_left / SHARES_OF_TIME).as_millis().max(1) as u32;
        let step = self.game.choose(nodes.map_or(Budget::Millis(time), Budget::Nodes))?;
        self.made = Some(step.ok_or(LineError::Impossible)?);
        self.time_left = self.time_left.saturating_sub(asked.elapsed() + LAG);
        Ok(self.made.map(|step| write_move(step, SEAT)).unwrap_or_default())
    }

    /// `words` are the move's result and the enemy's flag.
    fn hear_move<'a>(
        &mut self,
        seat: Seat,
        step: Move,
        words: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), LineError> {
        let result: usize = next(words)?;
        let outcome = *RESULTS.get(result).ok_or(UnknownWord(result.to_string()))?;
        let flag: String = next(words)?;
        let view = &self.game.view;
        let before = *view.turn_state();
        let (own_piece, falls): (_, fn(Outcome) -> bool) = match seat {
            SEAT => (step.from, Outcome::attacker_falls),
            _ => (step.to, Outcome::defender_falls),
        };
        // The referee does not say that our flag is now shown, but the enemy knows it, and so must we.
        let loses_commander = view.rank_at(own_piece) == Some(Rank::Commander) && outcome.is_some_and(falls);
        let own_flag = view.army(SEAT).find(|piece| piece.rank == Some(Rank::Flag)).map(|flag| flag.at);
        let is_flag_news = flag != NO_FLAG && !view.status(ENEMY).commander_fallen;
        if before.turn != seat || is_flag_news && outcome.is_none() {
            return Err(LineError::Impossible);
        }

        self.game.hear(Message::Move { seat, step, outcome })?;
        if let Some(at) = own_flag.filter(|_| loses_commander) {
            self.game.hear(Message::Flag { seat: SEAT, at })?;
        }
        if is_flag_news {
            self.game
                .hear(Message::Flag { seat: ENEMY, at: read_point(&flag, SEAT).ok_or(UnknownWord(flag))? })?;
        }
        let quiet_moves = if outcome.is_some() { 0 } else { before.quiet_moves + 1 };
        self.game.hear(Message::Turn { seat: seat.opposite(), moves: before.moves + 1, quiet_moves })
    }
}
