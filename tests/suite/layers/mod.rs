//! Imports point one way: between the top modules, and between siblings at every depth.

mod imports;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::Path,
};

use imports::{Graph, Tree};
use walkdir::WalkDir;

/// Each top module, and all that it may import.
const LAYERS: &[(&str, &str)] = &[
    ("rules", ""),
    ("language", "rules"),
    ("table", "rules"),
    ("storage", "rules language"),
    ("qq", "rules"),
    ("layouts", "rules language storage qq"),
    ("ai", "rules language layouts"),
    ("replays", "rules language table storage qq layouts ai"),
    ("career", "rules language storage ai replays"),
    ("arena", "rules language table storage layouts ai replays"),
    ("lessons", "rules language table layouts ai"),
    ("session", "rules language table storage layouts ai replays career"),
    // From here on not `table`, so that no screen, command or connection can hold the referee.
    ("net", "rules language storage ai replays career session"),
    ("opening", "session net"),
    ("app", "rules language storage layouts ai replays career arena lessons session net opening"),
    ("cli", "rules language storage layouts ai replays career arena session net opening app"),
];

fn source() -> Tree {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut tree = Tree::default();
    for file in WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
        // `main.rs` is a crate of its own.
        if file.extension().is_some_and(|extension| extension == "rs") && file != root.join("main.rs") {
            tree.add(file.strip_prefix(&root).unwrap(), &fs::read_to_string(&file).unwrap());
        }
    }
    tree
}

fn layer_violations(tree: &Tree) -> Vec<String> {
    let (allowed, mut found) = (BTreeMap::from_iter(LAYERS.iter().copied()), Vec::new());
    let unlisted = tree.top_modules().filter(|module| !allowed.contains_key(module));
    found.extend(unlisted.map(|module| format!("{module} is not in LAYERS")));
    for (from, imports) in tree.sibling_imports() {
        let Some(allowed) = allowed.get(from.as_str()) else { continue };
        for (to, items) in imports.iter().filter(|(to, _)| !allowed.split(' ').any(|layer| layer == *to)) {
            found.push(format!("{from} may not import {to}: {}", list(items)));
        }
    }
    let outside_app = tree.users_of("bevy").filter(|module| module.split("::").next() != Some("app"));
    found.extend(outside_app.map(|module| format!("{module} uses bevy, which only app may")));
    found
}

/// The shortest cycle through each import that lies on one, with the items that each of its steps imports.
fn cycles(tree: &Tree) -> BTreeSet<String> {
    let (graph, mut found) = (tree.sibling_imports(), BTreeSet::new());
    for (from, imports) in &graph {
        for mut cycle in imports.keys().filter_map(|to| shortest_path(&graph, to, from)) {
            let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap();
            cycle.rotate_left(first);
            cycle.push(cycle[0]);
            let step = |pair: &[&str]| format!(" -> {} ({})", pair[1], list(&graph[pair[0]][pair[1]]));
            found.insert(cycle[0].to_owned() + &cycle.windows(2).map(step).collect::<String>());
        }
    }
    found
}

fn shortest_path<'a>(graph: &'a Graph, from: &'a str, to: &str) -> Option<Vec<&'a str>> {
    let (mut paths, mut seen) = (VecDeque::from([vec![from]]), BTreeSet::from([from]));
    while let Some(path) = paths.pop_front() {
        let last = path[path.len() - 1];
        if last == to {
            return Some(path);
        }
        for next in graph.get(last).into_iter().flat_map(BTreeMap::keys).filter(|next| seen.insert(next)) {
            paths.push_back([path.as_slice(), &[next]].concat());
        }
    }
    None
}

fn list(items: &BTreeSet<String>) -> String {
    Vec::from_iter(items.iter().cloned()).join(", ")
}

