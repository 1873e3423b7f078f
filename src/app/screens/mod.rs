//! The screens, one file each. A screen shows itself and may name the next.

mod arranger;
mod deploy;
mod home;
mod keys;
mod settings;
mod setup;

use std::{path::PathBuf, rc::Rc};

pub use arranger::Arranger;
use bevy_egui::egui::Ui;
pub use deploy::Deploy;
pub use keys::keys_dialog;
pub use settings::settings_dialog;
pub use setup::network_options;

use super::{
    Desk,
    friends::{Gathering, Hosting, Joining},
    play::Play,
    review::{Career, Replays, Viewer},
    school::School,
    studio::Studio,
};
use crate::{
    files::{self, layouts::Shelf},
    host::{Deployment, Plan, Sitting, guest::Guest},
    tr,
};

pub enum Screen {
    Home(Box<home::Home>),
    Setup,
    Deploy(Box<deploy::Deploy>),
    Play(Box<Play>),
    Studio(Box<Studio>),
    Replays(Box<Replays>),
    Viewer(Box<Viewer>),
    Career(Box<Career>),
    School(Box<School>),
    Hosting(Hosting),
    Joining(Box<Joining>),
    Gathering(Box<Gathering>),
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

    pub fn play(desk: &mut Desk, sitting: Sitting) -> Self {
        Self::Play(Box::new(Play::new(desk, sitting)))
    }

    pub fn gathering(guest: Guest) -> Self {
        Self::Gathering(Box::new(Gathering::new(Rc::new(guest), None)))
    }

    /// For a file named on the command line.
    pub fn file(desk: &mut Desk, path: PathBuf) -> Self {
        let mut screen = Self::home();
        if files::holds_replays(&path) {
            screen.take_files(desk, vec![path]);
            return screen;
        }
        let mut studio = Studio::open(desk, None);
        studio.open_file(desk, path);
        Self::Studio(Box::new(studio))
    }

    /// For files dropped on the window, which go to the screen that is for their kind.
    pub fn take_files(&mut self, desk: &mut Desk, paths: Vec<PathBuf>) {
        match (&*self, paths.iter().take(20).any(|path| files::holds_replays(path))) {
            (Self::Play(_) | Self::Gathering(_), _) => {
                return desk.inform(tr!(desk.language, "drop-in-game"));
            }
            (Self::Replays(_), true) | (Self::Studio(_), false) => {}
            (_, true) => *self = Self::Replays(Box::new(Replays::open(desk))),
            (Self::Deploy(deploy), false) => {
                *self = Self::Studio(Box::new(Studio::open(desk, Some(deploy.resumed(desk)))))
            }
            (_, false) => *self = Self::Studio(Box::new(Studio::open(desk, None))),
        }
        match self {
            Self::Studio(studio) => studio.import_files(desk, paths),
            Self::Replays(replays) => replays.import_files(desk, paths),
            _ => {}
        }
    }

    /// Deployment, or the game at once when nobody at this screen has an army to deploy.
    pub fn deploy(desk: &mut Desk, deployment: Deployment) -> Self {
        match deployment.plan().humans().is_empty() {
            true => Self::play(desk, Sitting::begin(&desk.store, &deployment)),
            false => Self::Deploy(Box::new(deploy::Deploy::new(desk, deployment))),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Self> {
        match self {
            Self::Home(home) => home.show(ui, desk),
            Self::Setup => setup::show(ui, desk),
            Self::Deploy(deploy) => deploy.show(ui, desk),
            Self::Studio(studio) => studio.show(ui, desk),
            Self::Replays(replays) => replays.show(ui, desk),
            Self::Viewer(viewer) => viewer.show(ui, desk),
            Self::Career(career) => career.show(ui, desk),
            Self::School(school) => school.show(ui, desk),
            Self::Hosting(hosting) => hosting.show(ui, desk),
            Self::Joining(joining) => joining.show(ui, desk),
            Self::Gathering(gathering) => gathering.show(ui, desk),
            Self::Play(play) => play.show(ui, desk),
        }
    }
}
