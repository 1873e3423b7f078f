//! Computer players, which are given a seat's view and nothing else.

mod computer;
mod level;
mod partner;
mod personality;
pub mod player;
mod random;
mod soldier;
mod style;

pub mod analysis;
pub mod deployment;
pub mod evaluation;
pub mod knowledge;
pub mod layout_prior;
pub mod models;
pub mod net;
pub mod proof;
pub mod search;

pub use computer::{Budget, Computer};
pub use level::Level;
pub use partner::Order;
pub use personality::Personality;
pub use random::Random;
pub use style::PlayStyle;

pub fn tune(name: &str, default: f32) -> f32 {
    static ALL: std::sync::LazyLock<Vec<(String, f32)>> = std::sync::LazyLock::new(|| std::env::vars().filter_map(|(k, v)| Some((k.strip_prefix("T_")?.into(), v.parse().ok()?))).collect());
    ALL.iter().find(|(k, _)| k == name).map_or(default, |(_, v)| *v)
}
