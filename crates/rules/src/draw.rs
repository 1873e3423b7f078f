//! Offers of a draw.

use super::{Ending, Event, GameState, GameStateMut, Millis, Offer, Refusal, Seat, SeatSet, defeat};

pub const OFFER_LASTS: Millis = Millis::from_seconds(20);
pub const TURNS_BETWEEN_OFFERS: u8 = 10;

pub fn check_offer(field: &impl GameState, seat: Seat) -> Result<(), Refusal> {
    match field.status(seat).offer_wait {
        _ if field.rules().contest => Err(Refusal::NoOffers),
        _ if field.turn_state().offer.is_some() => Err(Refusal::OfferPending),
        0 => Ok(()),
        turns => Err(Refusal::OfferInTurns(turns)),
    }
}

/// The standing seats that have yet to answer an open offer.
pub fn awaited(field: &impl GameState) -> SeatSet {
    field.turn_state().offer.map_or(SeatSet::EMPTY, |offer| field.standing().minus(offer.agreed))
}

pub fn offer(game: &mut impl GameStateMut, seat: Seat, now: Millis) {
    game.turn_state_mut().offer =
        Some(Offer { by: seat, lapses: now + OFFER_LASTS, agreed: SeatSet::of(seat) });
    game.report(Event::DrawOffered { seat });
}

pub fn accept(game: &mut impl GameStateMut, seat: Seat) {
    if let Some(offer) = &mut game.turn_state_mut().offer {
        offer.agreed = offer.agreed.with(seat);
        game.report(Event::DrawAccepted { seat });
    }
}

pub fn refuse(game: &mut impl GameStateMut, seat: Seat) {
    withdraw(game, Event::DrawRefused { seat });
}

pub fn lapse_if_due(game: &mut impl GameStateMut, now: Millis) {
    if game.turn_state().offer.is_some_and(|offer| now >= offer.lapses) {
        withdraw(game, Event::DrawLapsed);
    }
}

/// Settles an offer after any action, since a defeat changes whose consent it needs.
pub fn settle(game: &mut impl GameStateMut) {
    match game.turn_state().offer {
        Some(offer) if !game.standing().contains(offer.by) => withdraw(game, Event::DrawLapsed),
        Some(_) if awaited(game).is_empty() => defeat::end(game, Ending::AgreedDraw),
        _ => {}
    }
}

fn withdraw(game: &mut impl GameStateMut, why: Event) {
    if let Some(offer) = game.turn_state_mut().offer.take() {
        game.status_mut(offer.by).offer_wait = TURNS_BETWEEN_OFFERS;
        game.report(why);
    }
}
