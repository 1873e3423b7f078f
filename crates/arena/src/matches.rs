//! A match between two contenders.

use std::{collections::BTreeMap, sync::Mutex};

use rayon::prelude::*;
use siguo_ai::{Budget, Place};
use siguo_replays::games::{Game, Player};
use siguo_rules::{BySeat, Layout, Rules, Seat, SeatSet, Setup, SurrenderLock, flip::Shuffle};

use crate::{ArenaGame, Contender, Seated, Sprt, Tally, Verdict, engine::StartError};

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

/// Counts games in the order of their numbers, so that a test ends at the same pair on any number of cores.
struct Count {
    total: Tally,
    /// Those that have ended before an earlier one.
    waiting: BTreeMap<u32, Tally>,
}

impl Count {
    /// Adds the next deal, if all of it has been played.
    fn add_deal(&mut self, games: u32) -> Option<()> {
        let next = self.total.games();
        // A match of an odd number of games has half a deal at its end, or where it has been made longer.
        let is_pair = next.is_multiple_of(2) && next + 1 < games;
        let first = *self.waiting.get(&next)?;
        let deal = if is_pair { Tally::of_pair([first, self.waiting.remove(&(next + 1))?]) } else { first };
        self.waiting.remove(&next);
        self.total = [self.total, deal].into_iter().sum();
        Some(())
    }
}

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

    /// Calls `game_over` after each game, with its number.
    pub fn play(&self, game_over: impl Fn(u32, &ArenaGame) + Sync) -> Result<Tally, StartError> {
        self.play_on(Tally::default(), game_over, |_| ())
    }

    /// Plays the games after those in `so_far`, and calls `counted` whenever the total has grown.
    pub fn play_on(
        &self,
        so_far: Tally,
        game_over: impl Fn(u32, &ArenaGame) + Sync,
        counted: impl Fn(Tally) + Sync,
    ) -> Result<Tally, StartError> {
        let count = Mutex::new(Count { total: so_far, waiting: BTreeMap::new() });
        let count = || count.lock().expect("no game has panicked");
        let is_decided =
            |total: Tally| self.test.is_some_and(|test| test.verdict(total.pairs) != Verdict::Undecided);
        let play = |number| {
            let game = self.try_game(number, |seat, side, rng| self.deploy(self.at(seat, side), rng))?;
            game_over(number, &game);
            let mut count = count();
            count.waiting.insert(number, game.tally());
            while !is_decided(count.total) && count.add_deal(self.games).is_some() {
                counted(count.total);
            }
            Ok(())
        };
        let mut numbers = (so_far.games()..self.games).take_while(|_| !is_decided(count().total));
        if self.is_one_at_a_time() {
            numbers.try_for_each(play)
        } else {
            numbers.par_bridge().try_for_each(play)
        }?;
        Ok(count().total)
    }

    /// Players that go by the clock have all cores to themselves. Otherwise there is a game on each.
    fn is_one_at_a_time(&self) -> bool {
        let is_timed = !matches!(self.budget, Budget::Nodes(_));
        let mut all = [&self.a, &self.b].into_iter().chain(&self.partner);
        all.any(|contender| contender.plays_alone() || is_timed && contender.searches())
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
        // The partner of an engine that forfeits surrenders, which may be at any time.
        let rules = Rules { surrender_lock: SurrenderLock::None, move_seconds: None, ..self.rules };
        let mut players: BySeat<Option<Seated>> = BySeat::default();
        for seat in seats {
            let place = Place { rules, seat, moves_first: seat == first, seed: seeds[seat] };
            players[seat] = Some(self.at(seat, side).seated(place, self.budget)?);
        }
        let army = |seat| {
            let dealt = deploy(seat, side, &mut rng.fork());
            players[seat].as_ref().and_then(|player| player.engine()?.layout).unwrap_or(dealt)
        };
        let setup = match rules.has_layouts() {
            true => Setup::new(rules, first, army),
            false => Setup::shuffled(rules, first, Shuffle::random(|| rng.u64(..))),
        };
        Ok(ArenaGame::play(setup, side, players, self.calls))
    }

    pub fn at(&self, seat: Seat, side_of_a: SeatSet) -> &Contender {
        let is_second = self.rules.partner(seat).is_some_and(|partner| partner < seat);
        let partner = self.partner.as_ref().filter(|_| is_second);
        partner.unwrap_or(if side_of_a.contains(seat) { &self.a } else { &self.b })
    }

    pub fn replay(&self, game: &ArenaGame) -> Game {
        let player =
            |seat| game.names[seat].clone().map_or_else(|| self.at(seat, game.side).player(), Player::Named);
        Game { calls: game.calls.clone(), ..Game::new(game.table.record().clone(), player) }
    }
}
