//! The layouts that a match is dealt from.

use std::path::Path;

use siguo_language::Describe;
use siguo_layouts::LayoutFileError;
use siguo_replays::{Replay, read_replay};
use siguo_rules::Layout;
use siguo_storage::walk::files_at;

/// Every layout in a file or a folder, typed or played in a game. One that comes twice is kept twice.
/// Whatever is wrong goes to `complain`, and costs only itself.
pub fn read(path: &Path, mut complain: impl FnMut(&Path, &dyn Describe)) -> Vec<Layout> {
    let mut pool = Vec::new();
    for (file, error) in files_at(path) {
        match error.map_or_else(|| siguo_layouts::read(&file), |error| Err(error.into())) {
            Ok(all) => all.iter().for_each(|found| match found {
                Ok(saved) => pool.push(saved.layout),
                Err(invalid) => complain(&file, invalid),
            }),
            Err(LayoutFileError::IsAReplay) => match read_replay(&file) {
                Ok(Replay::Qq(replay)) => pool.extend(replay.setup.layouts.0.iter().flatten()),
                Ok(Replay::Own(own)) => pool.extend(own.game.record.setup.layouts.0.iter().flatten()),
                Err(error) => complain(&file, &error),
            },
            Err(error) if file != path && error.is_unrelated(&file) => {}
            Err(error) => complain(&file, &error),
        }
    }
    pool
}
