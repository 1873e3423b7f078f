//! Variations, positions set up by hand, and how they are kept.

use siguo_replays::{
    Collection, Line, Perspective, export,
    games::{Game, GameId},
    study::{Place, Play, VARIATION_LIMIT, Variations},
};
use siguo_rules::{Diagram, DiagramError, GameState, Rank, Rules, Seat::*};
use siguo_storage::store::Store;

use super::{open, sample};
use crate::support::{folder_of, scene::step};

const STUDIED: &str = include_str!("../../samples/replay-2-study.ron");

fn add(tree: &mut Variations, mut after: Place, moves: &str) -> Vec<u32> {
    let mut add = |text| {
        let id = tree.add(after, Play::Move(step(text))).unwrap();
        after = Place::Node(id);
        id
    };
    moves.split(' ').map(&mut add).collect()
}

fn moves_of(game: &Game, place: Place) -> String {
    let timeline = Line::through(&game.record, &game.study.variations, place).timeline;
    let view = timeline.view(timeline.last_step(), Perspective::FaceUp);
    Vec::from_iter(view.moves().iter().map(|played| played.step.to_string())).join(" ")
}

#[test]
fn the_sample_is_written_again_as_it_is_and_its_lines_play() {
    let game = open(STUDIED).unwrap().game;
    assert_eq!(export::to_ron(&game), super::rewritten(STUDIED));
    assert_eq!(moves_of(&game, Place::Node(1)), "k6-k7 k12-k7");
    let staged = Line::through(&game.record, &game.study.variations, Place::Node(3));
    let view = staged.timeline.view(0, Perspective::FaceUp);
    assert_eq!((staged.is_staged, view.turn_state().turn, view.occupancy().all().len()), (true, North, 4));
}

#[test]
fn any_seat_moves_out_of_turn_and_a_line_stops_at_an_illegal_move() {
    let mut game = sample();
    let ids = add(&mut game.study.variations, Place::Game(0), "k12-k11 i12-i11 k6-k7 h1-h2 k7-k9");
    assert_eq!(moves_of(&game, Place::Node(ids[4])), "k12-k11 i12-i11 k6-k7");
}

#[test]
fn a_promotion_changes_the_line_and_a_deletion_is_undone_without_losing_later_work() {
    let mut game = sample();
    let first = add(&mut game.study.variations, Place::Game(0), "k6-k7 k12-k11");
    let second = add(&mut game.study.variations, Place::Game(0), "k6-k7 i12-i11 k7-k9");
    assert_eq!((first[0], moves_of(&game, Place::Node(first[0]))), (second[0], "k6-k7 k12-k11".into()));
    game.study.variations.promote(second[2]);
    assert_eq!(moves_of(&game, Place::Node(first[0])), "k6-k7 i12-i11 k7-k9");

    let (tree, before) = (&mut game.study.variations.clone(), game.study.variations.clone());
    tree.delete(second[1]);
    assert_eq!(tree.nodes().len(), 2);
    let after = tree.clone();
    add(tree, Place::Node(first[1]), "i6-i7");
    tree.get_mut(first[0]).unwrap().name = "later".into();
    tree.undo(&before, &after);
    assert_eq!((tree.nodes().len(), tree.get(first[0]).unwrap().name.as_str()), (5, "later"));
}

#[test]
fn a_full_tree_takes_no_more_and_a_file_with_more_is_refused() {
    let mut game = sample();
    let mut grow = |at| game.study.variations.add(Place::Game(at), Play::Move(step("k6-k7")));
    assert!((0..VARIATION_LIMIT).all(|at| grow(at).is_some()) && grow(VARIATION_LIMIT).is_none());
    let text = export::to_ron(&game);
    assert!(open(&text).is_ok());
    let more = text.replace("variations: [", "variations: [(id: 0, after: game(0), play: \"i6-i7\"),");
    assert!(open(more).unwrap_err().to_string().contains("at most 2000"));
}

#[test]
fn an_edited_file_cannot_hang_or_break_a_line() {
    let edits = [
        ("after: game(0)", "after: node(2)"),
        ("after: game(0)", "after: game(999)"),
        ("after: node(1)", "after: node(2)"),
        ("id: 2", "id: 1"),
        ("south major i6", "west major a7"),
        ("south major i6", "south major h1"),
        ("step: 2", "step: 99"),
        ("better: \"i6-h5\"", "better: \"\""),
    ];
    for (old, new) in edits {
        assert!(STUDIED.contains(old), "{old}");
        let Game { record, study, .. } = open(STUDIED.replace(old, new)).unwrap().game;
        let lines = [1, 2, 3].map(|id| Line::through(&record, &study.variations, Place::Node(id)));
        assert!(lines.iter().all(|line| line.places.len() == line.timeline.last_step() + 1), "{new}");
        let game = Line::through(&record, &study.variations, Place::Game(0)).timeline;
        let unfit = study.findings.iter().filter(|finding| !finding.fits(&game)).count();
        assert_eq!(unfit, usize::from(old.starts_with(['s', 'b']) && old.contains(':')), "{new}");
    }
}

#[test]
fn a_damaged_line_costs_only_its_own_variation() {
    let opened = open(STUDIED.replace("play: \"k12-k7\"", "play \"k12-k7\"")).unwrap();
    assert!(opened.skipped.is_some());
    assert_eq!((opened.game.study.variations.nodes().len(), opened.game.study.findings.len()), (2, 2));
}

#[test]
fn a_friends_study_joins_mine() {
    let folder = folder_of(&[("friend.ron", STUDIED.as_bytes())]);
    let (store, id) = (Store::at(folder.path().join("home")), GameId::fresh());
    Collection::save(&store, &id, &sample()).unwrap();
    Collection::update(&store, &id, |notes| {
        drop(add(&mut notes.study.variations, Place::Game(0), "i6-i7 i12-i11"))
    })
    .unwrap();
    let mut collection = Collection::open(&store);
    let merged = [(); 2].map(|()| collection.import(&[folder.path().join("friend.ron")], |_, _| true).merged);
    let study = collection.load(&id).unwrap().study;
    assert_eq!((merged, study.variations.nodes().len(), study.findings.len()), ([1, 0], 5, 2));
}

#[test]
fn a_position_is_refused_with_its_cause() {
    let check = |pieces: &str| {
        format!("south, south flag h1, west flag a10, west major b10{pieces}")
            .parse::<Diagram>()
            .unwrap()
            .check(&Rules::default())
    };
    assert_eq!(check(", south major i6"), Ok(()));
    assert_eq!(check(""), Err(DiagramError::NothingMobile(South)));
    assert_eq!(check(", south mine i6"), Err(DiagramError::MineAstray));
    assert_eq!(check(", south major i6, north flag j1"), Err(DiagramError::FlagAstray));
    assert_eq!(check(", south major i6, north major i7"), Err(DiagramError::NoFlag(North)));
    assert_eq!(check(", south general i6, south general i7"), Err(DiagramError::TooMany(Rank::General)));
}
