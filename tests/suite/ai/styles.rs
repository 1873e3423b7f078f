//! Styles, and the layouts that computers bring.

use std::collections::HashSet;

use siguo_ai::{Level, Personality, PlayStyle};
use siguo_arena::{Contender, Match};
use siguo_layouts::{home, home::Flank};
use siguo_rules::{Draft, Rank, Rules, Viewer};

use crate::support::contest;

#[test]
fn patient_opens_with_few_fights_and_blitz_with_many() {
    const GAMES: u32 = 8;
    let fights = |style| {
        let own = Contender::Own(Level::Officer.with(style));
        let contest = contest(own.clone(), own, Rules::default(), GAMES, 1);
        let of_game = |deal| {
            let view = contest.game(Match::separate_deal(deal)).table.view(Viewer::Spectator);
            view.moves().iter().take(40).filter(|played| played.fight.is_some()).count() as u32
        };
        (0..GAMES).map(of_game).sum::<u32>() / GAMES
    };
    let [patient, blitz] = [PlayStyle::Patient, PlayStyle::Blitz].map(fights);
    assert!(patient <= 17 && blitz >= 22, "{patient} {blitz}");
}

#[test]
fn a_personality_reads_back_from_its_word() {
    for known in Personality::characters().chain(Level::ALL.map(Level::plain)) {
        assert_eq!(known.to_string().to_uppercase().parse(), Ok(known));
    }
    assert!(
        ["officer/", "/blitz", "officer/rash", "officer/blitz/bluff"]
            .iter()
            .all(|word| word.parse::<Personality>().is_err())
    );
}

#[test]
fn computers_put_flags_and_mines_in_many_places_and_sometimes_leave_a_flag_bare() {
    let mut rng = fastrand::Rng::with_seed(1);
    let layouts: Vec<_> = (0..200).map(|_| Level::Marshal.plain().deploy(&mut rng).into()).collect();
    let cells = |layout: &Draft, rank| home::cells_of(layout, rank).collect::<Vec<_>>();
    let rears: HashSet<_> =
        layouts.iter().map(|layout| (cells(layout, Rank::Flag), cells(layout, Rank::Mine))).collect();
    let is_bare = |layout: &&Draft| {
        cells(layout, Rank::Mine).iter().all(|&mine| !home::adjacent(mine, cells(layout, Rank::Flag)[0]))
    };
    let bare = layouts.iter().filter(is_bare).count();
    assert!(rears.len() > 35 && (6..60).contains(&bare), "{} {bare}", rears.len());
}

#[test]
fn a_computers_commander_tells_nothing_of_its_flags_side_and_no_piece_is_walled_in() {
    let mut rng = fastrand::Rng::with_seed(2);
    let layouts: Vec<Draft> = (0..2000).map(|_| Level::Marshal.plain().deploy(&mut rng).into()).collect();
    assert!(layouts.iter().all(|layout| home::walled_in(layout).next().is_none()));
    let flank = |layout, rank| home::cells_of(layout, rank).next().and_then(Flank::of);
    let flanks =
        layouts.iter().filter_map(|layout| flank(layout, Rank::Commander).zip(flank(layout, Rank::Flag)));
    let (with, across): (Vec<_>, Vec<_>) = flanks.partition(|(commander, flag)| commander == flag);
    let (with, across) = (with.len(), across.len());
    assert!(with.abs_diff(across) < 150, "{with} {across}");
}
