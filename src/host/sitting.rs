//! A game that is ready to run: new, continued, or played on from a record.

use super::{Deployment, Occupant, Plan, rewind, slot::Slot};
use crate::{
    ai::Level,
    files::{
        games::{Game, GameId, Player, Unfinished},
        profile::Profile,
        store::Store,
    },
    rules::{BySeat, Field, Marks, Rank, Rules, Seat, Viewer},
    table::Table,
};

/// Holds every layout, and gives out none but those of the people at this screen.
pub struct Sitting {
    pub(super) slot: Slot,
    pub(super) game: Game,
    pub(super) table: Table,
    pub(super) plan: Plan,
    pub(super) state: Unfinished,
    owner: (String, Rank),
}

impl Sitting {
    pub fn begin(store: &Store, deployment: &Deployment) -> Self {
        Self::fresh(store, deployment, Table::new(deployment.setup))
    }

    /// A new game from the first `entries` of a record. If those end the game, the last is left out.
    pub fn play_on(store: &Store, game: &Game, entries: usize, seat: Seat, level: Level, seed: u64) -> Self {
        let occupant = |other| if other == seat { Occupant::Human } else { Occupant::Computer(level) };
        let plan = Plan { rules: game.record.setup.rules, occupants: BySeat::from_fn(occupant) };
        let mut sitting =
            Self::fresh(store, &Deployment::new(plan, seed), rewind::reopen(&game.record, entries));
        sitting.game.assisted = true;
        sitting
    }

    fn fresh(store: &Store, Deployment { plan, seeds, .. }: &Deployment, table: Table) -> Self {
        let player = |seat| match plan.occupants[seat] {
            Occupant::Human => Player::Human,
            Occupant::Computer(level) => Player::Computer(level.word().into()),
        };
        let game = Game {
            unfinished: Some(Unfinished { seeds: *seeds, ..Unfinished::default() }),
            ..Game::new(table.record().clone(), player)
        };
        Self::new(Slot::new(store, GameId::fresh()), game, table)
    }

    pub(super) fn new(slot: Slot, mut game: Game, mut table: Table) -> Self {
        let mut state = game.unfinished.clone().unwrap_or_default();
        state.clock = game.record.entries.iter().map(|entry| entry.at).fold(state.clock, Ord::max);
        table.advance_to(state.clock);
        let profile = Profile::peek(&slot.store);
        game.owner.clone_from(&profile.name);
        Self {
            plan: Plan::of(&game),
            owner: (profile.name.clone(), profile.title()),
            slot,
            game,
            table,
            state,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn marks(&self) -> BySeat<Marks> {
        self.state.marks.clone()
    }

    /// The profile's name and title.
    pub fn owner(&self) -> (String, Rank) {
        self.owner.clone()
    }

    /// The same table from the start: people keep their layouts, and computers deploy anew.
    pub fn rematch(&self, seed: u64) -> Deployment {
        let rules = Rules { blocked: self.table.view(Viewer::Spectator).blocked_rule(), ..self.plan.rules };
        let plan = Plan { rules, ..self.plan };
        Deployment { plan, setup: self.game.record.setup, seeds: self.state.seeds }.rematch(seed)
    }
}
