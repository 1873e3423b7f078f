//! Disks that fail, saves that are damaged, and games that are cut short at their end.

use siguo_career::Profile;
use siguo_language::{Describe, Language};
use siguo_rules::Seat::South;

use super::*;

fn warnings(screen: &Screen) -> Vec<String> {
    let describe = |notice| match notice {
        Notice::Unsaved(error) => error.describe(Language::En),
        other => panic!("{other:?}"),
    };
    screen.notices().into_iter().map(describe).collect()
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_is_tried_again() {
    let (_folder, store) = home();
    fs::write(store.path("saves"), "").unwrap();
    let screen = begin(&store, duel(), &[South]);
    screen.play(3);
    screen.ask(Request::Pause { on: true });
    assert_eq!((warnings(&screen).len(), screen.moves()), (1, 6));
    fs::remove_file(store.path("saves")).unwrap();
    screen.wait(3);
    assert_eq!((after_a_kill(&store).1.moves(), unfinished(&store)), (6, vec![]));
}

/// A file system of 512 KB, in a mount namespace that ends with its holder.
#[cfg(target_os = "linux")]
fn tiny_disk(options: &str) -> (TempDir, crate::support::Running, Store) {
    use std::{
        io::BufRead,
        process::{Command, Stdio},
    };

    let folder = TempDir::new().unwrap();
    let script = format!("mount -t tmpfs -o size=512k,{options} tiny \"$0\" && echo up && exec cat");
    let mut command = Command::new("unshare");
    command.args(["--mount", "sh", "-c", &script]).arg(folder.path());
    let mut holder =
        crate::support::Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let said = std::io::BufReader::new(holder.0.stdout.take().unwrap()).lines().next();
    assert!(said.is_some(), "no mount namespace could be made");
    let store = Store::at(format!("/proc/{}/root{}", holder.0.id(), folder.path().display()));
    (folder, holder, store)
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs root, for a mount namespace"]
fn a_full_disk_warns_once_and_loses_nothing_once_there_is_room() {
    let (_folder, _holder, store) = tiny_disk("rw");
    let screen = begin(&store, duel(), &[South]);
    screen.play(1);
    fs::write(store.path("filler"), vec![1; 1 << 20]).unwrap_err();
    screen.play(4);
    assert!((2..=10).contains(&after_a_kill(&store).1.moves()));
    assert_eq!((screen.surrender().id, warnings(&screen)), (None, vec!["The disk is full".into()]));
    fs::remove_file(store.path("filler")).unwrap();
    screen.wait(3);
    eventually(|| fs::read_dir(store.path("saves")).unwrap().count() == 0);
    assert_eq!((files(&store, "replays", "ron").len(), Profile::peek(&store).totals().losses), (1, 1));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs root, for a mount namespace"]
fn a_read_only_disk_warns_once_and_the_game_is_played() {
    let (_folder, _holder, store) = tiny_disk("ro");
    let screen = begin(&store, duel(), &[South]);
    screen.play(3);
    assert_eq!(screen.surrender().game.record.entries.len(), 7);
    assert!(matches!(&warnings(&screen)[..], [warning] if warning.contains("read-only")));
}

#[test]
fn a_game_stopped_at_any_step_of_its_end_is_collected_and_credited_once() {
    for obstacles in [&["replays"][..], &["profile.ron"], &["replays", "profile.ron"]] {
        let (_folder, store) = home();
        for &name in obstacles {
            if name == "replays" {
                fs::write(store.path(name), "")
            } else {
                fs::create_dir(store.path(name))
            }
            .unwrap();
        }
        let screen = begin(&store, duel(), &[South]);
        let journal = (
            only_journal(&store),
            fs::read_to_string(only_journal(&store)).unwrap() + "90.000 south surrender\n",
        );
        let conclusion = screen.surrender();
        assert_eq!((conclusion.id.is_none(), warnings(&screen).len()), (obstacles.contains(&"replays"), 1));
        drop(screen);
        for path in obstacles.iter().map(|name| store.path(name)) {
            fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).unwrap();
        }
        let path = files(&store, "saves", "ron").remove(0);
        let waiting = (path.clone(), fs::read_to_string(&path).unwrap());
        // The later rounds are processes that died just before they removed one of the two files.
        for (path, text) in [&waiting, &waiting, &journal] {
            fs::write(path, text).unwrap();
            assert_eq!((unfinished(&store), fs::read_dir(store.path("saves")).unwrap().count()), (vec![], 0));
            assert_eq!(
                (files(&store, "replays", "ron").len(), Profile::peek(&store).totals().games()),
                (1, 1)
            );
        }
    }
}

type Spoiler = fn(&str) -> String;

/// The journal of four moves, as `spoil` leaves it.
fn spoilt(store: &Store, spoil: Spoiler) -> (PathBuf, String) {
    begin(store, duel(), &[South]).play(2);
    let text = spoil(&fs::read_to_string(only_journal(store)).unwrap());
    fs::write(only_journal(store), &text).unwrap();
    (only_journal(store), text)
}

#[test]
fn a_damaged_game_goes_on_from_its_last_sound_action_and_the_original_is_kept() {
    let spoilers: [(Spoiler, u32); 3] = [
        (|text| text.to_owned() + &"\0".repeat(4096), 4),
        (|text| text.replace("2.000 north ", "2.000 nroth "), 3),
        (|text| text.replace("1.000 north ", "1.000 south "), 1),
    ];
    for (spoil, moves) in spoilers {
        let (_folder, store) = home();
        let (path, text) = spoilt(&store, spoil);
        assert!(matches!(unfinished(&store)[..], [UnfinishedGame { is_damaged: true, .. }]));
        let screen = resume(&store);
        assert_eq!((screen.moves(), screen.time_left()), (moves, Millis::from_seconds(120)));
        drop(screen);
        assert!(matches!(unfinished(&store)[..], [UnfinishedGame { is_damaged: false, .. }]));
        assert_eq!(fs::read_to_string(path.with_extension("damaged-1")).unwrap(), text);
    }
}

#[test]
fn a_save_that_cannot_be_continued_is_reported_once_and_never_lost() {
    let spoilers: [Spoiler; 3] = [
        |_| String::new(),
        |text| text.replace("members", "memberz"),
        |text| text.replace("version:3", "version:99"),
    ];
    for spoil in spoilers {
        let (_folder, store) = home();
        let (path, text) = spoilt(&store, spoil);
        let (games, errors) = unfinished_games(&store, &Career::new(store.clone()));
        let ([], [error]) = (&games[..], &errors[..]) else { panic!("{games:?} {errors:?}") };
        let (message, is_newer) = (error.describe(Language::En), text.contains("version:99"));
        assert!(message.contains(if is_newer { "newer Siguo" } else { "damaged-1" }), "{message}");
        let kept = if is_newer { path } else { path.with_extension("damaged-1") };
        assert_eq!((fs::read_to_string(kept).unwrap(), unfinished(&store)), (text, vec![]));
    }
}
