//! Two windows study one game at once, while friends' copies are imported.
//!
//! Each change writes a word or a shape that no other does, so the file must hold all that nobody deleted.

use fastrand::Rng;
use siguo_language::{Describe, Language};
use siguo_replays::{
    Annotations, Collection, export,
    games::{COMMENT_LIMIT, Game, GameId},
    study::{DRAWING_LIMIT, Finding, Judgement, Place, Play, VARIATION_LIMIT},
};
use siguo_rules::{Move, Point, Rank, Seat};
use siguo_storage::store::Store;

use super::home;
use crate::replays::sample;

fn shape(number: usize) -> Move {
    let points = Vec::from_iter(Point::all());
    Move { from: points[number / points.len()], to: points[number % points.len()] }
}

fn stored(store: &Store, id: &GameId) -> Game {
    Collection::open(store).load(id).unwrap()
}

fn import(store: &Store, game: &Game) -> Vec<String> {
    let (_folder, friend) = home(&[("friend.ron", export::to_ron(game).as_bytes())]);
    let imported = Collection::open(store).import(&[friend.path("friend.ron")], |_, _| true);
    imported.damaged.iter().map(|(_, what)| what.describe(Language::En)).collect()
}

/// Returns what the file must then have in it.
fn write_something(game: &mut Game, number: usize, rng: &mut Rng) -> String {
    let (word, tree) = (format!("w{number}w"), &mut game.study.variations);
    let node = rng.choice(tree.nodes()).filter(|_| rng.u8(..4) > 0).map(|node| Place::Node(node.id));
    // So few moves that the windows often make the same one.
    let id =
        tree.add(node.unwrap_or(Place::Game(rng.usize(..2))), Play::Move(shape(rng.usize(1..3)))).unwrap();
    let add_to = |text: &mut String, joint: &str| {
        *text += &format!("{}{word}", if text.is_empty() { "" } else { joint })
    };
    match rng.u8(..6) {
        0 => add_to(&mut tree.get_mut(id).unwrap().name, " "),
        1 | 2 => add_to(&mut tree.get_mut(id).unwrap().comment, ["\n", " "][rng.usize(..2)]),
        3 => add_to(game.comments.entry(rng.u32(..2)).or_default(), "\n"),
        kind => {
            let place = if kind == 4 { Place::Node(id) } else { Place::Game(0) };
            game.study.change_drawing(place, |drawing| assert!(drawing.toggle(shape(number))));
            return [" ", "\""].map(|end| format!("{}{end}", shape(number))).join("|");
        }
    }
    word
}

#[test]
fn no_window_and_no_import_costs_another_a_word() {
    for seed in 0..12 {
        let ((_folder, store), id, mut rng) = (home(&[]), GameId::fresh(), Rng::with_seed(seed));
        Collection::save(&store, &id, &sample()).unwrap();
        let (mut windows, mut written) = ([sample(), sample(), sample()], Vec::new());
        let has =
            |game: &Game, entry: &String| entry.split('|').any(|form| export::to_ron(game).contains(form));
        for number in 200..260 {
            let which = rng.usize(..3);
            let (window, is_friend) = (&mut windows[which], which == 2);
            let before = window.clone();
            let node = rng.choice(window.study.variations.nodes()).map(|node| node.id);
            match (rng.u8(..10), node) {
                (0, _) => {
                    *window = stored(&store, &id);
                    continue;
                }
                (1, Some(node)) => window.study.variations.promote(node),
                (2, Some(node)) if !is_friend => {
                    window.study.variations.delete(node);
                    written.retain(|entry| has(window, entry) || !has(&before, entry));
                }
                _ => written.push(write_something(window, number, &mut rng)),
            }
            let unmerged = match is_friend {
                true => import(&store, window).len(),
                false => {
                    let [before, after] = [&before, window].map(Annotations::of);
                    Collection::carry_over(&store, &id, &before, &after).unwrap().len()
                }
            };
            let file = stored(&store, &id);
            let lost = Vec::from_iter(written.iter().filter(|entry| !has(&file, entry)));
            assert!(lost.is_empty() && unmerged == 0, "seed {seed}, change {number}: {lost:?}");
        }
        assert!(written.len() > 15, "{seed}");
    }
}

