//! Seats, moves and calls in words, from where a view's seat sits.

use siguo_rules::{
    Call, Event, GameState, Move, Outcome, PieceId, Played, Rank, Seat, SeenPiece, Signal, Spoken, View,
    Viewer, flip::Colour, turn::TIMEOUT_LIMIT,
};

use crate::{Describe, Language, SeatNames, tr};

/// What a seat is to `me`. The halls name the two enemies by the order of play, and English by their sides.
fn role_to(me: Seat, seat: Seat, view: &View, language: Language) -> Option<String> {
    let key = match view.rules().partner(me) {
        _ if seat == me => return None,
        Some(partner) if seat == partner => "role-partner",
        None => "role-opponent",
        _ if language == Language::En => ["role-right", "role-left"][usize::from(me.clockwise(1) == seat)],
        _ => ["role-before", "role-after"][usize::from(view.rules().after(me) == seat)],
    };
    Some(tr!(language, key))
}

pub fn role(seat: Seat, view: &View, language: Language) -> Option<String> {
    let Viewer::Seat(me) = view.viewer() else { return None };
    role_to(me, seat, view, language)
}

fn is_me(seat: Seat, view: &View) -> bool {
    view.viewer() == Viewer::Seat(seat)
}

/// `event` is one of the view's own.
pub fn remark(event: &Event, view: &View, names: SeatNames, language: Language) -> Option<String> {
    let Event::TimedOut { seat } = *event else {
        return language.remark(event, &|other| self::seat(other, view, names, language));
    };
    let later = view.events().iter().rev().take_while(|&other| !std::ptr::eq(other, event));
    let later = later.filter(|&other| other == event).count() as u8;
    // A copy of an event is the latest.
    let count = Some(view.status(seat).timeouts.saturating_sub(later)).filter(|&count| count > 0);
    let count = count.unwrap_or(view.status(seat).timeouts);
    Some(match is_me(seat, view) {
        true => tr!(language, "event-my-timeout", count = count, limit = TIMEOUT_LIMIT),
        false => tr!(language, "event-nth-timeout", seat = names(seat), count = count, limit = TIMEOUT_LIMIT),
    })
}

/// Chinese says "you". In English every verb after it would have to change.
pub fn seat(seat: Seat, view: &View, names: SeatNames, language: Language) -> String {
    if is_me(seat, view) && language == Language::Zh { tr!(language, "card-you") } else { names(seat) }
}

/// By its owner, and by its rank if the view knows that.
fn piece(id: PieceId, view: &View, language: Language) -> String {
    let SeenPiece { owner: seat, paint, .. } = *view.piece(id);
    let role = role(seat, view, language)
        .filter(|_| language == Language::Zh && view.rules().seats().contains(seat));
    let colour = Colour::ALL.into_iter().find(|colour| colour.paint() == paint && view.flip().is_some());
    let owner = role.unwrap_or_else(|| {
        colour.map_or_else(|| seat.describe(language), |colour| colour.describe(language))
    });
    match is_me(seat, view) {
        true => tr!(language, "piece-mine", rank = rank_of(id, view, language)),
        false => tr!(language, "piece-of", owner = owner, rank = rank_of(id, view, language)),
    }
}

fn rank_of(id: PieceId, view: &View, language: Language) -> String {
    view.piece(id).rank.map_or_else(|| tr!(language, "piece-hidden"), |rank| language.rank_name(rank))
}

/// The one way to name a move: the piece, the point that it leaves, and then where it goes or what it meets.
fn named(
    key: &str,
    mover: PieceId,
    step: Move,
    target: Option<PieceId>,
    view: &View,
    language: Language,
) -> String {
    // An English row has no room for the mover's owner, whom the tile beside it shows.
    let mover =
        if language == Language::En { rank_of(mover, view, language) } else { piece(mover, view, language) };
    let [from, to] = [step.from, step.to].map(|at| view.rules().board.point_name(at));
    let other = target.map(|id| piece(id, view, language));
    capitalised(tr!(language, key, piece = mover, from = from, to = to, other = other))
}

pub fn capitalised(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// With the ranks that `view` knows.
pub fn sentence(played: &Played, view: &View, language: Language) -> String {
    if played.step.is_flip() {
        let at = view.rules().board.point_name(played.step.to);
        return tr!(language, "played-flips", at = at, piece = piece(played.piece, view, language));
    }
    let key = played.fight.map_or("played-moves", |(defender, outcome)| {
        match (outcome, view.piece(played.piece).rank, view.piece(defender).rank) {
            (Outcome::AttackerWon, _, Some(Rank::Flag)) => "played-flag",
            (Outcome::AttackerWon, Some(Rank::Engineer), Some(Rank::Mine)) => "played-clears",
            (Outcome::BothFell, Some(Rank::Bomb), Some(_)) => "played-bombs",
            (Outcome::AttackerWon, ..) => "played-takes",
            (Outcome::AttackerFell, ..) => "played-falls",
            (Outcome::BothFell, ..) => "played-trades",
        }
    });
    named(key, played.piece, played.step, played.fight.map(|(defender, _)| defender), view, language)
}

/// A move that could be made in `view`.
pub fn step(step: Move, view: &View, language: Language) -> String {
    if step.is_flip() {
        return tr!(language, "played-flip", at = view.rules().board.point_name(step.to));
    }
    let Some(mover) = view.piece_at(step.from) else { return squares(step, view) };
    let key = if view.piece_at(step.to).is_some() { "played-attacks" } else { "played-moves" };
    named(key, mover.id, step, None, view, language)
}

pub fn squares(Move { from, to }: Move, view: &View) -> String {
    [from, to].map(|at| view.rules().board.point_name(at)).join("-")
}

/// As `listener` reads it.
pub fn call(call: Call, listener: Option<Seat>, view: &View, language: Language) -> String {
    let enemy = match call {
        Call::Attack(enemy) => {
            let role = listener.and_then(|me| role_to(me, enemy, view, language));
            let name = enemy.describe(language);
            role.map_or(name.clone(), |role| tr!(language, "role-and-seat", role = role, seat = name))
        }
        _ => String::new(),
    };
    tr!(language, &format!("shout-{}", call.word()), enemy = enemy)
}

pub fn said(spoken: Spoken, view: &View, language: Language) -> String {
    let listener = if let Viewer::Seat(me) = view.viewer() { Some(me) } else { None };
    match spoken.signal {
        Signal::Call(made) => call(made, listener, view, language),
        Signal::Reply(reply) => tr!(language, &format!("reply-{reply}")),
    }
}
