//! Seeded pages, slips and damage.

use fastrand::Rng;
use siguo_layouts::{to_jql, to_ron};
use siguo_rules::Layout;

use super::{back_first, beside, full_name, said, saved, spelt};

const TITLES: [&str; 8] =
    ["", "\n", "师后炸\n", "\n2. 双旅开路\n", "军师旅团营\n", "司令\n\n", "----\n", "工兵留着挖雷。\n"];

fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.usize(..all.len())]
}

fn typed(text: &str, full: bool, rng: &mut Rng) -> String {
    let (camp, joint) = (pick(rng, &["", "  ", "○", "()"]), pick(rng, &["", " ", "-", "\t"]));
    spelt(text, joint, |sign| match "司令兵工炸弹雷地".chars().skip_while(|&other| other != sign).nth(1)
    {
        _ if sign == '○' => camp.into(),
        _ if full => full_name(sign),
        Some(alias) if rng.bool() => alias.into(),
        _ => sign.into(),
    })
}

#[test]
fn random_pages_give_exactly_their_layouts() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1500 {
        let (mut page, mut expected) = (String::new(), Vec::new());
        for _ in 0..rng.usize(1..5) {
            let texts: Vec<String> = (0..rng.usize(1..7)).map(|_| Layout::random(rng).to_string()).collect();
            let full = rng.bool();
            let typed: Vec<String> = texts.iter().map(|text| typed(text, full, rng)).collect();
            let block = beside(
                &typed.iter().map(String::as_str).collect::<Vec<_>>(),
                pick(rng, &[" ", "\t", "    "]),
            );
            page += pick(rng, &TITLES);
            page += &match rng.u8(..4) {
                0 => back_first(&block),
                1 => typed.iter().map(|text| text.replace('\n', " ")).collect::<Vec<_>>().join("\n"),
                _ => block,
            };
            page += "\n";
            expected.extend(texts);
        }
        assert_eq!(said(&page), expected, "{page}");
    }
}

#[test]
fn a_piece_dropped_or_added_is_always_reported_and_costs_no_other_layout() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..3000 {
        let [before, slipped, after] = [(); 3].map(|()| Layout::random(rng).to_string().replace('○', ""));
        let mut rows: Vec<Vec<char>> = slipped.lines().map(|row| row.chars().collect()).collect();
        let row = rng.usize(..6);
        let at = rng.usize(..rows[row].len());
        if rng.bool() {
            rows[row].remove(at);
        } else {
            rows[row].insert(at, pick(rng, &['师', '连', '雷']));
        }
        let slipped = rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n");
        let page = format!("{before}\n{}{slipped}\n{}{after}", pick(rng, &TITLES), pick(rng, &TITLES));
        let found: Vec<String> = said(&page).iter().map(|text| text.replace('○', "")).collect();
        assert!(found.len() == 3 && found[1].starts_with("Line "), "{page}\n{found:?}");
        assert_eq!([&found[0], &found[2]], [&before, &after], "{page}");
    }
}

#[test]
fn damaged_bytes_always_get_an_answer() {
    let (rng, saved) = (&mut Rng::with_seed(3), saved("名", 3));
    let text = saved.layout.to_string();
    let files =
        [to_jql(&saved.layout), to_ron(&saved).into(), beside(&[&text, &text], "  ").into(), text.into()];
    for _ in 0..10_000 {
        let mut bytes = rng.choice(&files).unwrap().clone();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=bytes.len());
            let span = start..(start + rng.usize(..40)).min(bytes.len());
            match rng.u8(..3) {
                0 => bytes.insert(start, rng.u8(..)),
                1 => drop(bytes.drain(span)),
                _ => bytes.extend_from_within(span),
            }
        }
        let answers = said(&bytes);
        assert!(!answers.is_empty() && answers.iter().all(|answer| !answer.is_empty()), "{bytes:?}");
    }
}
