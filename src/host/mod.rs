//! Seats people, computers and recorded games at a table.

pub mod arena;
pub mod engine;
pub mod export;
pub mod guest;
pub mod hall;
pub mod import;
pub mod review;
pub mod school;
pub mod trial;

mod career;
mod clock;
mod collection;
mod computer_seat;
mod keeper;
mod link;
mod live;
mod plan;
mod rewind;
mod saved;
mod sitting;
mod slot;
mod timeline;

pub use career::win_points;
pub use clock::{Clock, PlayTime, SystemClock};
pub use collection::{Collection, Imported, Removed};
pub use keeper::Conclusion;
pub use link::{Link, Request, Update};
pub use plan::{Deployment, Occupant, Opening, Plan};
pub use saved::{Flaw, ResumeError, Saved};
pub use sitting::Sitting;
pub use timeline::{Eyes, Timeline};
