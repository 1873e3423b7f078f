//! The screens, one file each. A screen shows itself and may name the next.

mod deploy;
mod home;
mod settings;
mod setup;

use std::path::PathBuf;

use bevy_egui::egui::Ui;
pub use deploy::Deploy;
pub use settings::settings_dialog;

use super::{Desk, play::Play, studio::Studio};
use crate::{
    files::layouts::Shelf,
    host::{Deployment, Plan},
    tr,
};

pub enum Screen {
    Home(Box<home::Home>),
    Setup,
    Deploy(Box<deploy::Deploy>),
    Play(Box<Play>),
    Studio(Box<Studio>),
}

impl Screen {
    pub fn home() -> Self {
        Self::Home(Box::default())
    }

    pub fn table(desk: &mut Desk, plan: Plan) -> Self {
        let seed = desk.rng.u64(..);
        let mut deployment = Deployment::new(plan, seed);
        if let Some(card) =
            desk.settings.default_layout.as_ref().and_then(|id| Shelf::load_one(&desk.store, id))
        {
            deployment.set_layout(plan.host(), card.layout);
        }
        Self::deploy(desk, deployment)
    }

    /// For a file named on the command line.
    pub fn file(desk: &mut Desk, path: PathBuf) -> Self {
        let mut studio = Studio::open(desk, None);
        studio.open_file(desk, path);
        Self::Studio(Box::new(studio))
    }

    /// For files dropped on the window.
    pub fn take_files(&mut self, desk: &mut Desk, paths: Vec<PathBuf>) {
        match self {
            Self::Play(_) => return desk.inform(tr!(desk.language, "drop-in-game")),
            Self::Studio(_) => {}
            Self::Deploy(deploy) => {
                *self = Self::Studio(Box::new(Studio::open(desk, Some(deploy.resumed()))))
            }
            _ => *self = Self::Studio(Box::new(Studio::open(desk, None))),
        }
        if let Self::Studio(studio) = self {
            studio.import_files(desk, paths);
        }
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
            Self::Studio(studio) => studio.show(ui, desk),
            Self::Play(play) => play.show(ui, desk),
        }
    }
}
