//! The archive of a person, whose games count in their career.

use std::sync::{Mutex, PoisonError};

use siguo_replays::games::{Game, GameId};
use siguo_rules::Ending;
use siguo_session::{Archive, Kept, Stake};
use siguo_storage::{disk::DiskError, store::Store};

use super::{Award, Profile, credit};

pub struct Career {
    store: Store,
    latest: Mutex<Option<(GameId, Award)>>,
}

impl Career {
    pub fn new(store: Store) -> Self {
        Self { store, latest: Mutex::default() }
    }

    /// What the game that was kept last has earned.
    pub fn award(&self, id: &GameId) -> Option<Award> {
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone();
        latest.filter(|(game, _)| game == id).map(|(_, award)| award)
    }

    fn credit(&self, id: &GameId, game: &Game, ending: Ending) -> Result<(), DiskError> {
        let Some(credit) = credit::of_game(id, game, ending) else {
            // It may have been forfeited, and has turned out not to count.
            return match Profile::peek(&self.store).has(id) {
                true => Profile::change_games(&self.store, |games| games.retain(|known| known.id != *id)),
                false => Ok(()),
            };
        };
        let award = Profile::credit(&self.store, credit)?;
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some((id.clone(), award));
        Ok(())
    }
}

impl Archive for Career {
    fn keep(&self, id: &GameId, game: &Game, ending: Ending) -> Kept {
        siguo_session::collect(&self.store, id, game, ending, || self.credit(id, game, ending))
    }

    fn forfeit(&self, stake: &Stake) -> Result<(), DiskError> {
        let credit = credit::of_forfeit(stake);
        Profile::change_games(&self.store, |games| {
            if games.iter().all(|known| known.id != credit.id) {
                games.push(credit);
            }
        })
    }
}
