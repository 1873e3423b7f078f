//! The path of one action through the rules.

use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};
use siguo_rules::{
    Action, BlockedRule, Defeat, Ending, Entry, Event, GameState, GameStateMut, Millis, Point, Refusal,
    Ruling, combat, combat::Fight, defeat, draw, flip, movement, turn,
};

use super::{entities::Referee, projection::LogEntry};

/// The action being refereed, and what the systems so far have made of it.
#[derive(Resource, Default)]
pub(super) struct PendingAction {
    now: Millis,
    /// `None` when only time has passed, or once the action is refused.
    entry: Option<Entry>,
    pub refusal: Option<Refusal>,
    attacks: bool,
    fight: Option<Fight>,
}

impl PendingAction {
    pub fn new(now: Millis, entry: Option<Entry>) -> Self {
        Self { now, entry, ..Self::default() }
    }
}

pub(super) fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    // The systems are a chain, so threads would only add their overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (lapse_offer, validate, move_piece, fight, judge_defeat, handle_offer, pass_turn, publish).chain(),
    );
    schedule
}

fn lapse_offer(mut referee: Referee, pending: Res<PendingAction>) {
    draw::lapse_if_due(&mut referee, pending.now);
}

fn validate(referee: Referee, mut pending: ResMut<PendingAction>) {
    if let Some(Entry { at, seat, action }) = pending.entry
        && let Err(refusal) = action.check(&referee, seat, at)
    {
        (pending.entry, pending.refusal) = (None, Some(refusal));
    }
}

fn move_piece(mut referee: Referee, mut pending: ResMut<PendingAction>) {
    if let Some(entry) = pending.entry
        && let Some(step) = entry.action.step()
    {
        match referee.tile_at(step.to).filter(|_| step.is_flip()) {
            Some(tile) => flip::turn_up(&mut referee, entry.seat, step.to, tile),
            None => pending.attacks = movement::advance(&mut referee, entry.seat, step),
        }
    }
}

fn fight(mut referee: Referee, mut pending: ResMut<PendingAction>) {
    if let Some(entry) = pending.entry.filter(|_| pending.attacks) {
        pending.fight = entry.action.step().map(|step| combat::resolve(&mut referee, entry.seat, step));
    }
}

fn judge_defeat(mut referee: Referee, pending: Res<PendingAction>) {
    let Some(Entry { at, seat, action }) = pending.entry else { return };
    let game = &mut referee;
    match action {
        Action::Move(_) => defeat::judge_move(game, seat, pending.fight, false),
        Action::Pass => turn::time_out(game, seat),
        Action::Surrender => defeat::eliminate(game, seat, Defeat::Surrendered),
        Action::Forfeit(cause) => defeat::eliminate(game, seat, cause),
        Action::Leave => defeat::escape(game, seat),
        Action::Ruling(Ruling::Trap(_)) => defeat::judge_move(game, seat, pending.fight, true),
        Action::Ruling(Ruling::Blocked) => defeat::eliminate(game, seat, Defeat::Blocked),
        Action::Ruling(Ruling::Left) => defeat::eliminate(game, seat, Defeat::Left),
        Action::Ruling(Ruling::Draw) => defeat::end(game, Ending::AgreedDraw),
        Action::Ruling(Ruling::Abandoned) => defeat::end(game, Ending::Void { leaver: None }),
        Action::Ruling(Ruling::PlayOn) => turn::play_on(game, at),
        Action::OfferDraw | Action::AcceptDraw | Action::RefuseDraw => {}
    }
}

fn handle_offer(mut referee: Referee, pending: Res<PendingAction>) {
    let Some(Entry { at, seat, action }) = pending.entry else { return };
    match action {
        Action::OfferDraw => draw::offer(&mut referee, seat, at),
        Action::AcceptDraw => draw::accept(&mut referee, seat),
        Action::RefuseDraw => draw::refuse(&mut referee, seat),
        _ => {}
    }
    draw::settle(&mut referee);
}

fn pass_turn(mut referee: Referee, pending: Res<PendingAction>) {
    let Some(entry) = pending.entry else { return };
    if entry.action.takes_turn() || !referee.standing().contains(referee.turn_state().turn) {
        turn::pass_on(&mut referee, entry.at);
        // A blocked seat may have gone out while the turn went round.
        draw::settle(&mut referee);
    }
}

fn publish(mut referee: Referee) {
    let progress = referee.progress();
    if matches!(referee.log.0.last(), Some(LogEntry::Public(Event::Settled(told))) if *told == progress) {
        return;
    }
    if referee.is_over() {
        referee.log.0.push(LogEntry::Uncovered);
    }
    referee.report(Event::Settled(progress));
}

pub(super) fn count_choices(referee: Referee) -> usize {
    movement::count_moves(&referee, referee.turn_state().turn)
}

/// To the owner of the piece on a point. Another referee's game is ours from then on.
pub(super) fn give_turn(In(point): In<Point>, mut referee: Referee) {
    let (owner, is_imported) = (
        referee.occupancy().owner(point).filter(|&owner| referee.standing().contains(owner)),
        referee.blocked_rule() == BlockedRule::AsRecorded,
    );
    let turn_state = referee.turn_state_mut();
    turn_state.turn = owner.unwrap_or(turn_state.turn);
    turn_state.played_on |= is_imported;
}
