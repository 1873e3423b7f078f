//! A game as one web page. The page knows no rules: it is told what each step does, and who knows what when.

use serde_json::{Value, json};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Event, Fate, GameState, Mark, Outcome, Point, PointKind, Rank, Seat, Track, View, route};

use super::text::player_name;
use crate::{Perspective, Timeline, games::Game};

/// In bytes.
pub const PAGE_LIMIT: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub struct PageTooLarge;

impl Describe for PageTooLarge {
    fn describe(&self, language: Language) -> String {
        tr!(language, "page-too-large")
    }
}

pub fn to_page(game: &Game, language: Language) -> Result<String, PageTooLarge> {
    let timeline = Timeline::new(&game.record);
    let start = timeline.view(0, Perspective::FaceUp);
    let (rules, board) = (start.rules(), start.board());
    let seat = |seat: Seat| {
        json!({ "seat": seat.index(), "label": seat.describe(language), "player": player_name(game, seat, language),
            "eyes": tr!(language, "eyes-seat", seat = seat.describe(language)), "learns": learning(&timeline, seat) })
    };
    let place = |point: Point| {
        let (row, column) = point.grid();
        let (is_camp, is_headquarters) =
            (point.kind() == PointKind::Camp, point.kind() == PointKind::Headquarters);
        json!({ "id": point.index(), "row": row, "column": column, "camp": is_camp, "headquarters": is_headquarters })
    };
    let edges = board
        .edges
        .iter()
        .map(|edge| json!({ "ends": edge.ends.map(Point::index), "rail": edge.track != Track::Road }));
    let pieces = start.pieces().map(|piece| {
        json!({ "id": piece.id.index(), "seat": piece.id.seat().index(), "rank": piece.rank.map(Rank::index), "at": piece.at.index() })
    });
    let word = |key| tr!(language, key);
    let data = json!({
        "language": language.word(),
        "title": tr!(language, "export-title", players = rules.seats().len(), mode = language.mode_name(rules),
            board = rules.board.describe(language)),
        "words": { "all": word("eyes-all"), "first": word("page-first"), "back": word("page-back"), "play": word("page-play"),
            "forward": word("page-forward"), "last": word("page-last"), "comment": word("page-comment"), "start": word("page-start"),
            "moves": word("page-moves") },
        "ranks": Rank::ALL.map(|rank| json!({ "sign": language.sign(Mark::Rank(rank)), "name": rank.describe(language) })),
        "seats": Vec::from_iter(rules.seats().iter().map(seat)),
        "points": Vec::from_iter(board.points.iter().map(place)),
        "edges": Vec::from_iter(edges),
        "pieces": Vec::from_iter(pieces),
        "steps": steps(game, &timeline, start.clone(), language),
    });
    // Without a "<", no name or comment can end the script that holds the data.
    let page = include_str!("../../../../assets/page/page.html")
        .replace("/*STYLE*/", include_str!("../../../../assets/page/page.css"))
        .replace("/*SCRIPT*/", include_str!("../../../../assets/page/page.js"))
        .replace("/*GAME*/", &data.to_string().replace('<', "\\u003c"));
    if page.len() < PAGE_LIMIT { Ok(page) } else { Err(PageTooLarge) }
}

/// Each piece whose rank a seat comes to know, with the step at which it does.
fn learning(timeline: &Timeline, seat: Seat) -> Vec<[usize; 2]> {
    let (mut view, mut known) = (timeline.view(0, Perspective::Seat(seat)), Vec::<[usize; 2]>::new());
    for step in 0..=timeline.last_step() {
        for id in view.pieces().filter(|piece| piece.rank.is_some()).map(|piece| piece.id.index()) {
            if known.iter().all(|&[other, _]| other != id) {
                known.push([id, step]);
            }
        }
        view.extend(timeline.events_after(step).iter().copied());
    }
    known
}

fn steps(game: &Game, timeline: &Timeline, mut view: View, language: Language) -> Vec<Value> {
    let living = |view: &View| {
        Vec::from_iter(view.pieces().filter(|piece| piece.fate == Fate::Alive).map(|piece| piece.id))
    };
    let mut steps = vec![json!({ "moves": 0, "comment": game.comments.get(&0) })];
    for events in (0..timeline.last_step()).map(|step| timeline.events_after(step)) {
        let before = living(&view);
        view.extend(events.iter().copied());
        let gone = before.into_iter().filter(|&id| view.piece(id).fate != Fate::Alive).map(|id| id.index());
        let remarks = events.iter().filter_map(|event| match *event {
            Event::Ended(ending) => Some(format!(
                "{} · {}",
                language.verdict(ending, &|seat| seat.describe(language)),
                ending.describe(language)
            )),
            _ => language.remark(event, &|seat| seat.describe(language)),
        });
        let moves = view.turn_state().moves;
        let mut step =
            json!({ "moves": moves, "gone": Vec::from_iter(gone), "remarks": Vec::from_iter(remarks) });
        if let Some(played) = view.moves().last().filter(|_| matches!(events[0], Event::Moved { .. })) {
            let fight = played.fight.map(|(defender, outcome)| {
                let key = match outcome {
                    Outcome::AttackerWon => "page-takes",
                    Outcome::AttackerFell => "page-falls",
                    Outcome::BothFell => "page-trades",
                };
                json!({ "defender": defender.index(), "verb": tr!(language, key) })
            });
            let route = Vec::from_iter(
                route(view.board(), played.occupied, played.step).into_iter().map(Point::index),
            );
            step["move"] = json!({ "piece": played.piece.index(), "route": route, "fight": fight });
            step["comment"] = json!(game.comments.get(&moves));
        }
        steps.push(step);
    }
    steps
}

/// Whether this release or an earlier one exported it.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!doctype html>")
        && text.contains("<title>四国军棋</title>")
        && text.contains("<svg id=\"board\"")
}
