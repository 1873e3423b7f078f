//! The window's end of a live table: what each person at this screen has been told.

use std::collections::VecDeque;

use super::remote::Remote;
use crate::{
    app::Desk,
    files::disk::DiskFault,
    host::{Conclusion, Link, PlayTime, Request, Sitting, Update, guest::Notice},
    net::{Order, TurnStamp},
    rules::{Action, Event, Field, Marks, Millis, Rules, Seat, View, Viewer},
};

const MOST_EVENTS_BEHIND: usize = 16;

struct Feed {
    view: View,
    /// Told by the table, but not yet shown.
    waiting: VecDeque<Event>,
}

enum Line {
    Local(Link),
    Remote(Box<Remote>),
}

pub struct Session {
    line: Line,
    feeds: Vec<Feed>,
    time: PlayTime,
    asked_running: bool,
    asked_pace: Option<Millis>,
    /// A turn was sent and not yet shown, so further clicks must not pile up behind it.
    turn_sent: bool,
    /// The game so far is about to be told, to be taken in without being shown move by move.
    catching_up: bool,
    news: Vec<News>,
}

/// What the table says beside the game's events.
pub enum News {
    Notice(Notice),
    Unsaved(DiskFault),
    Rewound,
    Concluded(Box<Conclusion>),
}

impl Session {
    pub fn local(desk: &Desk, sitting: Sitting) -> Self {
        let plan = *sitting.plan();
        let viewers = plan.humans().iter().map(Viewer::Seat).chain([Viewer::Spectator]);
        Self::new(Line::Local(Link::open(sitting, desk.clock.clone(), desk.waker())), plan.rules, viewers)
    }

    pub fn over(remote: Remote, rules: Rules, viewer: Viewer) -> Self {
        Self::new(Line::Remote(Box::new(remote)), rules, [viewer].into_iter())
    }

    fn new(line: Line, rules: Rules, viewers: impl Iterator<Item = Viewer>) -> Self {
        let mut session = Self {
            line,
            feeds: viewers
                .map(|viewer| Feed { view: View::new(rules, viewer), waiting: VecDeque::new() })
                .collect(),
            time: PlayTime::default(),
            asked_running: false,
            asked_pace: None,
            turn_sent: false,
            catching_up: true,
            news: Vec::new(),
        };
        session.receive();
        session
    }

    pub fn view(&self, viewer: Viewer) -> &View {
        let feed = self.feeds.iter().find(|feed| feed.view.viewer() == viewer);
        &feed.expect("only people at this screen and the spectator are shown").view
    }

    pub fn play_time(&self, now: Millis) -> Millis {
        self.time.at(now)
    }

    pub fn is_running(&self) -> bool {
        self.time.is_running()
    }

    pub fn remote(&self) -> Option<&Remote> {
        if let Line::Remote(remote) = &self.line { Some(remote) } else { None }
    }

    /// Only a table in this program takes such requests.
    fn request(&self, request: Request) {
        if let Line::Local(link) = &self.line {
            link.send(request);
        }
    }

    /// Returns `false` if there is no connection to send it over.
    pub fn act(&mut self, seat: Seat, action: Action) -> bool {
        if !(self.turn_sent && action.takes_turn()) {
            let order = Order::Act(action, TurnStamp::of(self.view(Viewer::Seat(seat)).flow()));
            if self.remote().is_some_and(|remote| !remote.guest.order(order)) {
                return false;
            }
            self.request(Request::Act(seat, action));
            self.turn_sent |= action.takes_turn();
        }
        true
    }

    pub fn steer(&mut self, running: bool, pace: Millis) {
        if self.asked_pace.replace(pace) != Some(pace) {
            self.request(Request::Pace(pace));
        }
        if std::mem::replace(&mut self.asked_running, running) != running {
            self.request(Request::Run(running));
        }
    }

    pub fn keep_marks(&self, seat: Seat, marks: &Marks) {
        match &self.line {
            Line::Local(link) => link.send(Request::Marks(seat, marks.clone())),
            Line::Remote(remote) => remote.guest.mirror().keep_marks(marks),
        }
    }

    pub fn take_back(&self, seat: Seat) {
        self.request(Request::TakeBack(seat));
    }

    pub fn note_help(&self) {
        self.request(Request::Assisted);
    }

    pub fn news(&mut self) -> Vec<News> {
        self.receive();
        std::mem::take(&mut self.news)
    }

    fn receive(&mut self) {
        let (updates, notices) = match &mut self.line {
            Line::Local(link) => (link.updates().collect(), Vec::new()),
            Line::Remote(remote) => (remote.updates(), std::mem::take(&mut remote.guest.mirror().notices)),
        };
        self.turn_sent &= !notices.iter().any(|notice| matches!(notice, Notice::Refused(_)));
        self.news.extend(notices.into_iter().map(News::Notice));
        for update in updates {
            match update {
                Update::Events(events) => {
                    for (viewer, events) in events {
                        let feeds = self.feeds.iter_mut().filter(|feed| feed.view.viewer() == viewer);
                        feeds.for_each(|feed| feed.waiting.extend(&events));
                    }
                    if std::mem::take(&mut self.catching_up) {
                        self.feeds.iter_mut().for_each(|feed| feed.view.extend(feed.waiting.drain(..)));
                    }
                }
                Update::Refused(refusal) => {
                    self.turn_sent = false;
                    self.news.push(News::Notice(Notice::Refused(refusal)));
                }
                Update::Rewound => {
                    for feed in &mut self.feeds {
                        *feed = Feed {
                            view: View::new(*feed.view.rules(), feed.view.viewer()),
                            waiting: VecDeque::new(),
                        };
                    }
                    (self.catching_up, self.turn_sent) = (true, false);
                    self.news.push(News::Rewound);
                }
                Update::Unsaved(fault) => self.news.push(News::Unsaved(fault)),
                Update::Concluded(conclusion) => self.news.push(News::Concluded(conclusion)),
                Update::Time(time) => self.time = time,
            }
        }
    }

    /// More is waiting than anyone would sit through, as after a window was hidden.
    pub fn is_far_behind(&self) -> bool {
        self.feeds.last().is_some_and(|feed| feed.waiting.len() > MOST_EVENTS_BEHIND)
    }

    pub fn next_event(&self) -> Option<Event> {
        self.feeds.last()?.waiting.front().copied()
    }

    /// Moves every view on by one action, and returns that action's events as `viewer` has them.
    pub fn take_action(&mut self, viewer: Viewer) -> Option<Vec<Event>> {
        let count =
            1 + self.feeds.last()?.waiting.iter().position(|event| matches!(event, Event::Settled(_)))?;
        for feed in &mut self.feeds {
            feed.view.extend(feed.waiting.drain(..count));
        }
        let events = self.view(viewer).events();
        let events = events[events.len() - count..].to_vec();
        self.turn_sent &=
            !events.iter().any(|event| matches!(event, Event::Moved { .. } | Event::TimedOut { .. }));
        Some(events)
    }
}
