//! The RON file of a game.

use siguo_language::{Describe, Language};
use siguo_replays::{
    export, games,
    games::{ACTION_LIMIT, COMMENT_LIMIT, Game, GameId, Player, Unfinished},
};
use siguo_rules::{Action, BySeat, Defeat, Ending, Entry, Mark, Millis, PieceId, Seat::*, SeatSet};

use siguo_storage::checksum;

use super::{SAMPLE, edited, open, rewritten, sample};

fn refusal(text: &str) -> String {
    open(text).unwrap_err().describe(Language::En)
}

#[test]
fn the_sample_reads_and_is_written_again_as_it_is() {
    let opened = open(SAMPLE).unwrap();
    let won = Ending::Won { winners: SeatSet::of(South), last: North, cause: Defeat::Surrendered };
    assert_eq!((opened.ending, opened.tally.moves, opened.tally.fights), (Some(won), 3, 1));
    assert_eq!(
        opened.game.players.0,
        [Some(Player::Human), None, Some(Player::Computer("soldier".into())), None]
    );
    assert_eq!(opened.game.record.entries[0].at, Millis(20_250));
    assert_eq!(export::to_ron(&opened.game), rewritten(SAMPLE));
}

#[test]
fn the_sample_of_version_2_keeps_its_calls_and_its_table_of_the_campaign() {
    let text = include_str!("../../samples/replay-2.ron");
    let game = open(text).unwrap().game;
    assert_eq!((game.campaign, game.practice), (Some(1), true));
    let callers: Vec<_> = game.calls.iter().map(|spoken| (spoken.moves, spoken.seat)).collect();
    assert_eq!(callers, [(0, South), (0, North), (3, North)]);
    assert_eq!(export::to_ron(&game), rewritten(text));
}

#[test]
fn the_sample_of_version_3_keeps_who_was_absent() {
    let text = include_str!("../../samples/replay-3.ron");
    let game = open(text).unwrap().game;
    assert_eq!(game.absent, SeatSet::of(West));
    assert_eq!(export::to_ron(&game), rewritten(&text[..text.find(checksum::MARK).unwrap()]));
}

#[test]
fn every_action_mark_ending_and_text_comes_back() {
    use siguo_rules::{Action::*, Ruling::*};
    let step = "g6-g7".parse().unwrap();
    let rulings = [Trap(step), Blocked, Left, Draw, Abandoned, PlayOn].map(Action::Ruling);
    let actions = [Move(step), Pass, OfferDraw, AcceptDraw, RefuseDraw, Surrender, Leave];
    let mut game = Game { owner: "\"),\n// actions: [\\".into(), assisted: true, ..sample() };
    let entry = |(action, at)| Entry { at: Millis(at), seat: North, action };
    game.record.entries = actions.into_iter().chain(rulings).zip((0..).step_by(1001)).map(entry).collect();
    game.comments.insert(1, "\u{1b}\n".repeat(COMMENT_LIMIT / 2));
    let mut unfinished =
        Unfinished { clock: Millis(99_000), seeds: BySeat([u64::MAX, 0, 1, 2]), ..Unfinished::default() };
    unfinished.marks[South].0.extend(PieceId::army(North).zip(Mark::all()));
    game.unfinished = Some(unfinished);
    let voids = [None, Some(North)].map(|leaver| Some(Ending::Void { leaver }));
    for ending in [None, Some(Ending::AgreedDraw), Some(Ending::QuietDraw)].into_iter().chain(voids) {
        let reading = games::parse(games::to_ron(&game, ending).as_bytes()).unwrap();
        assert_eq!((&reading.game, reading.stated), (&game, ending));
    }
}

