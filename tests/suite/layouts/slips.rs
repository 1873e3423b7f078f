//! Misspelt names, and layouts in other programs' data files.

use siguo_language::{Describe, Language};
use siguo_layouts::parse;

const ENGLISH: &str = "Brigadier, Captain, Major General, Major, Captain\nBomb, Engineer, Captain\n\
    Colonel, Commander, Bomb, Engineer\nBrigadier, Major General, Lieutenant\n\
    Mine, Colonel, Lieutenant, Engineer, Mine\nMine, Flag, Lieutenant, Major, General";

#[test]
fn a_word_that_is_no_piece_is_quoted_with_its_row() {
    for (right, wrong, row) in [
        ("Commander", "Marshall", 3),
        ("Commander", "Boss", 3),
        ("Brigadier", "Brigadeer", 1),
        ("General", "Genral", 1),
        ("Engineer", "Enginer", 2),
        ("Lieutenant", "Leutenant", 4),
        ("Flag", "Flga", 6),
    ] {
        let found = parse(ENGLISH.replacen(right, wrong, 1).as_bytes()).unwrap();
        let said = found[0].as_ref().unwrap_err().describe(Language::En);
        assert!(
            said.contains(&format!("“{wrong}”")) && said.contains(&format!("Row {row}")),
            "{wrong}: {said}"
        );
    }
}

#[test]
fn a_name_is_never_taken_from_syntax() {
    let rows = ["旅连师营连", "炸○兵○连", "团司○炸兵", "旅○师○排", "雷团排兵雷", "雷旗排营军"];
    let (lines, joined) = (rows.map(|row| format!("  \"{row}\"")).join(",\n"), rows.join("\", \""));
    for (text, name) in [
        (
            format!("{{\n \"name\": \"左路快攻\",\n \"author\": \"老王\",\n \"cells\": [\n{lines}\n ]\n}}"),
            "左路快攻",
        ),
        (format!("{{\n \"cells\": [\n{lines}\n ]\n}}"), ""),
        (format!("{{\"title\": \"左路快攻\", \"rows\": [\"{joined}\"]}}"), "左路快攻"),
        (format!("name = \"左路快攻\"\nrows = [\n{lines}\n]"), "左路快攻"),
        (format!("name: 左路快攻\nrows:\n  - {}", rows.join("\n  - ")), "左路快攻"),
    ] {
        assert_eq!(parse(text.as_bytes()).unwrap()[0].as_ref().unwrap().name, name, "{text}");
    }
}
