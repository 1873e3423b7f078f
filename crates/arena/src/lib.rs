//! Matches between computer players, refereed by the same table as any other game.

pub mod engine;
pub mod pool;
pub mod trial;

mod contender;
mod game;
mod simulation;
mod sprt;
mod tally;
mod weights;

pub use contender::{Contender, Seated};
use engine::StartError;
use rayon::prelude::*;
use siguo_ai::Budget;
use siguo_replays::games::Game;
use siguo_rules::{BySeat, Layout, Rules, Seat, SeatSet, Setup, SurrenderLock};

pub use game::ArenaGame;
pub use simulation::Simulation;
pub use sprt::{Sprt, Verdict};
pub use tally::{Pairs, Tally};

/// `a`'s side against `b`'s. Games 0 and 1 are one deal with the sides swapped, and so on.
#[derive(Clone)]
pub struct Match {
    pub a: Contender,
    pub b: Contender,
    pub rules: Rules,
    pub games: u32,
    pub seed: u64,
    pub budget: Budget,
    /// Each seat gets one of these. If there are none it gets one of its style, or else a generated one.
    pub layouts: Vec<Layout>,
    /// Plays north and east, so that each side has the same partner.
    pub partner: Option<Contender>,
    /// The seats of `a` make calls to each other, and follow them.
    pub calls: bool,
    /// It may end the match before all its games are played.
    pub test: Option<Sprt>,
}

/// A test's pairs are played this many to a core at a time.
const PAIRS_A_CORE: usize = 4;

impl Match {
    pub fn new(a: Contender, b: Contender, rules: Rules, games: u32, seed: u64) -> Self {
        Self {
            a,
            b,
            rules,
            games,
            seed,
            budget: Budget::Full,
            layouts: Vec::new(),
            partner: None,
            calls: false,
            test: None,
        }
    }

    /// The number of a game that shares its deal with no other so numbered; the sides take turns to start.
    pub fn separate_deal(deal: u32) -> u32 {
        deal.wrapping_mul(2) + deal % 2
    }

    /// Calls `game_over` after each game, with its number. Players that go by the clock have all cores to
    /// themselves; otherwise there is a game on each.
    pub fn play(&self, game_over: impl Fn(u32, &ArenaGame) + Sync) -> Result<Tally, StartError> {
        let play = |number| {
            let game = self.try_game(number, |seat, side, rng| self.deploy(self.at(seat, side), rng))?;
            game_over(number, &game);
            Ok(game.tally())
        };
        let is_timed = !matches!(self.budget, Budget::Nodes(_))
            && [&self.a, &self.b].into_iter().chain(&self.partner).any(Contender::searches);
        let batch = match self.test {
            _ if is_timed => 2,
            Some(_) => 2 * PAIRS_A_CORE * rayon::current_num_threads(),
            None => self.games as usize,
        };
        let mut total = Tally::default();
        for first in (0..self.games).step_by(batch.max(1)) {
            let numbers = first..self.games.min(first + batch as u32);
            let tallies: Result<Vec<Tally>, StartError> = if is_timed {
                numbers.map(play).collect()
            } else {
                numbers.into_par_iter().map(play).collect()
            };
            // In order, so that the test ends at the same pair on any number of cores.
            for deal in tallies?.chunks(2) {
                total = [total, deal.try_into().map_or(deal[0], Tally::of_pair)].into_iter().sum();
                if self.test.is_some_and(|test| test.verdict(total.pairs) != Verdict::Undecided) {
                    return Ok(total);
                }
            }
        }
        Ok(total)
    }

    fn deploy(&self, contender: &Contender, rng: &mut fastrand::Rng) -> Layout {
        match (self.layouts.len(), contender.personality().filter(|own| own.style.is_some())) {
            (0, Some(styled)) => styled.deploy(rng),
            (0, None) => siguo_layouts::deploy(rng),
            (count, _) => self.layouts[rng.u32(..count as u32) as usize],
        }
    }

    /// One finished game between our own players, which depends on no other game.
    pub fn game(&self, number: u32) -> ArenaGame {
        self.game_with(number, |seat, side, rng| self.deploy(self.at(seat, side), rng))
    }

    /// Like [`Self::game`], with layouts from `deploy`, which is given a seat and `a`'s side.
    pub fn game_with(
        &self,
        number: u32,
        deploy: impl Fn(Seat, SeatSet, &mut fastrand::Rng) -> Layout,
    ) -> ArenaGame {
        self.try_game(number, deploy).expect("only an engine can fail to start")
    }

    fn try_game(
        &self,
        number: u32,
        deploy: impl Fn(Seat, SeatSet, &mut fastrand::Rng) -> Layout,
    ) -> Result<ArenaGame, StartError> {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut rng = fastrand::Rng::with_seed(rng.u64(..) ^ u64::from(number / 2)).fork();
        // Drawn before any layout, so that no computer's seed depends on one.
        let seeds = BySeat::from_fn(|_| rng.u64(..));
        let seats: Vec<Seat> = self.rules.seats().iter().collect();
        let first = seats[usize::from(rng.u8(..)) % seats.len()];
        let side = if number.is_multiple_of(2) { self.rules.side(first) } else { self.rules.enemies(first) };
        // A forfeit is a surrender, which may come at any time.
        let rules = Rules { surrender_lock: SurrenderLock::None, move_seconds: None, ..self.rules };
        let setup = Setup::new(rules, first, |seat| deploy(seat, side, &mut rng.fork()));
        let mut players = BySeat::default();
        for seat in seats {
            players[seat] = Some(self.at(seat, side).seated(seat, seeds[seat], self.budget)?);
        }
        Ok(ArenaGame::play(setup, side, players, self.calls))
    }

    pub fn at(&self, seat: Seat, side_of_a: SeatSet) -> &Contender {
        let is_second = self.rules.partner(seat).is_some_and(|partner| partner < seat);
        let partner = self.partner.as_ref().filter(|_| is_second);
        partner.unwrap_or(if side_of_a.contains(seat) { &self.a } else { &self.b })
    }

    pub fn contenders(&mut self) -> impl Iterator<Item = &mut Contender> {
        [&mut self.a, &mut self.b].into_iter().chain(&mut self.partner)
    }

    pub fn replay(&self, game: &ArenaGame) -> Game {
        let player = |seat| self.at(seat, game.side).player();
        Game { calls: game.calls.clone(), ..Game::new(game.table.record().clone(), player) }
    }
}
