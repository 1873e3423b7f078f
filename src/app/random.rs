//! The window's random numbers, which `--seed` makes repeatable.

use bevy::prelude::*;

#[derive(Resource, Deref, DerefMut)]
pub struct Rng {
    #[deref]
    pub numbers: fastrand::Rng,
    pub is_seed_known: bool,
}
