//! Imports point one way.

use std::{collections::BTreeSet, fs, path::Path};

use walkdir::WalkDir;

/// Each module, and all that it may import.
const LAYERS: [(&str, &str); 9] = [
    ("rules", ""),
    ("language", "rules"),
    ("table", "rules"),
    ("ai", "rules language"),
    ("files", "rules language"),
    ("net", "rules language files"),
    ("host", "rules language table ai files net"),
    // Not `table`, so that no screen can hold the referee.
    ("app", "rules language ai files net host"),
    ("cli", "rules language ai files net host app"),
];

/// The modules that follow `crate::`, alone or in a group, or a climb by `super::` to the crate's root.
fn imported(source: &str, depth: usize) -> BTreeSet<&str> {
    let (mut found, climb) = (BTreeSet::new(), "super::".repeat(depth));
    for (at, root) in source.match_indices("crate::").chain(source.match_indices(&climb)) {
        let (rest, mut braces) = (&source[at + root.len()..], 0);
        let word = |from: usize| {
            rest[from..].trim_start().split(|sign: char| !sign.is_alphanumeric() && sign != '_').next()
        };
        found.extend(word(0));
        for (place, sign) in rest.char_indices() {
            braces += i32::from(sign == '{') - i32::from(sign == '}');
            match (braces, sign) {
                (0, _) => break,
                (1, '{' | ',') => found.extend(word(place + 1)),
                _ => {}
            }
        }
    }
    found.retain(|&word| LAYERS.iter().any(|&(layer, _)| layer == word));
    found
}

#[test]
fn imports_are_found_in_every_form() {
    let source = "use crate::{ai::{self, net}, host::X,\n tr}; fn f() { crate::app::run(); super::super::table::T; super::files }";
    assert_eq!(imported(source, 2), ["ai", "app", "host", "table"].into());
}

#[test]
fn each_module_imports_only_from_those_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        source.read_dir().unwrap().flatten().filter(|entry| entry.path().is_dir()).count(),
        LAYERS.len()
    );
    for (layer, allowed) in LAYERS {
        for file in
            WalkDir::new(source.join(layer)).into_iter().flatten().filter(|file| file.file_type().is_file())
        {
            let (text, depth) = (
                fs::read_to_string(file.path()).unwrap(),
                file.depth() + usize::from(file.file_name() != "mod.rs"),
            );
            let mut strays = imported(&text, depth);
            strays.retain(|&other| other != layer && allowed.split(' ').all(|below| below != other));
            assert!(strays.is_empty(), "{} imports {strays:?}", file.path().display());
            assert!(layer == "app" || !text.contains("bevy::"), "{} needs a renderer", file.path().display());
        }
    }
}
