//! The board in the window: its geometry, its sprites, and the hand that plays on it.

mod director;
mod geometry;
mod hand;
mod scene;
mod snapshot;
mod sprites;
mod stage;

pub use director::Director;
pub use geometry::Geometry;
pub use hand::{Gesture, Hand, Touch};
pub use scene::{Placement, Scene};
pub use snapshot::snapshot;
pub use sprites::{frame_window, show_stage};
pub use stage::{Layer, Prop, Role, Stage};
