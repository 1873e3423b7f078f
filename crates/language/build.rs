//! Lists the files in `assets/text` and their keys, and stops the build if the languages differ in them.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs, io,
    path::Path,
};

/// Each key, with the names of its arguments.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/text");
    println!("cargo::rerun-if-changed={}", folder.display());
    let sources = [read_all(&folder.join("en"))?, read_all(&folder.join("zh"))?];
    let [english, chinese] = sources.each_ref().map(|files| keys(files));
    let all = english.keys().chain(chinese.keys());
    let differing: BTreeSet<_> = all.filter(|&key| english.get(key) != chinese.get(key)).collect();
    assert!(
        differing.is_empty(),
        "English and Chinese differ in these keys or their arguments: {differing:?}"
    );

    let row = |(key, names)| format!("({key:?}, &{:?}),", Vec::from_iter::<&BTreeSet<String>>(names));
    let rows: String = english.iter().map(row).collect();
    let code = format!(
        "pub(crate) static SOURCES: [&[&str]; 2] = [&{:?}, &{:?}];\npub(crate) const KEYS: &[(&str, &[&str])] = &[{rows}];\n",
        sources[0], sources[1],
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("texts.rs"), code)
}

fn read_all(folder: &Path) -> io::Result<Vec<String>> {
    let paths: BTreeSet<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths
        .iter()
        .filter(|path| path.extension().is_some_and(|end| end == "ftl"))
        .map(fs::read_to_string)
        .collect()
}

fn keys(files: &[String]) -> Keys {
    let mut keys = Keys::new();
    let mut key = "";
    for line in
        files.iter().flat_map(|file| file.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if line.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
            key = line.split('=').next().unwrap_or_default().trim();
            assert!(!keys.contains_key(key), "the key {key} is defined twice");
        }
        let name = |rest: &str| {
            rest.chars().take_while(|&sign| sign.is_ascii_alphanumeric() || sign == '_').collect()
        };
        keys.entry(key.into()).or_default().extend(line.split('$').skip(1).map(name));
    }
    keys
}
