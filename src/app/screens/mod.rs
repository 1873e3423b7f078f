//! The screens, one file each. A screen shows itself and may name the next.

mod deploy;
mod home;
mod settings;
mod setup;

use bevy_egui::egui::Ui;
pub use settings::settings_dialog;

use super::{Desk, play::Play};
use crate::host::{Deployment, Plan};

pub enum Screen {
    Home(Box<home::Home>),
    Setup,
    Deploy(Box<deploy::Deploy>),
    Play(Box<Play>),
}

impl Screen {
    pub fn home() -> Self {
        Self::Home(Box::default())
    }

    pub fn table(desk: &mut Desk, plan: Plan) -> Self {
        let seed = desk.rng.u64(..);
        Self::deploy(desk, Deployment::new(plan, seed))
    }

    /// Deployment, or the game at once when nobody at this screen has an army to deploy.
    pub fn deploy(desk: &Desk, deployment: Deployment) -> Self {
        match deployment.plan().humans().is_empty() {
            true => Self::Play(Box::new(Play::new(desk, deployment))),
            false => Self::Deploy(Box::new(deploy::Deploy::new(deployment))),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Self> {
        match self {
            Self::Home(home) => home.show(ui, desk),
            Self::Setup => setup::show(ui, desk),
            Self::Deploy(deploy) => deploy.show(ui, desk),
            Self::Play(play) => play.show(ui, desk),
        }
    }
}
