//! What the collection tells of a player, and what it can be searched for.

use std::collections::{BTreeSet, HashMap};

use siguo_career::Stats;
use siguo_replays::{
    digest::{Digest, Incident},
    dossier::{Dossier, Results, Who},
    games::{Game, GameId, Player, Summary},
    habits::Habits,
    import,
};
use siguo_rules::{Action, BoardKind, Cell, Entry, Millis, Rank, Record, Seat::*, Setup};

use super::sample;
use crate::support::{
    scene::{duel, step},
    stage::layout,
};

#[test]
fn a_game_tells_when_a_commander_fell_what_a_bomb_met_and_when_an_engineer_flew() {
    let army = layout("司连团排兵 炸营旅 军兵兵师 旅炸师 营雷连排团 雷旗雷排连");
    let moves =
        "k6-i9 k12-k11 g6-g7 k13-k12 g7-k7 k11-i11 k7-k12".split(' ').zip([South, North].into_iter().cycle());
    let entries =
        moves.map(|(text, seat)| Entry { at: Millis::ZERO, seat, action: Action::Move(step(text)) });
    let digest = Digest::of(&Game::new(
        Record { setup: Setup::new(duel(BoardKind::Cross), South, |_| army), entries: entries.collect() },
        |_| Player::Human,
    ));
    assert_eq!(digest.habits[South], Habits([[1, 0, 0, 0, 0], [0; 5], [1, 0, 0, 0, 0]]));
    assert_eq!(digest.habits[North], Habits([[0, 0, 0, 0, 1], [1, 0, 0, 0, 0], [0, 0, 0, 0, 1]]));
    assert_eq!(digest.incidents, [(Incident::CommanderBombed, 7)]);
    assert!(
        digest.has_layout(army.mirrored())
            && !digest.has_layout(sample().record.setup.layouts[South].unwrap())
    );
}

#[test]
fn my_names_make_imported_games_mine() {
    // South wins the sample.
    let (mut games, mut digests) = (Vec::new(), HashMap::new());
    for names in [["me", "老王"], ["me", "老王"], ["老王", "me"], ["老王", "other"]] {
        let record = sample().record;
        let game = Game::new(record.clone(), |seat| Player::Named(names[seat.index() / 2].into()));
        games.push(Summary::of(GameId::fresh(), &game, import::referee(&record).ending));
        digests.insert(games[games.len() - 1].id.clone(), Digest::of(&game));
    }
    let names = BTreeSet::from(["me".to_owned()]);
    let all = Dossier::all(&games, &digests, &names);
    let [(Who::Me, mine), (Who::Named(name), theirs), ..] = &all[..] else { panic!("{all:?}") };
    assert_eq!((mine.results, name.as_str()), (Results([2, 0, 1]), "老王"));
    assert_eq!(
        (theirs.games, theirs.results, theirs.as_enemies),
        (4, Results([2, 0, 2]), Results([2, 0, 1]))
    );
    assert_eq!(theirs.placement(Rank::Flag)[Cell::new(5, 1).index()], 4);
    assert_eq!(Stats::of_imported(&games, &names), Stats { wins: 2, losses: 1, ..Stats::default() });
    assert_eq!(Dossier::all(&games, &digests, &BTreeSet::new())[0].1.games, 0);
}

#[test]
fn a_name_counts_once_in_a_game_however_it_is_spaced() {
    let (mut games, mut digests) = (Vec::new(), HashMap::new());
    for names in [["老王", "老王"], ["老王 ", " "]] {
        let game = Game::new(sample().record, |seat| Player::Named(names[seat.index() / 2].into()));
        games.push(Summary::of(GameId::fresh(), &game, import::referee(&game.record).ending));
        digests.insert(games[games.len() - 1].id.clone(), Digest::of(&game));
    }
    let all = Dossier::all(&games, &digests, &BTreeSet::new());
    let counts = Vec::from_iter(all.iter().map(|(who, dossier)| (who.clone(), dossier.games)));
    assert_eq!(counts, [(Who::Me, 0), (Who::Named("老王".into()), 2)]);
}
