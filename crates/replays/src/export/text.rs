//! A game as text for people.

use jiff::{Timestamp, tz::TimeZone};
use siguo_ai::Personality;
use siguo_language::{Describe, Language, moves, tr};
use siguo_rules::{Event, GameState, Played, Seat, View};
use siguo_storage::{acts_on_text, text};

use crate::{
    Perspective, Timeline,
    games::{Game, Player},
    import,
};

/// With every rank shown.
pub fn to_text(game: &Game, language: Language) -> String {
    let timeline = Timeline::new(&game.record);
    let view = timeline.view(timeline.last_step(), Perspective::FaceUp);
    let mut lines = heading(game, &view, language);
    for seat in view.rules().seats().iter() {
        lines.extend([String::new(), seat_line(game, seat, language)]);
        lines.extend(game.record.setup.layouts[seat].map(|layout| layout.to_string()));
    }
    lines.push(String::new());
    lines.extend(comment(game, 0));
    let mut moves = view.moves().iter().zip(1..);
    for event in view.events() {
        lines.extend(
            language.remark(event, &|seat| language.compass(seat)).map(|remark| format!("      {remark}")),
        );
        if let Event::Moved { .. } = event
            && let Some((played, number)) = moves.next()
        {
            lines.push(format!("{number:>4}. {}", move_line(&view, played, language)));
            lines.extend(comment(game, number));
        }
    }
    lines.join("\n") + "\n"
}

fn heading(game: &Game, view: &View, language: Language) -> Vec<String> {
    let rules = game.record.setup.rules;
    let (mode, board) = (language.mode_name(&rules), rules.board.describe(language));
    let mut lines =
        vec![tr!(language, "export-title", players = rules.seats().len(), mode = mode, board = board)];
    if let Some(time) = Timestamp::from_second(game.date).ok().filter(|_| game.date > 0) {
        let date = time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
        lines.push(tr!(language, "export-date", date = date));
    }
    if !game.source.is_empty() {
        lines.push(tr!(language, "export-source", file = inert(&game.source)));
    }
    lines.push(match view.progress().turn_state.ending {
        Some(ending) => {
            let result = import::describe_result(ending, language);
            tr!(
                language,
                "export-result",
                result = result,
                reason = language.cause(ending, &|seat| language.compass(seat))
            )
        }
        None => tr!(language, "export-unfinished"),
    });
    if let Some(damage) = &game.damage {
        lines.push(tr!(language, "export-damage", cause = inert(&damage.describe(language))));
    }
    lines
}

pub(super) fn player_name(game: &Game, seat: Seat, language: Language) -> String {
    match &game.players[seat] {
        Some(Player::Human) => inert(&game.owner),
        Some(Player::Named(name)) => inert(name),
        Some(Player::Computer(level)) => {
            // A later release's level has no name here but its word.
            let known = level.parse().ok().map(|known: Personality| known.describe(language));
            tr!(language, "export-computer", level = known.unwrap_or_else(|| inert(level)))
        }
        None => String::new(),
    }
}

fn seat_line(game: &Game, seat: Seat, language: Language) -> String {
    let (name, seat) = (player_name(game, seat, language), language.compass(seat));
    if name.is_empty() { seat } else { tr!(language, "export-seat", seat = seat, name = name) }
}

fn move_line(view: &View, played: &Played, language: Language) -> String {
    let piece = |id| {
        let piece = view.piece(id);
        let rank = piece.rank.expect("the view is face up").describe(language);
        tr!(language, "export-piece", seat = language.compass(piece.owner), rank = rank)
    };
    if played.step.is_flip() {
        return format!("{} {}", language.compass(played.seat), moves::sentence(played, view, language));
    }
    // A flip is named as the screen names it, so the moves between flips are too.
    let squares =
        if view.rules().has_layouts() { played.step.to_string() } else { moves::squares(played.step, view) };
    let moved = format!("{} {squares}", piece(played.piece));
    match played.fight {
        Some((defender, outcome)) => {
            let outcome = import::describe_outcome(Some(outcome), language);
            tr!(language, "export-fight", moved = moved, defender = piece(defender), outcome = outcome)
        }
        None => moved,
    }
}

/// Each line is quoted, so that none passes for a move.
fn comment(game: &Game, number: u32) -> impl Iterator<Item = String> {
    let lines = game.comments.get(&number).into_iter().flat_map(|comment| text::lines(comment));
    lines.map(|line| format!("      > {}", inert(line)))
}

fn inert(text: &str) -> String {
    text.replace(acts_on_text, " ")
}
