//! The layouts, draft, replays, career and settings of `tests/samples/data-1`.

use std::{collections::BTreeMap, fs};

use siguo_career::{Profile, Stats};
use siguo_layouts::{LayoutStore, SavedDraft};
use siguo_replays::{Collection, export};
use siguo_rules::{Cell, Mode};
use siguo_storage::store::Store;

use super::{copy_of, sample};

const FIRST: &str = "军团营连司\n炸○炸○兵\n兵师○连师\n旅○排○排\n兵雷排雷旅\n营连雷旗团";
const SECOND: &str = "师排团排师\n营○连○兵\n炸司○军炸\n营○连○兵\n团旅旅雷兵\n连排雷旗雷";
const THIRD: &str = "旅团营排师\n军○炸○排\n师连○兵司\n兵○炸○兵\n连雷排团旅\n营连雷旗雷";

/// A file may gain fields, but must keep every line that it had, in order.
fn assert_keeps_every_line(new: &str, old: &str) {
    let mut new_lines = new.lines().map(str::trim);
    for line in old
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("version:") && !line.starts_with("stand_in:"))
    {
        assert!(new_lines.any(|new| new == line), "{line} is missing from {new}");
    }
}

#[test]
fn every_layout_is_found_and_so_is_the_draft_of_a_change_to_one() {
    let home = copy_of("data-1");
    let store = Store::at(home.path());
    let layouts = LayoutStore::open(&store);
    assert!(layouts.damaged().is_empty());
    let found = layouts.items().iter().map(|item| layouts.get(&item.id).unwrap()).map(|saved| {
        let texts = [&saved.name, &saved.notes, &saved.tags.join(","), &saved.layout.to_string()];
        (texts.map(String::clone), saved.favourite, saved.modified)
    });
    let expected = [
        (["左路快攻", "左路主攻。\nKeep the \"bomb\" back.", "进攻,四暗", FIRST], true),
        (["Steady", "", "duel", SECOND], false),
        (["", "", "", THIRD], false),
    ];
    let expected = expected.map(|(texts, favourite)| (texts.map(String::from), favourite, 1_798_319_554));
    assert_eq!(found.collect::<Vec<_>>(), expected);

    let SavedDraft { draft, pins, name, notes, tags, editing } = SavedDraft::load(&store).unwrap().unwrap();
    assert_eq!([name, notes, tags.join(",")], ["左路快攻 二", "还没摆完", "进攻"]);
    assert_eq!(pins, [Cell::new(0, 0), Cell::new(5, 1)]);
    let edited = layouts.get(&editing.unwrap()).unwrap().layout;
    let changes =
        Cell::all().filter(|&cell| draft.at(cell) != edited.at(cell)).map(|cell| (cell, draft.at(cell)));
    assert_eq!(changes.collect::<Vec<_>>(), [(Cell::new(0, 1), None), (Cell::new(4, 4), None)]);
}

#[test]
fn every_replay_is_listed_and_opens_whole_with_or_without_the_index() {
    for has_index in [true, false] {
        let home = copy_of("data-1");
        if !has_index {
            fs::remove_file(home.path().join("replays-index.json")).unwrap();
        }
        let collection = Collection::open(&Store::at(home.path()));
        assert!(collection.damaged().is_empty());
        let listed = collection.games().iter().map(|game| {
            let (result, star) = (game.ending.unwrap(), if game.starred { " starred" } else { "" });
            format!("{} {}{}: {result} after {}{star}", game.date, game.owner, game.source, game.moves)
        });
        let expected = [
            "1798319557 老王: north after 22",
            "1798319555 老王: abandoned after 12",
            "1798319554 老王: south after 59 starred",
            "1767225600 qq-replay.jgs: south after 72",
        ];
        assert_eq!(listed.collect::<Vec<_>>(), expected);
        for summary in collection.games() {
            let released = fs::read_to_string(summary.id.path_in(&sample("data-1/replays"))).unwrap();
            assert_keeps_every_line(&export::to_ron(&collection.load(&summary.id).unwrap()), &released);
        }
        let comments = [(0, "开局".into()), (5, "这步该用工兵。\nToo \"early\".".into())];
        assert_eq!(collection.load(&collection.games()[2].id).unwrap().comments, BTreeMap::from(comments));
    }
}

#[test]
fn the_career_has_its_name_points_and_games() {
    let home = copy_of("data-1");
    let profile = Profile::load(&Store::at(home.path())).unwrap();
    assert_eq!((profile.name.as_str(), profile.curve()), ("老王", vec![0, 10, 10, 10]));
    let none = Stats::default();
    let by_mode = [
        ((true, Mode::Open), Stats { unrated: 1, ..none }),
        ((false, Mode::Partners), Stats { escapes: 1, ..none }),
        ((true, Mode::Dark), Stats { wins: 1, ..none }),
    ];
    assert_eq!(profile.by_mode(), by_mode);
    let by_layout =
        profile.by_layout().into_iter().map(|(layout, stats)| (layout.to_string(), stats.games()));
    assert_eq!(by_layout.collect::<Vec<_>>(), [(FIRST.into(), 2), (SECOND.into(), 1)]);
}

/// No setting in the sample has its default.
#[cfg(feature = "gui")]
#[test]
fn every_setting_is_kept() {
    use siguo::app::settings::Settings;
    use siguo_storage::store;

    let released = fs::read_to_string(sample("data-1/settings.ron")).unwrap();
    let settings: Settings = store::from_ron(released.as_bytes()).unwrap();
    assert_keeps_every_line(&store::to_ron(&settings), &released);
}
