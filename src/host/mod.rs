//! Seats people, computers and recorded games at a table.

pub mod arena;
pub mod export;
pub mod import;
pub mod trial;

mod clock;
mod collection;
mod computer_seat;
mod link;
mod live;
mod plan;
mod timeline;

pub use clock::{Clock, PlayTime, SystemClock};
pub use collection::{Collection, Imported, Removed};
pub use link::{Link, Request, Update};
pub use plan::{Deployment, Occupant, Opening, Plan};
pub use timeline::{Eyes, Timeline};
