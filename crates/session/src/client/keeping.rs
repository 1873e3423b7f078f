//! What a client does so that no game is lost or run away from: it keeps results, and notes what is at stake.

use std::sync::Arc;

use siguo_protocol::{DealId, GameResult, Request};
use siguo_replays::games::{Game, GameId, Player, StoredError};
use siguo_rules::{Ending, GameState, Millis};
use siguo_storage::plain_text;

use super::{
    audit::Foul,
    core::ClientCore,
    game::{Conclusion, recorded},
};
use crate::{archive, archive::Stake, limits};

const RETRY: Millis = Millis::from_seconds(3);

/// A finished game on its way to the archive.
pub struct Unkept {
    deal: DealId,
    id: GameId,
    game: Game,
    ending: Ending,
    foul: Option<Foul>,
}

impl ClientCore {
    /// Remembers the running game, so that it counts even if this program never sees its end.
    /// A game that can be put away for later has nothing at stake.
    pub(super) fn note_stake(&mut self) {
        let Some((game, witness)) = self.state.game.as_ref().zip(self.witness.as_ref()) else { return };
        let Some(seat) = game.seats.iter().next() else { return };
        if game.public().is_over() || self.state.roster.permissions.clock || self.membership.table.is_none() {
            return;
        }
        let stake = Stake {
            game: game.id,
            seat,
            rules: game.rules,
            players: game.players.clone(),
            army: game.armies[seat],
            commitments: witness.commitments,
            is_out: !game.public().standing().contains(seat),
            is_excused: false,
        };
        if self.membership.stake.as_ref().is_some_and(|earlier| earlier.game != stake.game) {
            self.forfeit();
        }
        if self.membership.stake.as_ref() != Some(&stake) {
            self.membership.stake = Some(stake);
            self.remember();
        }
    }

    pub(super) fn excuse(&mut self, is_excused: bool) {
        if let Some(stake) = self.membership.stake.as_mut().filter(|stake| stake.is_excused != is_excused) {
            stake.is_excused = is_excused;
            self.remember();
        }
    }

    pub(super) fn forfeit(&mut self) {
        let stake = self.membership.stake.take().filter(|stake| !stake.is_excused);
        if let Some(Err(error)) = stake.map(|stake| self.config.archive.forfeit(&stake)) {
            self.warn(&error);
        }
    }

    /// `None` if the result makes no sense.
    pub(super) fn conclude(&mut self, result: GameResult) -> Option<()> {
        for (&seat, name) in &result.names {
            self.state.game.as_mut()?.players[seat]
                .as_mut()?
                .clone_from(&Player::Named(plain_text(name, limits::NAME)));
        }
        let (told, witness) = self.state.game.as_ref().zip(self.witness.as_ref())?;
        let ending = told.public().turn_state().ending?;
        let player = |seat| match &told.players[seat] {
            _ if told.seats.contains(seat) && self.config.is_person => Player::Human,
            player => player.clone().unwrap_or(Player::Named(String::new())),
        };
        let salts = result.salts;
        let played = recorded(told.public(), result, told.date, player)?;
        let foul = witness.audit(&played.record, &salts, &told.armies, told.events()).err();
        let game = Game {
            owner: self.config.name.clone(),
            // A game that was not fair counts no more than practice does.
            practice: told.practice || foul.is_some(),
            damage: foul.as_ref().map(StoredError::of),
            campaign: self.state.roster.campaign,
            ..played
        };
        let deal = told.id;
        let id = archive::replay_id(deal, told.seats.iter().next());
        self.unkept.retain(|other| other.deal != deal);
        self.unkept.push(Unkept { deal, id, game, ending, foul });
        self.keep_finished();
        Some(())
    }

    pub(super) fn keep_finished(&mut self) {
        self.keep_at = self.config.clock.now() + RETRY;
        for unkept in std::mem::take(&mut self.unkept) {
            let Unkept { deal, ref id, ref game, ending, foul } = unkept;
            let kept = self.config.archive.keep(id, game, ending);
            if self.membership.stake.take_if(|stake| stake.game == deal && kept.is_safe).is_some() {
                self.remember();
            }
            if kept.is_safe {
                self.request(Request::Kept { game: deal });
            }
            if let Some(shown) = self.state.game.as_mut().filter(|shown| shown.id == deal) {
                let conclusion = Conclusion {
                    name: id.clone(),
                    is_collected: kept.is_collected,
                    game: game.clone(),
                    foul,
                };
                shown.conclusion = Some(Arc::new(conclusion));
            }
            if let Some(error) = kept.error {
                self.warn(&error);
                self.unkept.push(unkept);
            }
        }
    }
}
