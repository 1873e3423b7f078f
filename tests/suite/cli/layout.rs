//! `siguo layout`, as a process.

use std::{fs, path::Path};

use siguo_language::Language;
use siguo_layouts::library;

use crate::{
    layouts::{A, B, said, sample},
    support::{folder_of, siguo},
};

/// Exit code, standard output and standard error.
fn run(folder: impl AsRef<Path>, arguments: &[&str]) -> (i32, String, String) {
    let output = siguo().current_dir(folder).arg("layout").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_good_sample_prints_its_expected_text() {
    let expected: Vec<_> = fs::read_dir(sample("layouts/expected")).unwrap().map(Result::unwrap).collect();
    assert_eq!(expected.len(), 11);
    for file in expected {
        let name = file.file_name().to_str().unwrap().replace("qq.txt", "qq.jql");
        let text = fs::read_to_string(file.path()).unwrap();
        assert_eq!(run(sample("layouts"), &["check", &name]), (0, text, String::new()), "{name}");
    }
}

#[test]
fn every_bad_sample_gets_its_place_and_cause_and_the_good_ones_still_print() {
    let errors = [
        ("bad-bomb-in-front.txt", "Line 1: Row 1, column 3: A bomb may not stand in the front row"),
        ("bad-cut-short.jql", "The file is cut short before row 5 is complete"),
        ("bad-one-piece-missing.txt", "Line 4: Row 4 has 2 pieces, but needs 3. Missing: Lieutenant"),
        (
            "bad-two-commanders.txt",
            "Line 4: Row 4, column 5: Commander: found 2, but an army has 1. Missing: Brigadier",
        ),
        ("gone.txt", "There is no such file or folder"),
    ];
    for (name, error) in errors {
        let expected = (1, format!("{A}\n\n{B}\n"), format!("{name}: {error}\n"));
        assert_eq!(run(sample("layouts"), &["check", "canonical.txt", name, "qq.jql"]), expected);
    }
}

#[test]
fn a_layout_survives_a_round_of_every_kind() {
    let folder = folder_of(&[("a.txt", A.replace('○', " ").as_bytes())]);
    for (from, to) in [("a.txt", "布局.JQL"), ("布局.JQL", "c.ron"), ("c.ron", "d.txt")] {
        assert_eq!(run(&folder, &["convert", from, to]), (0, String::new(), String::new()));
    }
    assert!(fs::read_to_string(folder.path().join("c.ron")).unwrap().contains("name: \"布局\""));
    assert_eq!(fs::read_to_string(folder.path().join("d.txt")).unwrap(), format!("{A}\n"));
}

#[test]
fn convert_writes_all_of_a_page_or_nothing() {
    let (many, mixed) = (format!("{A}\n\n{B}\n"), format!("{A}\n\n{}", B.replace('司', "")));
    let folder = folder_of(&[("many", many.as_bytes()), ("mixed", mixed.as_bytes())]);
    let refusals = [
        ("many", "a.jql", 1, "but 2 were found"),
        ("many", "a.ron", 1, "but 2 were found"),
        ("mixed", "a.txt", 1, "Nothing was written"),
        ("many", "a.doc", 2, "must end in"),
    ];
    for (from, to, expected, cause) in refusals {
        let (code, _, errors) = run(&folder, &["convert", from, to]);
        assert!(code == expected && errors.contains(cause) && !folder.path().join(to).exists(), "{errors}");
    }
    assert_eq!(run(&folder, &["convert", "many", "a.txt"]).0, 0);
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), many);
}

#[test]
fn list_prints_the_library_as_json_and_as_a_page_that_reads_back() {
    let (json, page) = (run(".", &["list", "--json"]).1, run(".", &["list"]).1);
    let texts: Vec<String> = library::all().iter().map(|entry| entry.layout.to_string()).collect();
    assert_eq!((json.lines().count(), &said(page)), (texts.len(), &texts));
    for ((line, entry), text) in json.lines().zip(library::all()).zip(texts) {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let expected = [entry.name(Language::En), entry.style.to_string(), text];
        assert_eq!(["name", "style", "text"].map(|field| line[field].as_str().unwrap()), expected);
    }
}

#[test]
fn a_trial_prints_its_score_and_refuses_a_file_without_exactly_one_layout() {
    let both = format!("{A}\n\n{B}");
    let folder =
        folder_of(&[("a.txt", A.as_bytes()), ("b.txt", B.as_bytes()), ("both.txt", both.as_bytes())]);
    let trial = |line: &str| run(&folder, &Vec::from_iter(["trial"].into_iter().chain(line.split(' '))));
    let (code, printed, _) = trial("a.txt --against b.txt --games 4 --seed 1 --json");
    let line: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let [score, low, high] =
        [&line["score"], &line["interval"][0], &line["interval"][1]].map(|value| value.as_f64().unwrap());
    assert!(code == 0 && line["games"] == 4 && low <= score && score <= high && low < high, "{line}");
    assert_eq!(trial("a.txt --against b.txt --games 4 --seed 1 --json").1, printed);
    assert!(trial("a.txt --games 2").1.contains("over 2 games"));
    let (code, _, said) = trial("a.txt --against both.txt");
    assert!(code == 1 && said.contains("both.txt: A trial takes one layout, but 2"), "{said}");
    assert_eq!([trial("none.txt").0, trial("a.txt --games 0").0], [1, 2]);
}
