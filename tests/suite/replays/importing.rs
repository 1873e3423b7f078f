//! Bringing replays into the collection.

use siguo_replays::{
    Collection, Imported, export, games,
    games::{Game, Player, Unfinished},
    holds_replays,
};
use siguo_rules::Seat::South;
use siguo_storage::store::Store;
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

/// Imports the files one at a time, and then all at once. Gives the one game, and how many were merged into it.
fn merged(files: &[&[u8]]) -> (Game, usize) {
    let [apart, together] = [1, files.len()].map(|at_once| {
        let (folder, mut merged) = (folder_of(&[("in/0", b"")]), 0);
        for files in files.chunks(at_once) {
            for (number, bytes) in files.iter().enumerate() {
                std::fs::write(folder.path().join(format!("in/{number}")), bytes).unwrap();
            }
            merged += import(&folder, |_, _| true).1.merged;
        }
        let (collection, again) = import(&folder, |_, _| true);
        assert_eq!((collection.games().len(), again.added, again.merged), (1, 0, 0));
        let game = collection.load(&again.first.unwrap()).unwrap();
        assert_eq!(collection.games()[0].damaged, game.damage.is_some());
        (Game { date: 0, source: String::new(), ..game }, merged)
    });
    assert_eq!(apart, together);
    apart
}

fn commented(comments: &[(u32, &str)]) -> Vec<u8> {
    let comments = comments.iter().map(|&(number, text)| (number, text.into())).collect();
    export::to_ron(&Game { comments, ..sample() }).into()
}

#[test]
fn a_second_copy_adds_its_comments_once() {
    let theirs = commented(&[(1, "mine\n好棋"), (2, "theirs"), (3, "I disagree")]);
    let (game, count) = merged(&[&commented(&[]), &commented(&[(1, "mine"), (3, "good")]), &theirs, &theirs]);
    let expected = [(1, "mine\n好棋"), (2, "theirs"), (3, "good\nI disagree")];
    assert_eq!((game.comments, count), (expected.map(|(number, text)| (number, text.into())).into(), 2));
}

#[test]
fn a_comment_that_has_no_room_is_reported() {
    let (ours, theirs) = ("a".repeat(1500), "b".repeat(1500));
    let folder =
        folder_of(&[("in/a", &commented(&[(1, &ours)])), ("in/b", &commented(&[(1, &theirs), (2, "c")]))]);
    let (collection, imported) = import(&folder, |_, _| true);
    assert!(imported.damaged[0].0 == "b" && imported.damaged[0].1.en.contains("move 1 was not added"));
    assert_eq!(
        collection.load(&imported.first.unwrap()).unwrap().comments,
        [(1, ours), (2, "c".into())].into()
    );
}

#[test]
fn a_cut_copy_is_the_same_game_and_the_longer_one_stays() {
    let qq = jgs(1);
    let cuts = (HEADER..qq.len() - 20).step_by(qq.len() / 7).map(|end| (&qq[..end], &qq[..]));
    let ron = SAMPLE.as_bytes();
    for (cut, whole) in cuts.chain([(&ron[..ron.len() - 40], ron)]) {
        let expected = Game { date: 0, ..open(whole).unwrap().game };
        assert_eq!([merged(&[whole, cut]), merged(&[cut, whole])], [(expected.clone(), 0), (expected, 1)]);
    }
}

#[test]
fn another_game_from_the_same_layouts_is_no_copy() {
    let other = super::edited("k12-k11", "g12-g11");
    let cut = &other.as_bytes()[..other.find("70.500").unwrap()];
    let (_, imported) = import(&folder_of(&[("in/a", SAMPLE.as_bytes()), ("in/b", cut)]), |_, _| true);
    assert_eq!((imported.added, imported.duplicates), (2, 0));
}
