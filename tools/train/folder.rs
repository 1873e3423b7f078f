//! The folder that training writes to. What it does not hold yet is read from `assets/models`.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use siguo_ai::{
    layout_prior::LayoutPrior,
    models::{ActorCritic, Models},
    net::{Net, Weights},
};
use siguo_storage::disk;

use crate::simulation::Players;

const PROGRESS: &str = "progress.ron";
/// In the order of [`ActorCritic`].
pub const ACTOR_CRITIC: [&str; 3] = ["policy", "value", "pieces"];

/// Of a file of self-play.
pub fn name_for(players: Players, name: &str) -> String {
    format!("{}{name}", if players == Players::Two { "duel-" } else { "" })
}

#[derive(Clone)]
pub struct Folder(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct Progress {
    version: u32,
    self_play_games: u64,
}

impl Folder {
    fn read(&self, name: &str) -> Vec<u8> {
        let folders = [self.0.clone(), PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("assets/models")];
        let mut paths = folders.into_iter().map(|folder| folder.join(name).with_extension("bin"));
        fs::read(paths.find(|path| path.exists()).expect("an earlier stage wrote it"))
            .expect("it can be read")
    }

    pub fn weights(&self, name: &str) -> Weights {
        Weights::from_bytes(&self.read(name)).unwrap_or_else(|| panic!("{name} is not a network"))
    }

    pub fn net<const OUT: usize>(&self, name: &str) -> Net<OUT> {
        Net::new(&self.weights(name))
    }

    pub fn models(&self) -> Models {
        let [four, duel] = [Players::Four, Players::Two].map(|players| {
            let [policy, value, pieces] = ACTOR_CRITIC.map(|name| self.net(&name_for(players, name)));
            ActorCritic { policy, value, pieces }
        });
        let layouts = LayoutPrior::from_bytes(&self.read("layouts"));
        Models { beliefs: self.net("beliefs"), layouts, people: self.net("people"), four, duel }
    }

    /// Without the layout prior, which knows the layouts that it has learnt from too well.
    pub fn models_for_learning(&self) -> Models {
        Models { layouts: LayoutPrior::default(), ..self.models() }
    }

    pub fn save(&self, name: &str, weights: &Weights) {
        self.write(&format!("{name}.bin"), &weights.to_bytes());
    }

    /// How many games of self-play its networks have learnt from. `None` before that stage has begun.
    pub fn self_play_games(&self, players: Players) -> Option<u64> {
        let text = fs::read_to_string(self.0.join(name_for(players, PROGRESS))).ok()?;
        Some(ron::from_str::<Progress>(&text).expect("the folder's progress is sound").self_play_games)
    }

    pub fn save_progress(&self, players: Players, self_play_games: u64) {
        let text = ron::to_string(&Progress { version: 1, self_play_games }).expect("numbers can be written");
        self.write(&name_for(players, PROGRESS), (text + "\n").as_bytes());
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(&self.0).expect("the folder can be made");
        disk::write(&self.0.join(name), bytes).expect("the folder can be written to");
    }
}
