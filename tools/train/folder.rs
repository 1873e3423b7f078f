//! The folder that training writes to. What it does not hold yet is read from `assets/models`.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use siguo::{
    ai::{
        layout_prior::LayoutPrior,
        models::Models,
        net::{Net, Weights},
    },
    storage::disk,
};

const PROGRESS: &str = "progress.ron";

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
        let [people, policy, value, pieces] =
            ["people", "policy", "value", "pieces"].map(|name| self.net(name));
        let layouts = LayoutPrior::from_bytes(&self.read("layouts"));
        Models { beliefs: self.net("beliefs"), layouts, people, policy, value, pieces }
    }

    /// Without the layout prior, which knows the layouts that it has learnt from too well.
    pub fn models_for_learning(&self) -> Models {
        Models { layouts: LayoutPrior::default(), ..self.models() }
    }

    pub fn save(&self, name: &str, weights: &Weights) {
        self.write(&format!("{name}.bin"), &weights.to_bytes());
    }

    /// How many games of self-play its networks have learnt from. `None` before that stage has begun.
    pub fn self_play_games(&self) -> Option<u64> {
        let text = fs::read_to_string(self.0.join(PROGRESS)).ok()?;
        Some(ron::from_str::<Progress>(&text).expect("the folder's progress is sound").self_play_games)
    }

    pub fn save_progress(&self, self_play_games: u64) {
        let text = ron::to_string(&Progress { version: 1, self_play_games }).expect("numbers can be written");
        self.write(PROGRESS, (text + "\n").as_bytes());
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(&self.0).expect("the folder can be made");
        disk::write(&self.0.join(name), bytes).expect("the folder can be written to");
    }
}
