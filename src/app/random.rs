//! The window's random numbers, which `--seed` makes repeatable.

use bevy::prelude::*;

#[derive(Resource, Deref, DerefMut)]
pub struct Rng(pub fastrand::Rng);