#[test]
fn a_file_as_editors_save_it_and_people_type_it_is_the_same_game() {
    let utf16: Vec<u8> = format!("\u{FEFF}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(SAMPLE).0.into_owned();
    let texts = [
        format!("\u{FEFF}// 我的对局\n{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', " "),
        edited("45.000 north k12-k11", " 45  North\tK12-K11 "),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(open(bytes).unwrap().game, sample());
    }
    assert_eq!(open(gbk).unwrap_err().to_string(), "Line 11 is damaged, or is not UTF-8 text");
    let untimed = open(edited("45.000 ", "")).unwrap().game;
    assert_eq!((untimed.record.entries[1].at, untimed.damage), (Millis(20_250), None));
}

#[test]
fn a_setup_that_cannot_be_played_is_refused_with_its_cause() {
    for (text, cause) in [
        (edited("first: south", "first: west"), "West is to move first"),
        (edited("south_north", "four"), "West has no layout"),
        (edited("south_north", "four").replace("cross", "classic"), "The classic board seats only"),
        (edited("south: human", "east: human"), "East has a player or a layout"),
        (edited("Some(30)", "Some(0)"), "at least 1 second"),
        (edited("旅连师营连", "雷连师营连"), "South's layout is illegal"),
        (edited("first", "fist"), "fist"),
        (edited("version: 1", "version: 5"), "A newer Siguo"),
        (edited("first:", "unfinished: Some((clock_ms: 999999999999)), first:"), "past ten years"),
        (edited("first:", r#"unfinished: Some((marks: {south: {"a7": "big"}})), first:"#), "South's marks"),
        (include_str!("../../samples/layout-1.ron").into(), "This is not a replay"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
}

#[test]
fn a_damaged_file_is_kept_up_to_the_damage_and_says_so() {
    for (text, kept, cause) in [
        (SAMPLE[..SAMPLE.find("g7-g12").unwrap()].into(), 2, "is damaged"),
        (edited("g7-g12\"", "g7-g12"), 2, "is damaged"),
        (edited("g7-g12", "g7 to g12"), 2, "Action 3 cannot be read"),
        (edited("70.500", "44"), 2, "The time of action 3"),
        (edited("70.500", "1e30"), 2, "The time of action 3"),
        (edited("g7-g12", "g7-g13"), 2, "Move 3 (g7-g13): illegal move by South"),
        (edited("95.000", "80"), 3, "action 4, by North, is refused"),
        (edited("surrendered", "flag_taken"), 4, "wrong ending"),
    ] {
        let game = open(text).unwrap().game;
        assert_eq!(game.record.entries, sample().record.entries[..kept], "{cause}");
        assert_eq!(game.comments, sample().comments);
        let damage = game.damage.clone().unwrap();
        assert!(damage.en.contains(cause) && !damage.zh.is_ascii(), "{damage:?}");
        assert_eq!(open(export::to_ron(&game)).unwrap().game, game);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let actions = |count| edited("actions: [", &format!("actions: [{}", "\"south pass\",".repeat(count)));
    assert!(open(actions(ACTION_LIMIT - 4)).is_ok());
    assert_eq!(refusal(&actions(ACTION_LIMIT - 3)), "It is over the limit of 30000 actions");
    assert!(refusal(&edited("A short game", &"长".repeat(COMMENT_LIMIT + 1))).contains("2000 characters"));
    assert!(refusal(&format!("{SAMPLE}{}", " ".repeat(2 << 20))).contains("limit of 2 MB"));
    let nested = edited("version:", &format!("first: {}, version:", "[".repeat(100_000)));
    assert!(refusal(&nested).contains("32 levels"), "{}", refusal(&nested));
}

#[test]
fn an_id_never_leaves_its_folder() {
    for stem in ["", "../a", "a/b", "/a", ".hidden"] {
        assert!(ron::from_str::<GameId>(&format!("{stem:?}")).is_err(), "{stem}");
    }
    let id = GameId::fresh();
    assert_eq!(ron::from_str::<GameId>(&ron::to_string(&id).unwrap()).unwrap(), id);
    assert_ne!(GameId::fresh(), id);
}

#[test]
fn the_sample_of_version_4_keeps_its_tags_and_the_coachs_reasons() {
    let game = open(include_str!("../../samples/replay-4.ron")).unwrap().game;
    assert_eq!(game.tags, ["开局"]);
    assert!(game.study.findings[0].is_exercise() && game.study.findings[1].kind() == "bad_luck");
    assert_eq!(open(export::to_ron(&game)).unwrap().game, game);
}

#[test]
fn the_sample_of_a_flip_game_opens_whole_and_an_impossible_shuffle_is_refused() {
    let text = include_str!("../../samples/replay-4-flip.ron");
    let opened = open(text).unwrap();
    assert!(opened.ending.is_some() && opened.game.damage.is_none());
    assert_eq!(export::to_ron(&opened.game), text);
    assert!(open(text.replace("红司", "红军")).is_err());
}
