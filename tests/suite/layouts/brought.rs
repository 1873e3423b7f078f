//! Layouts as players bring them: in numbers or English, with fillers, legends, headings and remarks.

use fastrand::Rng;
use siguo_language::{Describe, Language, tr};
use siguo_layouts::{LayoutFileError, parse};
use siguo_rules::{Layout, Mark, Rank};

use super::{A, B, C, back_first, beside, full_name, said, seeded, spelt};

type Spelling = fn(Rank) -> String;

/// Every way that our own screens write a piece, and the players' mix of numbers and characters.
const SPELLINGS: [Spelling; 9] = [
    |rank| rank.sign().into(),
    |rank| rank.describe(Language::Zh),
    |rank| rank.strength().map_or(rank.sign().into(), |number| number.to_string()),
    |rank| Language::En.sign(Mark::Rank(rank)),
    |rank| tr!(Language::Zh, &format!("rank-{rank}-short")),
    |rank| rank.describe(Language::En),
    |rank| tr!(Language::En, &format!("rank-{rank}-short")),
    |rank| rank.word().into(),
    |rank| rank.strength().map_or(rank.describe(Language::En), |number| number.to_string()).to_uppercase(),
];
const NUMBERS: Spelling = SPELLINGS[2];
const ENGLISH: Spelling = SPELLINGS[5];

fn typed(text: &str, spelling: Spelling, joint: &str, camp: &str) -> String {
    spelt(text, joint, |sign| Rank::of_sign(sign).map_or(camp.into(), spelling))
}

fn captions(page: &str) -> Vec<[String; 2]> {
    parse(page.as_bytes())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .map(|saved| [saved.name, saved.notes])
        .collect()
}

#[test]
fn every_spelling_goes_with_any_filler_in_the_camps() {
    let fillers = [
        "○",
        "-",
        "",
        "0",
        "null",
        "None",
        "N/A",
        "camp",
        "no piece",
        "营地",
        "空地",
        "空营",
        "兵营",
        "无",
        "空位",
        "安全岛",
    ];
    let layouts = (0..12).map(|seed| seeded(seed).to_string()).chain([A, B, C].map(String::from));
    for text in layouts {
        for (spelling, filler) in
            SPELLINGS.into_iter().flat_map(|spelling| fillers.map(|filler| (spelling, filler)))
        {
            for joint in [", ", "\t", "  "] {
                let rows = typed(&text, spelling, joint, filler);
                let labelled: String =
                    rows.lines().zip(1..).map(|(row, n)| format!("Row {n}: {row}\n")).collect();
                for page in [back_first(&rows), rows.replace('\n', joint), labelled, rows.clone()] {
                    assert_eq!(said(&page), [text.as_str()], "{page}");
                }
                assert_eq!(said(beside(&[&rows, &rows], " | ")), [text.as_str(); 2], "{rows}");
            }
        }
    }
}

#[test]
fn pieces_and_fillers_may_touch() {
    for text in [A, B, C] {
        for filler in ["○", "0", "x", "", "null", "无", "营地", "空地", "空营", "营"] {
            for spelling in &SPELLINGS[..3] {
                let page = typed(text, *spelling, "", filler);
                assert_eq!(said(&page), [text], "{page}");
            }
        }
        let wide =
            |sign: char| sign.to_digit(10).and_then(|digit| char::from_u32(0xFF10 + digit)).unwrap_or(sign);
        assert_eq!(said(typed(text, NUMBERS, "、", "0").chars().map(wide).collect::<String>()), [text]);
    }
}

#[test]
fn major_general_between_spaces_is_one_piece_or_two_as_the_row_needs_or_else_is_called_ambiguous() {
    assert_eq!(said(typed(A, ENGLISH, " ", "-")), [A]);
    let both_in_one_row = "师营军连排\n炸○兵○连\n团司○炸兵\n旅○师○排\n雷团排兵雷\n雷旗旅营连";
    assert_eq!(said(typed(both_in_one_row, ENGLISH, ", ", "-")), [both_in_one_row]);
    let message = &said(typed(both_in_one_row, ENGLISH, " ", "-"))[0];
    assert!(message.starts_with("Line 1: \"Major General\" is ambiguous"), "{message}");
}

