//! A running club: what is going on in it now, and the round that keeps it going.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};

use siguo_protocol::{TableId, Ticket, club::PersonId};
use siguo_rules::Millis;
use siguo_session::{RoomRegistry, limits::TokenBucket};

use crate::{
    database::{Charter, Database},
    error::Result,
    fixtures::Fixtures,
    hall::Hall,
    quick_seat::Party,
};

const ROUND: Millis = Millis(500);

pub struct Club {
    pub registry: Arc<RoomRegistry>,
    /// Locked before any room.
    state: Mutex<State>,
}

pub(crate) struct State {
    pub registry: Arc<RoomRegistry>,
    pub database: Database,
    pub charter: Charter,
    /// For a club that its organiser has not named.
    pub usual_name: String,
    /// That of the page for phones.
    pub link: Option<String>,
    pub hall: Hall,
    /// For a quick seat, the first to come first.
    pub queue: Vec<Party>,
    pub fixtures: Fixtures,
    /// For a second device: each member's code, their secret, and when it lapses. They are never written down.
    pub codes: BTreeMap<PersonId, (Ticket, Ticket, Millis)>,
    /// By address. Guests who come through a relay share `None`.
    pub newcomers: HashMap<Option<IpAddr>, TokenBucket>,
    /// That of the database when the members in the hall were last read.
    revision: (i64, u64),
}

impl Club {
    pub fn new(
        database: Database,
        registry: Arc<RoomRegistry>,
        usual_name: String,
        link: Option<String>,
    ) -> Result<Arc<Self>> {
        let state = State {
            registry: registry.clone(),
            charter: database.charter()?,
            database,
            usual_name,
            link,
            hall: Hall::default(),
            queue: Vec::new(),
            fixtures: Fixtures::default(),
            codes: BTreeMap::new(),
            newcomers: HashMap::new(),
            revision: (0, 0),
        };
        Ok(Arc::new(Self { registry, state: Mutex::new(state) }))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Records finished games, and opens and closes the club's own tables. What fails is tried again in the next round.
    pub fn tick(&self) {
        let (reports, sealed) = self.registry.reports();
        // The club is let go of between games, since each waits for the disk.
        let recorded = reports.iter().flat_map(|report| &report.finished).try_for_each(|game| {
            self.lock().database.record(game)?;
            self.registry.update(game.table, |room| room.note_recorded(game.id));
            Ok(())
        });
        let mut state = self.lock();
        let outcome = state.refresh().and(recorded).and_then(|()| state.run_fixtures(&reports, &sealed));
        state.survey(reports);
        outcome.unwrap_or_else(|error| _ = error.into_denial());
    }

    /// On a thread of its own, until the club is dropped.
    pub fn keep_ticking(self: &Arc<Self>) {
        let (club, pause) = (Arc::downgrade(self), self.registry.clock.sleep_for(ROUND));
        thread::spawn(move || {
            while club.upgrade().map(|club| club.tick()).is_some() {
                thread::sleep(pause);
            }
        });
    }
}

impl State {
    pub fn now(&self) -> Millis {
        self.registry.clock.now()
    }

    pub fn name(&self) -> String {
        if self.charter.name.is_empty() { &self.usual_name } else { &self.charter.name }.clone()
    }

    /// Catches up with the database, which the command line may have changed, and lets old things lapse.
    pub fn refresh(&mut self) -> Result<()> {
        let (now, revision) = (self.now(), self.database.revision()?);
        self.codes.retain(|_, (.., lapses)| *lapses > now);
        self.newcomers.retain(|_, bucket| !bucket.is_full(now));
        if revision != self.revision {
            self.charter = self.database.charter()?;
            for guest in self.hall.guests.values_mut() {
                guest.member = self.database.member(guest.member.id)?;
            }
            self.drop_former_members_lines()?;
            self.revision = revision;
        }
        Ok(())
    }

    /// The member's client goes there when it next looks at the hall.
    pub fn send(&mut self, person: PersonId, table: TableId) {
        self.stop_seeking(person);
        self.hall.guests.entry(person).and_modify(|guest| guest.go = Some(table));
    }
}
