//! The frame's time. Bevy's own is capped at each step, which a window that sleeps cannot use.

use std::sync::Arc;

use bevy::prelude::*;
use siguo_rules::Millis;
use siguo_session::Clock;

/// The clock that the tables use too.
#[derive(Resource, Clone, Deref)]
pub struct AppClock(pub Arc<dyn Clock>);

/// The clock's time at the start of this frame.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub struct Now(pub Millis);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Now>().add_systems(First, read_clock);
}

fn read_clock(clock: Res<AppClock>, mut now: ResMut<Now>) {
    now.0 = clock.now();
}
