//! Kinds of file, folders of them, and names for new ones.

use std::{collections::HashSet, fs};

use siguo::{
    files::{
        layouts::{Card, LIMIT_MIB, gather, gather_text, parse, read, to_jql, to_ron},
        safe_file_name,
    },
    language::{Describe, Language},
};

use super::{A, B, card, said, sample, seeded};
use crate::support::folder_of;

#[test]
fn a_jql_is_written_exactly_and_read_by_ten_bytes_of_its_header() {
    let mut bytes = fs::read(sample("layouts/qq.jql")).unwrap();
    assert_eq!(to_jql(&parse(&bytes).unwrap()[0].as_ref().unwrap().layout), bytes);
    bytes[10..20].fill(0xCC);
    assert_eq!(said(&bytes), [B]);
    bytes[22] = 99;
    assert_eq!(said(&bytes), ["Row 1, column 3: No piece has the code 99. Missing: Engineer"]);
}

#[test]
fn the_sample_of_format_1_reads_and_is_what_we_write() {
    let ron = fs::read_to_string(sample("layout-1.ron")).unwrap();
    let card = parse(ron.as_bytes()).unwrap().remove(0).unwrap();
    assert_eq!((card.name.as_str(), card.favourite, card.layout.to_string()), ("师后炸", true, A.into()));
    assert_eq!(to_ron(&card), ron);
}

#[test]
fn a_hand_edited_ron_reads_or_names_its_fault() {
    let ron = fs::read_to_string(sample("layout-1.ron")).unwrap();
    for edited in
        [format!("// mine\n{ron}"), format!("/* mine */ {ron}"), ron.replace('○', " ").replace('\n', "\r\n")]
    {
        assert_eq!(said(encoding_rs::GBK.encode(&edited).0), [A], "{edited}");
    }
    let fault = |from, to| said(ron.replace(from, to)).remove(0);
    assert!(fault("旅○师○排", "旅○师○").starts_with("Line 15: Row 4 has 2 pieces"));
    assert!(fault("\"旅○师○排\",", "").starts_with("Line 12: A layout has six rows, but 5"));
    assert!(fault("true", "yes").starts_with("Line 9, column"));
    assert_eq!(fault("version: 1", "version: 2"), "A newer Siguo wrote it (format 2)");
}

#[test]
fn other_kinds_of_file_get_their_own_message() {
    assert_eq!(said(b"QQGame JQS\0"), ["This is a replay, not a layout"]);
    assert!(said(b"\x47\x4C\xEA\x03")[0].starts_with("Lianzhong"));
    let folder = folder_of(&[("a.JQS", b"\x01\x02")]);
    assert!(read(&folder.path().join("a.JQS")).unwrap_err().describe(Language::Zh).contains("联众"));
}

#[test]
fn a_file_may_reach_the_size_limit_but_not_pass_it() {
    let mut bytes = format!("{A}\n").into_bytes();
    bytes.resize((LIMIT_MIB << 20) as usize, b'a');
    assert_eq!(said(&bytes), [A]);
    bytes.push(b'a');
    assert_eq!(said(&bytes), ["It is over the limit of 16 MB"]);
}

#[test]
fn a_folder_is_sorted_into_fresh_known_bad_and_unreadable() {
    let page = format!("Title\n{}\n\n{}\n\n{}", seeded(2), seeded(1), A.replace('司', "军"));
    let folder = folder_of(&[
        ("in/a.jql", &to_jql(&seeded(1))),
        ("in/deep/b.txt", page.as_bytes()),
        ("in/known.ron", to_ron(&card("known", 3)).as_bytes()),
        ("in/junk.jql", b"junk"),
        ("in/._a.jql", b"junk"),
        ("in/readme.txt", b"hello"),
        ("empty/game.jgs", b"QQGame JQS\0"),
    ]);
    let paths = ["in", "empty", "gone", "in/readme.txt"].map(|name| folder.path().join(name));
    let mut last = (0, 0);
    let gathered = gather(&paths, &HashSet::from([seeded(3)]), |done, total| {
        last = (done, total);
        true
    });
    let fresh: Vec<_> =
        gathered.fresh.iter().map(|Card { name, layout, .. }| (name.as_str(), *layout)).collect();
    assert_eq!((fresh, gathered.duplicates, last), (vec![("a", seeded(1)), ("Title", seeded(2))], 2, (8, 8)));
    assert_eq!(gathered.bad.iter().map(|bad| &bad.0).collect::<Vec<_>>(), ["b.txt"]);
    let unreadable: Vec<_> = gathered.unreadable.iter().map(|file| &file.0).collect();
    assert_eq!(unreadable, ["junk.jql", "empty", "gone", "readme.txt"]);
    assert_eq!(gather(&paths, &HashSet::new(), |done, _| done < 1).fresh.len(), 1);
}

#[test]
fn a_paste_is_sorted_likewise() {
    let gathered = gather_text(&format!("{A}\n{A}\n{}", seeded(1)), &HashSet::from([seeded(1)]));
    assert_eq!((gathered.fresh.len(), gathered.duplicates), (1, 2));
    assert_eq!(gather_text("hello", &HashSet::new()).unreadable.len(), 1);
}

#[test]
fn any_name_makes_a_safe_file_name() {
    let cases = [
        ("../x", "_x"),
        ("C:\\a*b?", "C__a_b_"),
        ("CON", "_CON"),
        ("nul .txt", "_nul .txt"),
        ("com¹", "_com¹"),
        ("Console", "Console"),
        ("-rf. ", "rf"),
        ("a\n\u{202E}b", "a__b"),
        (" .. ", "layout"),
        ("🚩师后炸", "🚩师后炸"),
        (&"🚩".repeat(100), &"🚩".repeat(45)),
    ];
    for (name, safe) in cases {
        assert_eq!(safe_file_name(name), safe);
    }
}
