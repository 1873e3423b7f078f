//! Shows what the table has told, one action at a time, and passes the screen between people.

use super::{Play, seat_card::LAST_SECONDS, session::News};
use crate::{
    app::{
        Desk,
        board::{Director, Hand},
        friends,
        sound::Sound,
        widgets::Tone,
    },
    language::{Describe, Language},
    rules::{Ending, Event, Field, Millis, Viewer, defeat},
    tr,
};

impl Play {
    pub(super) fn unfold(&mut self, desk: &mut Desk) {
        if !std::mem::replace(&mut self.started, true) {
            desk.play(Sound::Start);
            desk.wants_attention = true;
        }
        for news in self.session.news() {
            match news {
                News::Notice(notice) => friends::tell(desk, notice),
                News::Unsaved(fault) => {
                    desk.warn(tr!(desk.language, "game-unsaved", cause = fault.describe(desk.language)))
                }
                News::Rewound => {
                    (self.director, self.hand, self.skipping) = (Director::default(), Hand::default(), false);
                    (self.tracker, self.coach) = (None, None);
                }
                News::Concluded(conclusion) => self.conclusion = Some(conclusion),
            }
        }
        while let Some(next) = self.session.next_event() {
            let view = self.session.view(self.viewer());
            if let Event::Moved { step, .. } = next
                && !(self.skipping
                    || std::mem::take(&mut self.dropped)
                    || self.local.is_none() && self.session.is_far_behind())
                && !self.director.slide(desk, view, step)
            {
                break;
            }
            let Some(events) = self.session.take_action(self.viewer()) else { break };
            self.show_action(desk, &events);
        }
        self.count_down(desk);
        // A promotion waits for the verdict to have had its moment.
        if self.view().is_over()
            && !self.director.banner.is_up(desk)
            && let Some(title) =
                self.conclusion.as_mut().and_then(|conclusion| conclusion.award.as_mut()?.promoted.take())
        {
            self.promotion = Some(title);
            desk.play(Sound::Victory);
        }
    }

    fn show_action(&mut self, desk: &mut Desk, events: &[Event]) {
        let view = self.session.view(self.viewer());
        if !self.skipping || view.is_over() {
            self.director.announce(desk, view, events);
        }
        for event in events.iter().filter(|_| !self.skipping) {
            match *event {
                Event::TimedOut { seat } | Event::Blocked { seat } | Event::DrawRefused { seat }
                    if view.standing().contains(seat) =>
                {
                    self.director.banner.raise(
                        desk.now,
                        Tone::Seat(seat),
                        event.remark(desk.language).unwrap_or_default(),
                    );
                }
                Event::DrawOffered { .. } => desk.play(Sound::Draw),
                _ => {}
            }
        }
        if self.hand.held().is_some_and(|point| view.occupancy().owner(point) != self.player()) {
            self.hand.let_go();
        }
        match view.flow().ending {
            Some(ending) => self.conclude(desk, ending),
            None => {
                let passes_turn = |event: &Event| {
                    matches!(event, Event::Moved { .. } | Event::TimedOut { .. } | Event::Defeated { .. })
                };
                if events.iter().any(passes_turn) {
                    self.hand_over(desk);
                }
            }
        }
    }

    /// Gives the screen to the person whose turn it is, behind a curtain if they see other things.
    fn hand_over(&mut self, desk: &mut Desk) {
        let (turn, rules) = (self.view().flow().turn, *self.view().rules());
        if !self.humans.contains(turn) {
            return;
        }
        desk.play(Sound::YourTurn);
        desk.wants_attention = true;
        if self.seat != Some(turn) {
            self.curtain = rules.visible_to(self.viewer()) != rules.visible_to(Viewer::Seat(turn));
            (self.seat, self.hand, self.marking, self.question) = (Some(turn), Hand::default(), None, None);
        }
    }

    fn conclude(&mut self, desk: &mut Desk, ending: Ending) {
        (self.curtain, self.paused, self.question, self.marking) = (false, false, None, None);
        self.hand = Hand::default();
        let humans = self.humans;
        desk.play(match ending.winners() {
            winners if winners.is_empty() => Sound::Draw,
            winners if !humans.is_empty() && humans.minus(winners) == humans => Sound::Defeat,
            _ => Sound::Victory,
        });
        self.director.banner.raise(desk.now, Tone::Verdict, self.verdict(ending, desk.language));
    }

    /// "Victory" or "Defeat" when everyone at this screen shares it.
    pub(super) fn verdict(&self, ending: Ending, language: Language) -> String {
        let (humans, winners) = (self.humans, ending.winners());
        match humans.minus(winners) {
            _ if humans.is_empty() || winners.is_empty() => ending.verdict(language),
            losers if losers.is_empty() => tr!(language, "verdict-victory"),
            losers if losers == humans => tr!(language, "verdict-defeat"),
            _ => ending.verdict(language),
        }
    }

    /// Ticks through the last seconds, and wakes the window when a number on it will change.
    fn count_down(&mut self, desk: &mut Desk) {
        if !self.session.is_running() {
            return;
        }
        let (view, now) = (self.view(), self.session.play_time(desk.now));
        let left = self.time_left(desk.now);
        let offer = view.flow().offer.map(|offer| offer.lapses - now);
        let lock =
            matches!(defeat::check_surrender(view, now), Err(crate::rules::Refusal::SurrenderInSeconds(_)));
        // One beat serves every countdown, so a still window draws once a second.
        if let Some(span) = left.or(offer).or(lock.then_some(Millis(1000 - now.0 % 1000))) {
            desk.wake_in(Millis((span.0 + 999) % 1000 + 1));
        }
        let is_mine = self.player() == Some(view.flow().turn);
        let second =
            left.map(Millis::whole_seconds).filter(|second| is_mine && (1..=LAST_SECONDS).contains(second));
        if std::mem::replace(&mut self.ticked, second) != second && second.is_some() {
            desk.play(Sound::LastSeconds);
        }
    }
}
