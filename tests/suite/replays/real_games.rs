//! Real QQ games, against the results of an independent referee.

use std::fs;

use rayon::prelude::*;
use siguo_replays::{
    export, import,
    import::{Opened, Tally},
    parse_replay,
};

use crate::support::real_games;

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn all_2667_games_give_the_expected_moves_fights_choices_and_result_also_as_ron() {
    let folder = real_games();
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<&str> = expected.lines().collect();
    assert_eq!((rows[0], rows.len() - 1), ("file\tplayers\tmoves\tfights\tchoices\tresult", 2667));
    let disagreement = |row: &&str| {
        let file = row.split('\t').next().unwrap();
        let opened = import::open(&folder.join("qq").join(file)).unwrap();
        let converted = Opened::of(parse_replay(export::to_ron(&opened.game).as_bytes()).unwrap());
        if converted != opened {
            return Some(format!("{file} is another game as RON"));
        }
        let Opened { game, tally: Tally { moves, fights, choices }, ending, .. } = converted;
        let players = game.record.setup.rules.seats().len();
        let result = game.damage.map_or_else(|| ending.unwrap().to_string(), |damage| damage.en);
        let found = format!("{file}\t{players}\t{moves}\t{fights}\t{choices}\t{result}");
        (found != *row).then(|| format!("expected {row}\n   found {found}"))
    };
    let wrong: Vec<String> = rows[1..].par_iter().filter_map(disagreement).collect();
    assert!(wrong.is_empty(), "{} games disagree:\n{}", wrong.len(), wrong.join("\n"));
}
