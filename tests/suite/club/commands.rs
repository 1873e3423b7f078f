//! `siguo club`, on the sample of the database's first version.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{folder_of, siguo};

const SAMPLE: &[u8] = include_bytes!("../../samples/club-1.sqlite");

fn run(home: &TempDir, arguments: &str) -> (i32, String) {
    let output = siguo()
        .env("SIGUO_HOME", home.path())
        .current_dir(home)
        .arg("club")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn lines(home: &TempDir, list: &str) -> Vec<Value> {
    run(home, &format!("{list} --json")).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_sample_opens_whole() {
    let home = folder_of(&[("server/club.sqlite", SAMPLE)]);
    assert_eq!(["members", "games", "tournaments"].map(|list| lines(&home, list).len()), [9, 12, 1]);
    assert!(
        lines(&home, "games")
            .iter()
            .all(|game| ["south", "north", "draw"].map(|word| json!(word)).contains(&game["result"]))
    );
    assert_eq!(
        (lines(&home, "ladder")[0]["place"].clone(), run(&home, "tournament standings 1").1.lines().count()),
        (json!(1), 9)
    );
}

#[test]
fn a_backup_restores_the_club_and_nothing_else_does() {
    let home = folder_of(&[("server/club.sqlite", SAMPLE), ("notes.txt", b"no database")]);
    let members = lines(&home, "members");
    assert_eq!(
        [run(&home, "backup copy").0, run(&home, "backup copy").0, run(&home, "remove 老王").0],
        [0, 1, 0]
    );
    assert_eq!([run(&home, "restore notes.txt").0, run(&home, "restore absent").0], [1, 1]);
    assert_eq!(lines(&home, "members").len(), members.len() - 1);
    assert_eq!((run(&home, "restore copy").0, lines(&home, "members")), (0, members));
}

#[test]
fn a_newer_database_and_an_absent_one_are_refused_by_name() {
    let mut newer = SAMPLE.to_vec();
    newer[63] = 2;
    assert!(run(&folder_of(&[("server/club.sqlite", &newer)]), "members").1.contains("A newer Siguo"));
    assert_eq!(
        run(&folder_of(&[]), "games"),
        (1, "This is no club's database. `siguo serve` makes one.\n".into())
    );
}
