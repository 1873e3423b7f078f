//! The screen of a game in progress.

mod coach;
mod controls;
mod lists;
mod marks;
mod move_list;
mod panel;
mod pieces;
mod remote;
mod seat_card;
mod session;
mod tracker;
mod unfolding;

use std::rc::Rc;

use bevy_egui::egui::Ui;
pub use lists::rank_guide;
pub use move_list::{MoveList, paint_move};
pub use panel::{PANEL_WIDTH, mode_name, table_title};
pub use seat_card::SeatCard;

use self::{
    coach::Coach, controls::Question, panel::Tab, remote::Remote, session::Session, tracker::Tracker,
};
use super::{
    Desk,
    board::{Director, Hand},
    friends::{self, Gathering},
    review,
    screens::Screen,
    widgets,
};
use crate::{
    host::{Conclusion, Deployment, Sitting, guest::Guest},
    rules::{BySeat, Field, Marks, Millis, PieceId, Rank, Seat, SeatSet, View, Viewer},
};

/// What only a table in this program has.
struct Local {
    /// Kept for a rematch, in which people start from the same layouts.
    rematch: Deployment,
    /// The name and title in the profile.
    owner: (String, Rank),
}

pub struct Play {
    local: Option<Local>,
    /// The seats of the people at this screen.
    humans: SeatSet,
    leaving: bool,
    conclusion: Option<Box<Conclusion>>,
    promotion: Option<Rank>,
    session: Session,
    /// The person whose eyes the screen has, unless all seats are computers.
    seat: Option<Seat>,
    curtain: bool,
    paused: bool,
    skipping: bool,
    hand: Hand,
    /// The move in hand was dragged to its place, so it needs no slide.
    dropped: bool,
    director: Director,
    marks: BySeat<Marks>,
    marking: Option<PieceId>,
    /// Only where the table allows it and there is something to track.
    tracker: Option<Tracker>,
    coach: Option<Coach>,
    tab: Tab,
    question: Option<Question>,
    started: bool,
    /// The second of the countdown that last ticked.
    ticked: Option<u64>,
}

impl Play {
    pub fn new(desk: &mut Desk, sitting: Sitting) -> Self {
        let (plan, marks, owner) = (*sitting.plan(), sitting.marks(), sitting.owner());
        let rematch = sitting.rematch(desk.rng.u64(..));
        let session = Session::local(desk, sitting);
        let view = session.view(Viewer::Spectator);
        let seat = Some(view.flow().turn)
            .into_iter()
            .chain(plan.humans().iter())
            .find(|&seat| plan.humans().contains(seat));
        let sight = |seat| plan.rules.visible_to(Viewer::Seat(seat));
        let curtain = plan.humans().iter().any(|other| sight(other) != sight(plan.host()));
        Self {
            local: Some(Local { rematch, owner }),
            seat,
            curtain,
            marks,
            ..Self::watching(session, plan.humans())
        }
    }

    /// `None` until the table has begun a game.
    pub fn remote(guest: Rc<Guest>) -> Option<Self> {
        let mirror = guest.mirror();
        let (game, made) = (mirror.game.as_ref()?, mirror.marks());
        let (id, seat, rules, viewer) = (game.id, game.seat, *game.view.rules(), game.view.viewer());
        drop(mirror);
        let session = Session::over(Remote::new(guest, id), rules, viewer);
        Some(Self {
            seat,
            marks: BySeat::from_fn(|_| made.clone()),
            ..Self::watching(session, seat.into_iter().collect())
        })
    }

    fn watching(session: Session, humans: SeatSet) -> Self {
        Self {
            session,
            local: None,
            humans,
            leaving: false,
            conclusion: None,
            promotion: None,
            seat: None,
            curtain: false,
            paused: false,
            skipping: false,
            hand: Hand::default(),
            dropped: false,
            director: Director::default(),
            marks: BySeat::default(),
            marking: None,
            tracker: None,
            coach: None,
            tab: Tab::Moves,
            question: None,
            started: false,
            ticked: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        self.unfold(desk);
        self.keep_up_aids();
        let order = widgets::side_panel(ui, PANEL_WIDTH, |ui| self.panel(ui, desk));
        self.board(ui, desk);
        if let Some(seat) = self.seat.filter(|_| self.curtain) {
            self.curtain = !widgets::curtain(ui, desk.language, seat);
        }
        self.promotion.take_if(|title| review::promotion_dialog(ui, desk, *title));
        let order = order.or(self.ask(ui, desk));
        let next = order.and_then(|order| self.obey(desk, order)).or_else(|| self.part(ui, desk));

        let running =
            !(self.paused || self.curtain || desk.settings_open || desk.keys_open || self.view().is_over());
        self.session.steer(running, if self.skipping { Millis::ZERO } else { desk.settings.pace.delay() });
        next
    }

    fn keep_up_aids(&mut self) {
        let view = self.session.view(self.viewer());
        self.coach.take_if(|coach| !coach.keep_up(view));
        let has_secrets =
            view.viewer() != Viewer::Spectator && view.pieces().any(|piece| piece.rank.is_none());
        if view.rules().tracker && has_secrets {
            Tracker::keep_up(&mut self.tracker, view);
        } else {
            self.tracker = None;
        }
    }

    /// The way from a network game to its table or home.
    fn part(&mut self, ui: &Ui, desk: &mut Desk) -> Option<Screen> {
        let remote = self.session.remote()?;
        if remote.has_moved_on()
            || remote.is_gone() && !self.view().is_over() && self.session.next_event().is_none()
        {
            return self.rematch(desk);
        }
        let answer = self.leaving.then(|| friends::leave(ui, desk.language, &remote.guest))??;
        self.leaving = false;
        (answer == widgets::Answer::Yes).then(Screen::home)
    }

    fn rematch(&self, desk: &mut Desk) -> Option<Screen> {
        let gather = |remote: &Remote| {
            Screen::Gathering(Box::new(Gathering::new(remote.guest.clone(), Some(remote.game))))
        };
        self.session
            .remote()
            .map(gather)
            .or_else(|| Some(Screen::deploy(desk, self.local.as_ref()?.rematch.clone())))
    }

    /// The seat at the bottom of the screen.
    fn bottom(&self) -> Seat {
        self.seat.or(self.view().rules().seats().iter().next()).expect("a table has seats")
    }

    fn viewer(&self) -> Viewer {
        self.seat.filter(|_| !self.curtain).map_or(Viewer::Spectator, Viewer::Seat)
    }

    fn view(&self) -> &View {
        self.session.view(self.viewer())
    }

    /// The person at the screen, while they are still in the game.
    fn player(&self) -> Option<Seat> {
        self.seat.filter(|&seat| !self.view().is_over() && self.view().standing().contains(seat))
    }

    fn time_left(&self, now: Millis) -> Option<Millis> {
        let view = self.view();
        Some(view.flow().deadline(view.rules())? - self.session.play_time(now))
    }
}
