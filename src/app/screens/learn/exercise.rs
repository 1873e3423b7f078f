//! The table of a lesson or a puzzle.

use bevy::prelude::*;
use siguo_lessons::Practice;
use siguo_rules::Move;

use crate::app::board::{BottomSeat, Playback};

#[derive(Resource, Deref)]
pub(super) struct Exercise(Practice);

impl Exercise {
    pub fn start(practice: Practice, commands: &mut Commands) {
        commands.insert_resource(Playback::new(practice.view()));
        commands.insert_resource(BottomSeat(practice.seat));
        commands.insert_resource(Self(practice));
    }

    /// For the seat to move.
    pub fn play(&mut self, step: Move, playback: &mut Playback) {
        let known = self.0.view().events().len();
        self.0.play(step).expect("only moves that were checked are played");
        playback.queue(&self.0.view().events()[known..]);
    }
}