#[test]
fn each_top_module_imports_only_what_it_may() {
    let found = layer_violations(&source());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_siblings_import_each_other() {
    let found = cycles(&source());
    assert!(found.is_empty(), "{found:#?}");
}

fn imports_between_screens(tree: &Tree) -> Vec<String> {
    let screens = tree
        .sibling_imports()
        .into_iter()
        .filter(|(from, _)| from.strip_prefix("app::screens::").is_some_and(|screen| !screen.contains("::")));
    let named = screens.flat_map(|(from, imports)| {
        imports.into_iter().map(move |(to, items)| format!("{from} imports {to}: {}", list(&items)))
    });
    named.collect()
}

#[test]
fn no_screen_imports_another() {
    let found = imports_between_screens(&source());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn an_import_between_screens_is_named() {
    let found = imports_between_screens(&tree(&[
        ("app/screens/mod.rs", "pub use play::Game; pub enum Screen {}"),
        ("app/screens/home.rs", "use super::{Game, Screen}; use crate::app::board::Board;"),
        ("app/screens/play/mod.rs", "pub struct Game;"),
        ("app/screens/play/panel.rs", "use super::{Game, clock::Clock};"),
        ("app/screens/play/clock.rs", "pub struct Clock;"),
        ("app/board.rs", "pub struct Board;"),
    ]));
    assert_eq!(found, ["app::screens::home imports app::screens::play: Game"]);
}

fn tree(files: &[(&str, &str)]) -> Tree {
    let mut tree = Tree::default();
    files.iter().for_each(|(path, text)| tree.add(Path::new(path), text));
    tree
}

/// The cycles of a folder in which `b` imports `a`, and `a` has this text.
fn cycles_with(a: &str) -> Vec<String> {
    let b = "use super::a::A; pub struct B; #[macro_export] macro_rules! shout { () => {} }";
    let parent = "mod a; mod b; pub use b::{B, B as Alias}; pub struct Own;";
    Vec::from_iter(cycles(&tree(&[("x/y/mod.rs", parent), ("x/y/a.rs", a), ("x/y/b.rs", b)])))
}

#[test]
fn a_cycle_is_found_however_the_import_is_written() {
    for a in [
        "use super::b::B;",
        "use crate::x::{y::{b::B as Other}};",
        "use super::B;",
        "use crate::x::y::Alias;",
        "use super::*; fn f(_: B) {}",
        "use crate::x::y; fn f(_: y::B) {}",
        "fn f() { use super::B; }",
        "fn f() -> Vec<super::B> { super::B::all() }",
        "fn f() { println!(\"{}\", [super::B::new()]); }",
        "macro_rules! make { () => { $crate::x::y::B } }",
        "mod inner { use super::super::B; }",
        "struct A { #[serde(with = \"super::B\")] field: u8 }",
    ] {
        assert_eq!(cycles_with(a), ["x::y::a -> x::y::b (B) -> x::y::a (A)"], "{a}");
    }
    assert_eq!(cycles_with("crate::shout!();"), ["x::y::a -> x::y::b (shout) -> x::y::a (A)"]);
    assert_eq!(cycles_with("use super::b::{self};"), ["x::y::a -> x::y::b (b) -> x::y::a (A)"]);
}

#[test]
fn what_only_looks_like_an_import_makes_no_cycle() {
    for a in [
        "/// See [`super::B`].\nconst TEXT: &str = \"super::B\";",
        "use super::Own; use other::b::B;",
        "use super::*; struct B; fn f(b: B) -> B { b }",
    ] {
        assert_eq!(cycles_with(a), [""; 0], "{a}");
    }
}

#[test]
fn longer_cycles_and_cycles_between_folders_are_each_named() {
    let found = cycles(&tree(&[
        ("a/deep/file.rs", "use crate::b::B;"),
        ("b/mod.rs", "pub use inner::*;"),
        ("b/inner.rs", "use crate::c::{C, D}; pub struct B;"),
        ("c.rs", "use crate::a::A; mod p { use super::q::Q; } mod q { use super::p::P; }"),
    ]));
    assert_eq!(Vec::from_iter(found), ["a -> b (B) -> c (C, D) -> a (A)", "c::p -> c::q (Q) -> c::p (P)"]);
}

#[test]
fn forbidden_imports_are_named() {
    let found = layer_violations(&tree(&[
        ("app/screen.rs", "use bevy::prelude::*; use crate::{rules::Seat, table::Table};"),
        ("rules.rs", "fn f(_: bevy::math::Vec2) {}"),
        ("table.rs", "use bevy_ecs::prelude::*;"),
        ("stray.rs", ""),
    ]));
    let expected =
        ["stray is not in LAYERS", "app may not import table: Table", "rules uses bevy, which only app may"];
    assert_eq!(found, expected);
}