#[test]
fn a_number_or_word_that_is_no_piece_does_not_become_one() {
    let flat = |text: &str| text.replace(['\n', '○'], "");
    let pages = [
        format!("35. {}", flat(A)),
        format!("36 {}", flat(A)),
        format!("(38) {}", typed(A, NUMBERS, " ", "").replace('\n', " ")),
        format!("35.\n{}", typed(A, NUMBERS, " ", "○")),
        format!("2020-03-04 20:35:38 QQ 3435\n{A}\n40"),
        format!("Plan B: keep the Major back\n{}\nThe flag is mine", typed(A, ENGLISH, ", ", "-")),
        A.lines().zip("ABCDEF".chars()).map(|(row, letter)| format!("{letter} {row}\n")).collect(),
        A.lines().map(|row| format!("{row} (Bomb)\nkeep the flag safe\n")).collect(),
    ];
    for page in pages {
        assert_eq!(said(&page), [A], "{page}");
    }
    let slip = |spelling, right: &str, wrong| {
        said(typed(A, spelling, ", ", "null").replacen(right, wrong, 1)).remove(0)
    };
    assert_eq!(slip(NUMBERS, "38", "41"), "Line 1: Row 1 has 4 pieces, but needs 5. Missing: Major General");
    assert_eq!(slip(NUMBERS, "37", "36 37"), "Line 1: Row 1 has 6 pieces, but needs 5");
    assert_eq!(
        slip(ENGLISH, "Brigadier", "Brigadeer"),
        "Line 1: Row 1: “Brigadeer” is not a piece. Missing: Brigadier"
    );
    assert!(slip(SPELLINGS[0], "师", "排排 师").starts_with("Line 1: Row 1 has 7 pieces"));
}

#[test]
fn rows_of_one_rank_are_bad_layouts_and_no_legend() {
    let page = "司司司司\n".repeat(6 * 1002);
    assert!(matches!(parse(page.as_bytes()), Err(LayoutFileError::TooManyBad { limit: 1000 })));
}

#[test]
fn a_legend_is_passed_over_however_it_is_laid_out() {
    let backwards: Vec<Rank> = Rank::ALL.into_iter().rev().collect();
    let mut shuffled = Rank::ALL;
    Rng::with_seed(1).shuffle(&mut shuffled);
    let mut legends =
        vec![format!("{}\n{}", Rank::ALL.map(SPELLINGS[1]).join(" "), Rank::ALL.map(NUMBERS).join(" "))];
    for ranks in [&Rank::ALL[..], &Rank::ALL[..9], &backwards, &shuffled] {
        for (short, long) in [(0, 1), (1, 0), (2, 1), (0, 5), (5, 3)] {
            for is in ["＝", " = ", "：", " ", "-", "代表"] {
                let entry = |&rank: &Rank| format!("{}{is}{}", SPELLINGS[short](rank), SPELLINGS[long](rank));
                let entries: Vec<String> = ranks.iter().map(entry).collect();
                for each in [1, 2, 3, 4, 6, 12] {
                    legends.push(
                        entries.chunks(each).map(|line| line.join("，")).collect::<Vec<_>>().join("\n"),
                    );
                }
            }
        }
    }
    for legend in legends {
        for page in
            [format!("简写\n{legend}\n\n甲阵\n{A}"), format!("{legend}\n{A}"), format!("{A}\n{legend}")]
        {
            assert_eq!(said(&page), [A], "{page}");
        }
    }
    assert_eq!(captions(&format!("甲阵\n司＝司令，军＝军长\n{A}")), [["甲阵", ""]]);
}

