//! Kinds of file, folders of them, and names for new ones.

use std::{collections::HashSet, fs};

use siguo_language::{Describe, Language};
use siguo_layouts::{LIMIT_MIB, SavedLayout, gather, gather_text, parse, read, to_jql, to_ron};
use siguo_storage::{checksum::Checksum, safe_file_name};

use super::{A, B, said, sample, saved, seeded};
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
    let saved = parse(ron.as_bytes()).unwrap().remove(0).unwrap();
    assert_eq!((saved.name.as_str(), saved.favourite, saved.layout.to_string()), ("师后炸", true, A.into()));
    assert_eq!(to_ron(&saved), Checksum::default().stamp(ron.to_string()));
}

#[test]
fn a_hand_edited_ron_reads_or_names_its_fault() {
    let ron = fs::read_to_string(sample("layout-1.ron")).unwrap();
    for edited in
        [format!("// mine\n{ron}"), format!("/* mine */ {ron}"), ron.replace('○', " ").replace('\n', "\r\n")]
    {
        assert_eq!(said(&edited), [A], "{edited}");
        assert!(said(encoding_rs::GBK.encode(&edited).0)[0].ends_with("is not UTF-8 text"), "{edited}");
    }
    let error = |from, to| said(ron.replace(from, to)).remove(0);
    assert!(error("旅○师○排", "旅○师○").starts_with("Line 15: Row 4 has 2 pieces"));
    assert!(error("\"旅○师○排\",", "").starts_with("Line 12: A layout has six rows, but 5"));
    assert!(error("true", "yes").starts_with("Line 9, column"));
    assert_eq!(error("version: 1", "version: 3"), "A newer Siguo wrote it (format 3)");
}

#[test]
fn other_kinds_of_file_get_their_own_message() {
    assert_eq!(said(b"QQGame JQS\0"), ["This is a replay, not a layout"]);
    assert_eq!(said(b"\x47\x4C\xEA\x03"), ["This is a replay, not a layout"]);
    for start in [&b"%PDF-1.7\n"[..], b"PK\x03\x04", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", b"{\\rtf1\n"] {
        let folder = folder_of(&[("a.txt", &[start, A.as_bytes()].concat())]);
        let error = read(&folder.path().join("a.txt")).unwrap_err();
        assert!(error.describe(Language::En).contains("copy the text out"));
        assert!(error.describe(Language::Zh).contains("复制"));
    }
}

#[test]
fn a_jqs_is_read_only_if_it_holds_a_legal_layout() {
    let jqs = |text: &str| {
        let mut bytes = b"\x47\x4C\xE9\x03".to_vec();
        bytes.resize(1264, 0xCC);
        for (row, signs) in text.lines().enumerate() {
            for (column, sign) in signs.chars().enumerate() {
                let code =
                    "○军师旅团营连排兵旗司雷炸".chars().position(|known| known == sign).unwrap_or(265) as u32;
                bytes[0x370 + 4 * (17 * row + column)..][..4].copy_from_slice(&code.to_le_bytes());
            }
        }
        bytes
    };
    assert_eq!([said(jqs(A)), said(jqs(B))], [[A], [B]]);
    assert_eq!(
        said(jqs(&A.replace('旗', "?"))),
        ["Row 6, column 2: No piece has the code 265. Missing: Flag"]
    );
    assert_eq!(
        said(jqs(&A.replace("雷旗", "旗雷"))),
        ["Row 6, column 1: The flag must stand in a headquarters"]
    );
    assert_eq!(said(&jqs(A)[..1000]), ["The file is cut short before row 3 is complete"]);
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
        ("in/known.ron", to_ron(&saved("known", 3)).as_bytes()),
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
        gathered.fresh.iter().map(|SavedLayout { name, layout, .. }| (name.as_str(), *layout)).collect();
    assert_eq!((fresh, gathered.duplicates, last), (vec![("a", seeded(1)), ("Title", seeded(2))], 2, (8, 8)));
    assert_eq!(gathered.invalid.iter().map(|invalid| &invalid.0).collect::<Vec<_>>(), ["b.txt"]);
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
        ("a\u{200E}\u{200F}\u{61C}b", "a___b"),
        (" .. ", "layout"),
        ("🚩师后炸", "🚩师后炸"),
        (&"🚩".repeat(100), &"🚩".repeat(45)),
    ];
    for (name, safe) in cases {
        assert_eq!(safe_file_name(name), safe);
    }
}

#[test]
fn the_sample_of_format_2_keeps_its_lab_score() {
    let ron = fs::read_to_string(sample("layout-2.ron")).unwrap();
    let saved = parse(ron.as_bytes()).unwrap().remove(0).unwrap();
    assert_eq!(saved.lab.map(|lab| (lab.percent(), lab.games)), Some((55, 1000)));
    assert_eq!(parse(to_ron(&saved).as_bytes()).unwrap().remove(0).unwrap(), saved);
}
