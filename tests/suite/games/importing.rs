//! Bringing replays into the collection.

use siguo::{
    files::{
        games::{self, Game, Player, Unfinished},
        holds_replays,
        store::Store,
    },
    host::{Collection, Imported, export},
    rules::Seat::South,
};
use tempfile::TempDir;

use super::{SAMPLE, jgs, open, sample};
use crate::support::{
    folder_of,
    qq::{HEADER, block},
};

const LAYOUT: &[u8] = include_bytes!("../../samples/layout-1.ron");

fn import(folder: &TempDir, go_on: impl FnMut(usize, usize) -> bool) -> (Collection, Imported) {
    let mut collection = Collection::open(&Store::at(folder.path().join("home")));
    let imported = collection.import(&[folder.path().join("in")], go_on);
    (collection, imported)
}

fn names<T>(list: &[(String, T)]) -> Vec<&str> {
    list.iter().map(|(name, _)| name.as_str()).collect()
}

#[test]
fn a_folder_is_sorted_into_new_known_damaged_and_unreadable() {
    let twin = export::to_ron(&Game { owner: "other".into(), ..open(jgs(1)).unwrap().game });
    let folder = folder_of(&[
        ("in/a.jqs", &jgs(1)),
        ("in/b/twin.ron", twin.as_bytes()),
        ("in/cut.jgs", &jgs(2)[..HEADER + 55]),
        ("in/cut.ron", &SAMPLE.as_bytes()[..SAMPLE.len() - 20]),
        ("in/junk.jgs", b"junk"),
        ("in/layout.ron", LAYOUT),
        ("in/notes.txt", b"(hi)"),
        ("in/stub.ron", &SAMPLE.as_bytes()[..60]),
    ]);
    let (collection, imported) = import(&folder, |_, _| true);
    assert_eq!((imported.added, imported.duplicates, collection.games().len()), (3, 1, 3));
    assert_eq!(names(&imported.damaged), ["cut.jgs", "cut.ron"]);
    assert_eq!(names(&imported.unreadable), ["junk.jgs", "stub.ron"]);
    assert_eq!(collection.load(imported.first.as_ref().unwrap()).unwrap().source, "a.jqs");

    std::fs::remove_file(folder.path().join("home/replays-index.json")).unwrap();
    let (reopened, again) = import(&folder, |_, _| true);
    assert_eq!((again.added, again.duplicates, again.first), (0, 4, imported.first));
    assert_eq!(reopened.games(), collection.games());
}

#[test]
fn names_and_comments_of_a_qq_file_are_carried_over() {
    let mut bytes = jgs(1);
    bytes[block(South) + 8..][..3].copy_from_slice(b"\xBE\xFC\0");
    bytes.extend(3_u32.to_le_bytes().into_iter().chain([0; 16]));
    for (step, text) in [(2_u32, b"\xBA\xC3"), (2, b"ok"), (9999, b"gg")] {
        bytes.extend(step.to_le_bytes().iter().chain(text).chain(&[0; 210]));
    }
    let (collection, imported) = import(&folder_of(&[("in/a.jgs", &bytes)]), |_, _| true);
    assert_eq!(collection.games()[0].players[South], Some(Player::Named("军".into())));
    assert!(imported.damaged.is_empty() && collection.games()[0].date > 0);
    let comments = [(2, "好\nok".into()), (collection.games()[0].moves, "gg".into())];
    assert_eq!(open(bytes).unwrap().game.comments, comments.into());
}

#[test]
fn an_imported_game_is_no_longer_in_progress() {
    let text = games::to_ron(&Game { unfinished: Some(Unfinished::default()), ..sample() }, None);
    let folder = folder_of(&[("in/a.ron", text.as_bytes())]);
    let (collection, imported) = import(&folder, |_, _| true);
    assert_eq!(collection.load(&imported.first.unwrap()).unwrap(), sample());
}

#[test]
fn a_cancel_keeps_what_was_added() {
    let folder = folder_of(&[("in/0", &jgs(0))]);
    (1..40).for_each(|seed| std::fs::write(folder.path().join(format!("in/{seed}")), jgs(seed)).unwrap());
    let (collection, imported) = import(&folder, |done, _| done == 0);
    assert!((1..40).contains(&imported.added) && collection.games().len() == imported.added);
    assert_eq!(import(&folder, |_, _| true).1.added, 40 - imported.added);
}

#[test]
fn a_folder_that_cannot_be_written_stops_the_import_and_says_so() {
    let (collection, imported) = import(&folder_of(&[("in/a", &jgs(1)), ("home/replays", b"")]), |_, _| true);
    assert!(imported.unsaved.is_some() && collection.games().is_empty());
    assert_eq!((imported.added, imported.first), (0, None));
}

#[test]
fn replays_are_told_from_layouts_by_their_content() {
    let folder = folder_of(&[
        ("games/0 notes.txt", b"hi"),
        ("games/a.jql", &jgs(1)),
        ("games/b.txt", SAMPLE.as_bytes()),
        ("games/c", b"\x47\x4C\xEA\x03"),
        ("layouts/a.jgs", LAYOUT),
        ("layouts/b.ron", SAMPLE.as_bytes()),
    ]);
    let holds = |name| holds_replays(&folder.path().join(name));
    assert_eq!(["games", "games/a.jql", "games/b.txt", "games/c"].map(holds), [true; 4]);
    assert_eq!(["layouts", "layouts/a.jgs", "games/0 notes.txt", "gone"].map(holds), [false; 4]);
}
