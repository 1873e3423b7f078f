//! What a web page needs in order to draw a game without knowing its rules.

use serde_json::{Map, Value, json};
use siguo_language::{Describe, Language};
use siguo_protocol::{Fight, Motion, Sighting, Step};
use siguo_rules::{BoardKind, Event, Fate, GameState, Mark, Point, PointKind, Rank, Track, View, route};

/// Applies one action's events to the view, and returns what they have changed. It has no words yet.
pub fn follow(view: &mut View, events: &[Event]) -> Step {
    let is_start = view.events().is_empty();
    let before = Vec::from_iter(view.pieces().copied());
    let moves_before = view.moves().len();
    view.extend(events.iter().copied());
    let mut step = Step { moves: view.turn_state().moves, ..Step::default() };
    for (was, is) in before.iter().zip(view.pieces()) {
        if is_start || (is.rank, is.owner) != (was.rank, was.owner) {
            let paint = Some(is.paint).filter(|&paint| paint != is.owner);
            step.shown.push(Sighting { piece: is.id.start(), seat: is.owner, paint, rank: is.rank });
        }
        if was.fate == Fate::Alive && is.fate != Fate::Alive {
            step.gone.push(is.id.start());
        }
    }
    step.motion = view.moves().get(moves_before).map(|played| Motion {
        piece: played.piece.start(),
        route: route(view.board(), played.occupied, played.step),
        fight: played.fight.map(|(defender, outcome)| Fight { defender: defender.start(), outcome }),
    });
    step
}

/// As `Board` in `assets/page/geometry.js`.
pub fn board(kind: BoardKind) -> Value {
    let place = |point: Point| {
        let (row, column) = point.grid();
        let shape = match point.kind() {
            PointKind::Post => "post",
            PointKind::Camp => "camp",
            PointKind::Headquarters => "headquarters",
        };
        let home = point.home().map(|(seat, _)| seat);
        (point.to_string(), json!({ "row": row, "column": column, "kind": shape, "home": home }))
    };
    let tracks = |track: Track| {
        let edges = kind.graph().edges.iter().filter(move |edge| edge.track == track);
        Vec::from_iter(edges.map(|edge| edge.ends.map(|end| end.to_string())))
    };
    let points = Map::from_iter(kind.graph().points.iter().map(place));
    json!({ "points": points, "roads": tracks(Track::Road), "rails": tracks(Track::Rail) })
}

/// As `Ranks` in `assets/page/tiles.js`, strongest first.
pub fn ranks(language: Language) -> Value {
    let about = |rank: Rank| {
        json!({
            "rank": rank,
            "count": rank.count(),
            "letter": rank.sign(),
            "sign": language.sign(Mark::Rank(rank)),
            "name": rank.describe(language),
        })
    };
    Rank::ALL.into_iter().map(about).collect()
}
