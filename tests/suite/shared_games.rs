//! Real QQ games, against the results of an independent referee.

use std::fs;

use rayon::prelude::*;
use siguo::{
    files::read_replay,
    host::import::{self, Checked, Tally},
    language::{Describe, Language},
};

use crate::support::shared_games;

#[test]
fn all_2667_games_give_the_expected_moves_fights_choices_and_result() {
    let Some(folder) = shared_games() else { return };
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<&str> = expected.lines().collect();
    assert_eq!((rows[0], rows.len() - 1), ("file\tplayers\tmoves\tfights\tchoices\tresult", 2667));
    let disagreement = |row: &&str| {
        let file = row.split('\t').next().unwrap();
        let Checked { record, tally, result } =
            import::check(&read_replay(&folder.join("qq").join(file)).unwrap());
        let (players, Tally { moves, fights, choices }) = (record.setup.rules.seats().len(), tally);
        let result = result.map_or_else(|fault| fault.describe(Language::En), |ending| ending.to_string());
        let found = format!("{file}\t{players}\t{moves}\t{fights}\t{choices}\t{result}");
        (found != *row).then(|| format!("expected {row}\n   found {found}"))
    };
    let wrong: Vec<String> = rows[1..].par_iter().filter_map(disagreement).collect();
    assert!(wrong.is_empty(), "{} games disagree:\n{}", wrong.len(), wrong.join("\n"));
}
