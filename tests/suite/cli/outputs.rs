//! No command destroys its input, a file of another kind or an earlier match.

use std::{fs, path::Path};

use crate::{
    replays::SAMPLE,
    support::{folder_of, siguo},
};

const PAGE: &str =
    "铁桶阵\n旅连师营连\n炸○兵○连\n团司○炸兵\n旅○师○排\n雷团排兵雷\n雷旗排营军\n左路不要动。\n";

fn run(folder: &Path, command: &str) -> Option<i32> {
    siguo().current_dir(folder).args(command.split(' ')).output().unwrap().status.code()
}

#[test]
#[cfg(unix)]
fn an_output_replaces_only_an_older_output_of_its_kind_and_follows_a_link() {
    let newer = SAMPLE.replace("version: 1", "version: 99");
    let files: [(&str, &[u8]); _] = [
        ("page.txt", PAGE.as_bytes()),
        ("other-page.txt", PAGE.as_bytes()),
        ("game.ron", SAMPLE.as_bytes()),
        ("newer.ron", newer.as_bytes()),
        ("profile.ron", include_bytes!("../../samples/profile-2.ron")),
        ("draft.ron", include_bytes!("../../samples/draft-1.ron")),
        ("layout.ron", include_bytes!("../../samples/layout-1.ron")),
        ("thesis.html", b"<!doctype html><p>Mine"),
        ("sub/diary.txt", b"Dear diary"),
    ];
    let home = folder_of(&files);
    let folder = home.path();
    std::os::unix::fs::symlink("game.ron", folder.join("soft.ron")).unwrap();
    fs::hard_link(folder.join("game.ron"), folder.join("hard.ron")).unwrap();
    let layouts = "page.txt sub/../page.txt other-page.txt game.ron profile.ron draft.ron sub/diary.txt";
    let replays = "./game.ron soft.ron hard.ron newer.ron profile.ron layout.ron page.txt thesis.html";
    for (command, targets) in [("layout convert page.txt", layouts), ("replay convert game.ron", replays)] {
        for target in targets.split(' ') {
            assert_eq!(run(folder, &format!("{command} {target}")), Some(1), "{command} {target}");
        }
    }
    for (name, bytes) in files {
        assert_eq!(fs::read(folder.join(name)).unwrap(), bytes, "{name}");
    }

    for output in
        ["layout convert page.txt l.txt", "layout convert page.txt l.jql", "layout convert page.txt l.ron"]
            .into_iter()
            .chain([
                "replay convert game.ron r.txt",
                "replay convert game.ron r.html",
                "replay convert game.ron r.ron",
            ])
    {
        assert_eq!([run(folder, output), run(folder, output)], [Some(0); 2], "{output}");
    }
    std::os::unix::fs::symlink("sub/target.ron", folder.join("link.ron")).unwrap();
    for _ in 0..2 {
        assert_eq!(run(folder, "replay convert game.ron link.ron"), Some(0));
        assert!(folder.join("link.ron").is_symlink() && folder.join("sub/target.ron").is_file());
    }
}

#[test]
fn a_second_match_keeps_its_games_beside_those_of_the_first() {
    let home = folder_of(&[]);
    for players in ["soldier soldier", "recruit soldier"] {
        assert_eq!(run(home.path(), &format!("arena {players} --games 2 --seed 1 --save games")), Some(0));
    }
    let read = |name: &str| fs::read_to_string(home.path().join("games").join(name)).unwrap();
    assert!(
        !read("seed-1-game-0001.ron").contains("recruit")
            && read("seed-1-match-2-game-0002.ron").contains("recruit")
    );
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 4);
}