#[test]
fn one_window_alone_leaves_the_file_as_it_shows_it() {
    let ((_folder, store), id, mut rng) = (home(&[]), GameId::fresh(), Rng::with_seed(1));
    Collection::save(&store, &id, &sample()).unwrap();
    let mut window = sample();
    let outline = |game: &Game| {
        let tree = &game.study.variations;
        let path = |id| {
            Vec::from_iter(tree.line_through(id).iter().map(|node| (node.play.clone(), node.comment.clone())))
        };
        let lines =
            tree.nodes().iter().map(|node| format!("{:?} {:?} {:?}", path(node.id), node.name, node.drawing));
        (std::collections::BTreeSet::from_iter(lines), game.comments.clone(), game.study.drawings.clone())
    };
    for number in 200..350 {
        let before = Annotations::of(&window);
        match (rng.u8(..8), rng.choice(window.study.variations.nodes()).map(|node| node.id)) {
            (0, Some(node)) => window.study.variations.delete(node),
            (1 | 2, Some(node)) => window.study.variations.promote(node),
            _ => drop(write_something(&mut window, number, &mut rng)),
        }
        Collection::carry_over(&store, &id, &before, &Annotations::of(&window)).unwrap();
        assert_eq!(outline(&stored(&store, &id)), outline(&window), "change {number}");
    }
}

#[test]
fn each_window_keeps_the_review_that_it_made() {
    let ((_folder, store), id) = (home(&[]), GameId::fresh());
    Collection::save(&store, &id, &sample()).unwrap();
    for seat in [Seat::South, Seat::North] {
        let (before, mut after) = (Annotations::of(&sample()), Annotations::of(&sample()));
        let judgement = Judgement::BadLuck { met: Rank::Bomb, one_in: 9 };
        after.study.keep_review(seat, [Finding { seat, step: 0, judgement }]);
        Collection::carry_over(&store, &id, &before, &after).unwrap();
    }
    assert_eq!(stored(&store, &id).study.findings.len(), 2);
}

#[test]
fn an_import_names_all_that_it_has_no_room_for_and_takes_the_rest() {
    let ((_folder, store), id) = (home(&[]), GameId::fresh());
    let studied = |first: usize, sign: &str| {
        let mut game = Game { comments: [(0, sign.repeat(COMMENT_LIMIT))].into(), ..sample() };
        for number in [0].into_iter().chain(first..first + VARIATION_LIMIT - 2) {
            game.study.variations.add(Place::Game(0), Play::Move(shape(number))).unwrap();
        }
        let node = game.study.variations.get_mut(1).unwrap();
        (node.name, node.comment) = (sign.into(), sign.repeat(COMMENT_LIMIT));
        node.drawing.0 = (first..first + DRAWING_LIMIT).map(shape).collect();
        game
    };
    Collection::save(&store, &id, &studied(1, "甲")).unwrap();
    let said = import(&store, &studied(5000, "乙")).join("\n");
    for part in ["comment on move 0", "1997 moves of its variations", "comment of its variation", "arrows"] {
        assert!(said.replace(',', "").contains(part), "{said}");
    }
    let tree = stored(&store, &id).study.variations;
    assert_eq!((tree.nodes().len(), tree.get(1).unwrap().name.as_str()), (VARIATION_LIMIT, "甲 / 乙"));

    let mut crowded = sample();
    crowded
        .study
        .change_drawing(Place::Game(0), |drawing| drawing.0 = (0..=DRAWING_LIMIT).map(shape).collect());
    let refusal = siguo_replays::parse_replay(export::to_ron(&crowded).as_bytes()).err().unwrap();
    assert!(refusal.describe(Language::En).contains("arrows and circles"));
}
