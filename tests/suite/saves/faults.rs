//! Disks that fail, saves that are damaged, and games that are cut short at their end.

use siguo::{
    files::profile::Profile,
    language::{Describe, Language},
    rules::Seat::South,
};

use super::*;

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_is_tried_again() {
    let (_folder, store) = home();
    fs::write(store.path("saves"), "").unwrap();
    let mut screen = begin(&store, duel(), &[South]);
    screen.play(3);
    screen.run(false);
    assert_eq!((screen.warnings.len(), screen.view.flow().moves), (1, 6));
    fs::remove_file(store.path("saves")).unwrap();
    screen.wait(3);
    eventually(|| !files(&store, "saves", "ron").is_empty());
    assert_eq!((only_save(&store).record.entries.len(), Sitting::latest(&store)), (6, None));
}

#[test]
#[ignore = "needs SIGUO_TINY_DISK, an empty file system of under 1 MB"]
fn a_full_disk_warns_once_and_leaves_the_last_save_whole() {
    let store = Store::at(std::env::var_os("SIGUO_TINY_DISK").unwrap());
    let mut screen = begin(&store, duel(), &[South]);
    screen.play(1);
    fs::write(store.path("filler"), vec![1; 1 << 20]).unwrap_err();
    screen.play(2);
    let warnings: Vec<_> = screen.warnings.iter().map(|fault| fault.describe(Language::En)).collect();
    assert_eq!(warnings, ["The disk is full"]);
    assert_eq!(only_save(&store).record.entries.len(), 2);
    assert_eq!(screen.end_by(Action::Surrender).id, None);
    fs::remove_file(store.path("filler")).unwrap();
    screen.wait(3);
    eventually(|| files(&store, "saves", "ron").is_empty());
    assert_eq!((files(&store, "replays", "ron").len(), Profile::peek(&store).totals().losses), (1, 1));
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
        let mut screen = begin(&store, duel(), &[South]);
        let conclusion = screen.end_by(Action::Surrender);
        assert_eq!((conclusion.id.is_none(), screen.warnings.len()), (obstacles.contains(&"replays"), 1));
        drop(screen);
        for path in obstacles.iter().map(|name| store.path(name)) {
            fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).unwrap();
        }
        let path = files(&store, "saves", "ron").remove(0);
        let ended = fs::read(&path).unwrap();
        // The second round is a process that died just before it removed the save.
        for _ in 0..2 {
            fs::write(&path, &ended).unwrap();
            assert_eq!(Sitting::latest(&store), None);
            assert_eq!(fs::read_dir(store.path("saves")).unwrap().count(), 0);
            assert_eq!(
                (files(&store, "replays", "ron").len(), Profile::peek(&store).totals().games()),
                (1, 1)
            );
        }
    }
}

#[test]
fn an_ended_game_is_settled_even_behind_a_later_one() {
    let (_folder, store) = home();
    fs::write(store.path("replays"), "").unwrap();
    begin(&store, duel(), &[South]).end_by(Action::Surrender);
    fs::remove_file(store.path("replays")).unwrap();
    begin(&store, duel(), &[South]).play(3);
    assert_eq!((Sitting::latest(&store).unwrap().moves, files(&store, "replays", "ron").len()), (6, 1));
}

#[test]
fn a_save_that_cannot_be_continued_is_reported_once_and_never_lost() {
    let spoilers: [fn(&str) -> String; 5] = [
        |_| String::new(),
        |text| text[..text.len() - 20].into(),
        |text| text.replace("north ", "south "),
        |text| text.replace("rules", "rulez"),
        |text| text.replace("version: 1", "version: 99"),
    ];
    for spoil in spoilers {
        let (_folder, store) = home();
        begin(&store, duel(), &[South]).play(2);
        let path = files(&store, "saves", "ron").remove(0);
        let spoilt = spoil(&fs::read_to_string(&path).unwrap());
        fs::write(&path, &spoilt).unwrap();

        let saved = Sitting::latest(&store).unwrap();
        let message = Sitting::resume(&store, &saved).err().unwrap().describe(Language::En);
        let is_newer = spoilt.contains("version: 99");
        assert!(
            !saved.readable && message.contains(if is_newer { "newer Siguo" } else { "damaged-1" }),
            "{message}"
        );
        let kept = if is_newer { path } else { path.with_extension("damaged-1") };
        assert_eq!((fs::read_to_string(kept).unwrap(), Sitting::latest(&store)), (spoilt, None));
    }
}