#[test]
fn a_slip_among_layouts_side_by_side_is_never_misread_without_a_word() {
    let rng = &mut Rng::with_seed(1);
    let (mut clear, mut ambiguous) = (0, 0);
    for _ in 0..3000 {
        let texts: Vec<String> = (0..rng.usize(2..5)).map(|_| Layout::random(rng).to_string()).collect();
        let mut rows: Vec<Vec<Vec<char>>> = texts
            .iter()
            .map(|text| text.replace('○', "").lines().map(|row| row.chars().collect()).collect())
            .collect();
        let slipped = rng.usize(..texts.len());
        let row = &mut rows[slipped][rng.usize(..6)];
        if rng.bool() {
            row.remove(rng.usize(..row.len()));
        } else {
            row.insert(rng.usize(..=row.len()), rng.choice(['师', '连', '旅']).unwrap());
        }
        let line =
            |row: usize| rows.iter().flat_map(|rows| &rows[row]).map(|sign| format!("{sign} ")).collect();
        let page = (0..6).map(line).collect::<Vec<String>>().join("\n");
        let found = said(&page);
        let errors: Vec<&String> = found.iter().filter(|text| text.starts_with("Line ")).collect();
        assert_eq!((found.len(), errors.len()), (texts.len(), 1), "{page}\n{found:?}");
        if errors[0].contains("ambiguous") {
            ambiguous += 1;
        } else {
            clear += 1;
            assert!((0..texts.len()).all(|at| at == slipped || found[at] == texts[at]), "{page}\n{found:?}");
        }
    }
    assert!(ambiguous > 0 && clear > 2 * ambiguous, "{clear} clear, {ambiguous} ambiguous");
}

#[test]
fn a_piece_between_two_legal_layouts_is_ambiguous_unless_a_gap_shows_whose_it_is() {
    let (longer, other) = (A.replace("团司○炸兵", "团司○炸兵旅"), B.replace("团连○师兵", "旅团连○师兵"));
    let page = |left: &str, right: &str, gap| said(beside(&[left, right], gap).replace('○', ""));
    let found = page(&longer, B, "");
    assert!(
        found[0].starts_with("Line 3, layout 1 from the left")
            && found[0].contains("ambiguous")
            && found[1] == B
    );
    let found = page(A, &other, "  ");
    assert!(found[0] == A && found[1].starts_with("Line 3, layout 2") && !found[1].contains("ambiguous"));
}

#[test]
fn numbered_layouts_are_named_after_their_heading() {
    let names = |page: String| captions(&page).into_iter().map(|[name, _]| name).collect::<Vec<_>>();
    for (one, two, ending) in [
        ("(01)", "(02)", "02"),
        ("1.", "2.", "2"),
        ("（一）", "（二）", "二"),
        ("①", "②", "②"),
        ("第1式", "第2式", "第2式"),
    ] {
        for gap in ["\n", "\n\n"] {
            let page = format!("快攻{gap}{one}\n{A}{gap}{two}{gap}{B}{gap}## 防守{gap}{one}\n{C}");
            let expected = [
                format!("快攻 {}", ending.replace('2', "1").replace('二', "一").replace('②', "①")),
                format!("快攻 {ending}"),
            ];
            let found = names(page);
            assert_eq!(found[..2], expected);
            assert_eq!(found[2], expected[0].replace("快攻", "防守"));
        }
    }
    assert_eq!(names(format!("Traps\n(1)   (2)\n{}", beside(&[A, B], "   "))), ["Traps 1", "Traps 2"]);
    assert_eq!(
        names(format!("快攻\n1. {}\n2. {}", A.replace('\n', " "), B.replace('\n', " "))),
        ["快攻 1", "快攻 2"]
    );
}

#[test]
fn remarks_become_the_notes_of_their_layout() {
    let full = spelt(C, " ", full_name);
    let page = format!(
        "布局集\n\n甲\n适合进攻。\n{A}\n司令别急着冲\n工兵留着挖雷。\n\n对新手最有效。\n\n乙\n{B}\n备注：左路\u{200F}空虚\n丙\n{full}\n\nFrom a friend"
    );
    let expected = [
        ["甲", "适合进攻。\n司令别急着冲\n工兵留着挖雷。\n对新手最有效。"],
        ["乙", "备注：左路 空虚"],
        ["丙", "From a friend"],
    ];
    assert_eq!(captions(&page), expected);
    assert_eq!(
        captions(&format!("快攻\n(1)\n{A}\n别急着冲\n(2)\n{B}")),
        [["快攻 1", "别急着冲"], ["快攻 2", ""]]
    );
    let pair = beside(&[A, B], "   ");
    assert_eq!(
        captions(&format!("{pair}\n主攻   主守\n都怕炸弹")),
        [["", "主攻\n都怕炸弹"], ["", "主守\n都怕炸弹"]]
    );
    let long = captions(&format!("{A}\n{}", "很长的说明。\n".repeat(1000))).remove(0);
    assert_eq!(long[1].chars().count(), siguo_layouts::NOTES_LIMIT);
}
