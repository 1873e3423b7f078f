//! Two copies of the program's stores work on one folder, crash, and find bytes flipped.
//!
//! Each change adds a word that no other change uses, so the files must hold every acknowledged word.

use std::{
    collections::BTreeMap,
    env, fs,
    io::{BufRead, BufReader},
    panic,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use fastrand::Rng;
use siguo_career::Profile;
use siguo_layouts::{LayoutStore, SavedDraft, SavedLayout};
use siguo_replays::{Collection, export, games::Game};
use siguo_rules::Layout;
use siguo_storage::{disk::DiskError, has_extension, store::Store, walk::files_at};

use super::{Settings, add_word, home, win};
use crate::replays;

/// One running copy, with lists that go stale as the other works.
struct Program {
    store: Store,
    layouts: LayoutStore,
    collection: Collection,
}

impl Program {
    fn start(folder: &Path) -> Self {
        let store = Store::at(folder);
        Profile::load(&store).unwrap();
        SavedDraft::load(&store).unwrap();
        store.load_or_default::<Settings>("settings.ron").unwrap();
        Self { layouts: LayoutStore::open(&store), collection: Collection::open(&store), store }
    }

    /// Whether the change was acknowledged.
    fn edit(&mut self, number: u32, rng: &mut Rng) -> bool {
        let (store, word) = (&self.store, word(number));
        let layout = rng.choice(self.layouts.items()).map(|item| item.id.clone());
        let game = rng.choice(self.collection.games()).map(|game| game.id.clone());
        let commented = Game { comments: [(number, word.clone())].into(), ..replays::sample() };
        let outcome = match (rng.u8(..9), layout, game) {
            (0, ..) => Profile::credit(store, win(&word)).map(drop),
            (1, ..) => add_word(store, &word).map(drop),
            (2, ..) => SavedDraft::update(store, |draft| draft.tags.push(word)),
            (3 | 4, Some(id), _) => LayoutStore::update(store, &id, |layout| layout.tags.push(word)),
            (3..=5, ..) => self.layouts.add(SavedLayout::new(word, Layout::random(rng))).map(drop),
            (6, _, Some(id)) => {
                Collection::update(store, &id, |notes| drop(notes.comments.insert(number, word)))
            }
            (7, _, Some(id)) => Collection::save(store, &id, &commented),
            _ => {
                let (_friend, friend) = home(&[("game.ron", export::to_ron(&commented).as_bytes())]);
                let imported = self.collection.import(&[friend.path("game.ron")], |_, _| true);
                return imported.first.is_some();
            }
        };
        // Only a file that has lost its rows or rules may refuse a change.
        assert!(matches!(outcome, Ok(()) | Err(DiskError::Damaged(_))), "{outcome:?}");
        outcome.is_ok()
    }

    /// Dies while it holds a lock, and leaves a half-written file.
    fn crash(&self, rng: &mut Rng) {
        let die = || panic::resume_unwind(Box::new(()));
        fs::write(self.store.path(".settings.ron.abcdef"), "(\n    version: 1,\n    wor").unwrap();
        let _ = panic::catch_unwind(panic::AssertUnwindSafe(|| match rng.choice(self.layouts.items()) {
            Some(item) if rng.bool() => LayoutStore::update(&self.store, &item.id, |_| die()),
            _ => self.store.update("settings.ron", |_: &mut Settings| die()),
        }));
    }
}

fn word(number: u32) -> String {
    format!("w{number}w")
}

fn files(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = files_at(folder).map(|(path, _)| path).filter(|path| is_wanted(path));
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

fn ron_files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    files(folder, |path| has_extension(path, &["ron"]))
}

#[test]
fn no_acknowledged_change_is_lost() {
    for seed in 0..8 {
        let (home, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(seed));
        let (folder, mut acknowledged) = (home.path(), Vec::<u32>::new());
        let mut programs = [Program::start(folder), Program::start(folder)];
        for round in 0..12 {
            let flip = rng.choice(ron_files(folder)).map(|(path, mut bytes)| {
                let at = rng.usize(..bytes.len());
                bytes[at] ^= 0x80;
                fs::write(&path, &bytes).unwrap();
                (path, bytes, at)
            });
            thread::scope(|scope| {
                let runs = programs.iter_mut().zip([0, 50]).map(|(program, offset)| {
                    let (mut rng, first) = (rng.fork(), 100 * (round + 1) + offset);
                    scope.spawn(move || {
                        let step = |&number: &u32| {
                            if rng.u8(..8) == 0 {
                                program.crash(&mut rng);
                                *program = Program::start(folder);
                            }
                            program.edit(number, &mut rng)
                        };
                        Vec::from_iter((first..first + 8).filter(step))
                    })
                });
                acknowledged.extend(Vec::from_iter(runs).into_iter().flat_map(|run| run.join().unwrap()));
            });
            Program::start(folder);
            if let Some((path, mut damaged, at)) = flip {
                assert!(files(folder, |_| true).values().any(|bytes| *bytes == damaged), "{seed}: {path:?}");
                let text = String::from_utf8_lossy(&damaged).into_owned();
                if fs::read(&path).unwrap() == damaged {
                    // It gave nothing and was left in place. Its owner mends it.
                    damaged[at] ^= 0x80;
                    fs::write(&path, &damaged).unwrap();
                } else {
                    // The flipped line is lost, unless the whole game was saved over the file.
                    let is_replaced = path.parent() == Some(&folder.join("replays"))
                        && siguo_replays::parse_replay(&damaged).is_err();
                    let is_lost = |line: &&str| is_replaced || line.contains(char::REPLACEMENT_CHARACTER);
                    let sound: String = text.lines().filter(|line| !is_lost(line)).collect();
                    damaged[at] ^= 0x80;
                    let before = String::from_utf8(damaged).unwrap();
                    acknowledged
                        .retain(|&number| !before.contains(&word(number)) || sound.contains(&word(number)));
                }
            }
            let all = String::from_utf8(ron_files(folder).into_values().flatten().collect()).unwrap();
            let lost = Vec::from_iter(acknowledged.iter().filter(|&&number| !all.contains(&word(number))));
            assert!(
                lost.is_empty() && !all.contains(char::REPLACEMENT_CHARACTER),
                "{seed}, {round}: {lost:?}"
            );
        }
        assert!(acknowledged.len() > 150, "{seed}: {}", acknowledged.len());
    }
}

/// The test runs itself again as the two processes.
#[test]
fn processes_that_are_killed_at_any_moment_lose_no_acknowledged_game() {
    const FOLDER: &str = "SIGUO_TEST_WRITER_FOLDER";
    if let Some(folder) = env::var_os(FOLDER) {
        for number in 0..1000 {
            let id = format!("{}-{number}", std::process::id());
            Profile::credit(&Store::at(&folder), win(&id)).unwrap();
            println!("credited {id}");
        }
        return;
    }
    let ((folder, store), mut rng) = (home(&[]), Rng::with_seed(1));
    let (test, mut acknowledged) = (thread::current().name().unwrap().to_owned(), Vec::new());
    for _ in 0..10 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([&test, "--exact", "--nocapture"]).env(FOLDER, folder.path()).stdout(Stdio::piped());
        for mut writer in [(); 2].map(|()| command.spawn().unwrap()) {
            let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
            let mut ids = lines.filter_map(|line| Some(line.split_once("credited ")?.1.to_owned()));
            acknowledged.extend(ids.by_ref().take(rng.usize(1..6)));
            writer.kill().and_then(|()| writer.wait()).unwrap();
            acknowledged.extend(ids);
        }
    }
    let text = fs::read_to_string(store.path("profile.ron")).unwrap();
    assert!(acknowledged.len() >= 20 && acknowledged.iter().all(|id| text.contains(&format!("{id:?}"))));
    assert!(Profile::load(&store).is_ok() && store.take_reports().is_empty());
}
