//! The folder of games, and its index.

use std::{fs, thread};

use siguo_replays::{
    Collection,
    games::{Game, GameId},
};
use siguo_storage::{disk::DiskError, store::Store};
use tempfile::TempDir;

use super::{SAMPLE, edited, rewritten, sample};
use crate::support::folder_of;

fn home(files: &[(&str, &[u8])]) -> (TempDir, Store) {
    let folder = folder_of(files);
    let store = Store::at(folder.path());
    (folder, store)
}

fn id(stem: &str) -> GameId {
    stem.to_owned().try_into().unwrap()
}

fn listed(collection: &Collection) -> Vec<String> {
    collection.games().iter().map(|game| game.id.to_string()).collect()
}

#[test]
fn the_list_follows_the_files_whatever_the_index_says() {
    let (_home, store) = home(&[("replays/我的.ron", SAMPLE.as_bytes())]);
    let first = Collection::open(&store).games()[0].clone();
    assert_eq!((first.moves, first.starred, first.ending.unwrap().to_string()), (3, true, "south".into()));
    assert_eq!(Collection::open(&store).games(), [first]);

    Collection::save(&store, &id("old"), &Game { date: 5, ..sample() }).unwrap();
    assert_eq!(listed(&Collection::open(&store)), ["我的", "old"]);
    fs::write(store.path("replays/我的.ron"), edited("1767225600", "1")).unwrap();
    assert_eq!(listed(&Collection::open(&store)), ["old", "我的"]);
    fs::remove_file(store.path("replays/old.ron")).unwrap();
    assert_eq!(listed(&Collection::open(&store)), ["我的"]);
    fs::write(store.path("replays-index.json"), "{\"version\": 1, \"ga").unwrap();
    assert_eq!(listed(&Collection::open(&store)), ["我的"]);
}

#[test]
fn an_unchanged_file_is_not_read_again() {
    let (_home, store) = home(&[("replays/a.ron", SAMPLE.as_bytes())]);
    Collection::open(&store);
    let index = store.path("replays-index.json");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace("小工兵", "cached")).unwrap();
    let collection = Collection::open(&store);
    assert_eq!((&*collection.games()[0].owner, collection.load(&id("a")).unwrap()), ("cached", sample()));
}

#[test]
fn an_unreadable_file_is_reported_and_never_lost() {
    let newer = edited("version: 1", "version: 9");
    let (_home, store) = home(&[("replays/a.ron", b"junk"), ("replays/b.ron", newer.as_bytes())]);
    for _ in 0..2 {
        assert_eq!(Collection::open(&store).damaged().len(), 2);
    }
    Collection::save(&store, &id("a"), &sample()).unwrap();
    assert_eq!(fs::read(store.path("replays/a.damaged-1")).unwrap(), b"junk");
    assert!(matches!(Collection::save(&store, &id("b"), &sample()), Err(DiskError::Newer { version: 9 })));
    assert_eq!(fs::read_to_string(store.path("replays/b.ron")).unwrap(), newer);
}

#[test]
fn a_badly_edited_game_is_cut_when_it_is_read_and_a_star_leaves_its_actions_alone() {
    let text = edited("g7-g12", "g7-g13");
    let (_home, store) = home(&[("replays/a.ron", text.as_bytes())]);
    let mut collection = Collection::open(&store);
    let game = collection.load(&id("a")).unwrap();
    assert!(game.record.entries.len() == 2 && game.damage.is_some() && collection.games()[0].damaged);
    assert_eq!(fs::read_to_string(store.path("replays/a.ron")).unwrap(), text);
    for starred in [false, true] {
        Collection::update(&store, &id("a"), |notes| notes.starred = starred).unwrap();
        collection.apply(&id("a"), |notes| notes.starred = starred);
        assert_eq!(collection.games()[0].starred, starred);
        assert_eq!(Collection::open(&store).games(), collection.games());
    }
    assert_eq!(fs::read_to_string(store.path("replays/a.ron")).unwrap(), rewritten(&text));
    Collection::save(&store, &id("a"), &sample()).unwrap();
    assert_eq!(fs::read_to_string(store.path("replays/a.damaged-1")).unwrap(), rewritten(&text));
}

#[test]
fn comments_outlast_a_second_save_and_one_over_the_limit_is_refused() {
    let (_home, store) = home(&[("replays/a.ron", SAMPLE.as_bytes())]);
    let comment = |number, text: String| {
        Collection::update(&store, &id("a"), |notes| drop(notes.comments.insert(number, text)))
    };
    comment(1, "mine".into()).and(comment(3, String::new())).unwrap();
    assert!(matches!(comment(2, "长".repeat(2001)), Err(DiskError::TextTooLong { limit: 2000 })));
    Collection::save(&store, &id("a"), &Game { comments: [].into(), starred: false, ..sample() }).unwrap();
    let expected = Game { comments: [(0, "A short game".into()), (1, "mine".into())].into(), ..sample() };
    assert_eq!(Collection::open(&store).load(&id("a")).unwrap(), expected);
}

#[test]
fn a_removed_game_comes_back_byte_for_byte_and_in_its_place() {
    let (text, sample) = (format!("// mine\n{SAMPLE}"), SAMPLE.as_bytes());
    let (_home, store) =
        home(&[("replays/a.ron", sample), ("replays/b.ron", text.as_bytes()), ("replays/c.ron", sample)]);
    let mut collection = Collection::open(&store);
    let (removed, summary) =
        (Collection::delete(&store, &id("b")).unwrap(), collection.remove(&id("b")).unwrap());
    assert_eq!([listed(&collection), listed(&Collection::open(&store))], [["c", "a"]; 2]);
    store.restore(&removed).unwrap();
    collection.insert(summary);
    assert_eq!(listed(&collection), ["c", "b", "a"]);
    assert_eq!(fs::read_to_string(store.path("replays/b.ron")).unwrap(), text);
}

#[test]
fn two_copies_that_save_and_open_at_once_lose_nothing() {
    let (_home, store) = home(&[]);
    let work = || {
        for _ in 0..15 {
            let id = GameId::fresh();
            Collection::save(&store, &id, &sample()).unwrap();
            let collection = Collection::open(&store);
            assert!(collection.damaged().is_empty() && listed(&collection).contains(&id.to_string()));
        }
    };
    thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
    assert_eq!(Collection::open(&store).games().len(), 30);
}
