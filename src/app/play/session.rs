//! The window's end of a live table: what each person at this screen has been told.

use std::collections::VecDeque;

use crate::{
    app::Desk,
    files::disk::DiskFault,
    host::{Conclusion, Link, PlayTime, Request, Sitting, Update},
    rules::{Action, Event, Field, Marks, Millis, Refusal, Seat, View, Viewer},
};

struct Feed {
    view: View,
    /// Told by the table, but not yet shown.
    waiting: VecDeque<Event>,
}

pub struct Session {
    link: Link,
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
    Refused(Refusal),
    Unsaved(DiskFault),
    Rewound,
    Concluded(Box<Conclusion>),
}

impl Session {
    pub fn open(desk: &Desk, sitting: Sitting) -> Self {
        let plan = *sitting.plan();
        let viewers = plan.humans().iter().map(Viewer::Seat).chain([Viewer::Spectator]);
        let mut session = Self {
            link: Link::open(sitting, desk.clock.clone(), desk.waker()),
            feeds: viewers
                .map(|viewer| Feed { view: View::new(plan.rules, viewer), waiting: VecDeque::new() })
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

    pub fn act(&mut self, seat: Seat, action: Action) {
        if !(self.turn_sent && action.takes_turn()) {
            self.turn_sent |= action.takes_turn();
            self.link.send(Request::Act(seat, action));
        }
    }

    pub fn steer(&mut self, running: bool, pace: Millis) {
        if self.asked_pace.replace(pace) != Some(pace) {
            self.link.send(Request::Pace(pace));
        }
        if std::mem::replace(&mut self.asked_running, running) != running {
            self.link.send(Request::Run(running));
        }
    }

    pub fn keep_marks(&self, seat: Seat, marks: &Marks) {
        self.link.send(Request::Marks(seat, marks.clone()));
    }

    pub fn take_back(&self, seat: Seat) {
        self.link.send(Request::TakeBack(seat));
    }

    pub fn note_help(&self) {
        self.link.send(Request::Assisted);
    }

    pub fn news(&mut self) -> Vec<News> {
        self.receive();
        std::mem::take(&mut self.news)
    }

    fn receive(&mut self) {
        for update in self.link.updates() {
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
                    self.news.push(News::Refused(refusal));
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
