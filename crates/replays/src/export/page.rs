//! A game as one web page. The page knows no rules: it is told what each step does, and who knows what when.

use std::collections::BTreeMap;

use serde_json::json;
use siguo_language::{Describe, Language, moves, tr};
use siguo_protocol::Step;
use siguo_rules::{Event, GameState, Seat, View};

use super::{still, text::player_name};
use crate::{Perspective, Timeline, games::Game, story, study::Drawing};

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

/// The page's modules, each after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("../../../../assets/page/dom.js"),
    include_str!("../../../../assets/page/position.js"),
    include_str!("../../../../assets/page/geometry.js"),
    include_str!("../../../../assets/page/tiles.js"),
    include_str!("../../../../assets/page/board.js"),
    include_str!("../../../../assets/page/replay.js"),
];
const STYLE: &str = concat!(
    include_str!("../../../../assets/page/board.css"),
    include_str!("../../../../assets/page/replay.css")
);

/// It opens at the start, face up.
pub fn to_page(game: &Game, language: Language) -> Result<String, PageTooLarge> {
    to_page_at(game, 0, Perspective::FaceUp, language)
}

/// It opens at this step and by these eyes.
pub fn to_page_at(
    game: &Game,
    step: usize,
    eyes: Perspective,
    language: Language,
) -> Result<String, PageTooLarge> {
    let timeline = Timeline::new(&game.record);
    let rules = &game.record.setup.rules;
    let last = timeline.view(timeline.last_step(), Perspective::FaceUp);
    let seat = |seat: Seat| {
        json!({
            "seat": seat,
            "label": language.seat_name(seat, rules),
            "paint": last.paint_of(seat),
            "player": player_name(game, seat, language),
            "eyes": tr!(language, "eyes-seat", seat = language.seat_name(seat, rules)),
            "learns": learning(&timeline, seat),
        })
    };
    let title = tr!(
        language,
        "export-title",
        players = rules.seats().len(),
        mode = language.mode_name(rules),
        board = rules.board.describe(language)
    );
    let shapes = |drawing: &Drawing| {
        let points = rules.board.graph().points;
        let shapes =
            drawing.0.iter().filter(|shape| points.contains(shape.from) && points.contains(shape.to));
        Vec::from_iter(shapes.map(
            |shape| json!({ "from": shape.from.to_string(), "to": shape.to.to_string(), "kind": "drawn" }),
        ))
    };
    let data = json!({
        "language": language.word(),
        "title": title,
        "words": language.templates(|key| ["page-", "outcome-", "eyes-all"].iter().any(|start| key.starts_with(start))),
        "ranks": story::ranks(language),
        "board": story::board(rules.board),
        "seats": Vec::from_iter(rules.seats().iter().map(seat)),
        "steps": steps(&timeline, language),
        "comments": game.comments,
        "drawings": BTreeMap::from_iter(game.study.drawings.iter().map(|(step, drawing)| (step, shapes(drawing)))),
        "start": step,
        "eyes": if let Perspective::Seat(seat) = eyes { Some(seat) } else { None },
    });
    // One file can import nothing, so the modules are joined into one.
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let script = Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n");
    // Without a "<", no name or comment can end the script that holds the data.
    let page = include_str!("../../../../assets/page/replay.html")
        .replace("/*STYLE*/", STYLE)
        .replace("<!--STILL-->", &still::svg(&timeline.view(step, eyes), language))
        .replace("<!--TITLE-->", &title)
        .replace("/*SCRIPT*/", &script)
        .replace("/*GAME*/", &data.to_string().replace('<', "\\u003c"));
    if page.len() < PAGE_LIMIT { Ok(page) } else { Err(PageTooLarge) }
}

/// Each piece whose rank a seat comes to know, with the step at which it does.
fn learning(timeline: &Timeline, seat: Seat) -> BTreeMap<String, usize> {
    let mut view = timeline.view(0, Perspective::Seat(seat));
    let mut known = BTreeMap::new();
    for step in 0..=timeline.last_step() {
        for piece in view.pieces().filter(|piece| piece.rank.is_some()) {
            known.entry(piece.id).or_insert(step);
        }
        view.extend(timeline.events_after(step).iter().copied());
    }
    known.into_iter().map(|(id, step)| (id.start().to_string(), step)).collect()
}

/// Face up.
fn steps(timeline: &Timeline, language: Language) -> Vec<Step> {
    let start = timeline.view(0, Perspective::FaceUp);
    let name = |seat: Seat| language.seat_name(seat, start.rules());
    let remark = |event: &Event| match *event {
        Event::Ended(ending) => {
            Some(format!("{} · {}", language.verdict(ending, &name), language.cause(ending, &name)))
        }
        _ => language.remark(event, &name),
    };
    let mut view = View::new(*start.rules(), start.viewer());
    let actions = (0..timeline.last_step()).map(|step| timeline.events_after(step));
    let step = |events: &[Event]| {
        let step = story::follow(&mut view, events);
        // Where ranks are hidden the page words each move by the eyes that are chosen.
        let played = view.moves().last().filter(|_| step.motion.is_some() && !view.rules().has_layouts());
        let text = played.map(|played| moves::sentence(played, &view, language));
        Step { text, remarks: events.iter().filter_map(remark).collect(), ..step }
    };
    [start.events()].into_iter().chain(actions).map(step).collect()
}

/// Whether this release or an earlier one exported it.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!doctype html>")
        && text.contains("<title>四国军棋</title>")
        && text.contains("<svg id=\"board\"")
}
