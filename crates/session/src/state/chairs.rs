//! Who sits where, and with which army.

use siguo_ai::Personality;
use siguo_protocol::{Denial, MemberId};
use siguo_rules::{BySeat, Layout, Rules, Seat, SeatSet};

#[derive(Clone, Copy, Default)]
pub enum Chair {
    #[default]
    Free,
    /// Without an army it is about to deploy one that nobody has seen.
    Computer { personality: Personality, army: Option<Layout> },
    /// Without an army they have not been back since a restart.
    Person { member: MemberId, army: Option<Layout>, ready: bool },
}

impl Chair {
    pub const fn computer(personality: Personality) -> Self {
        Self::Computer { personality, army: None }
    }

    pub const fn person(member: MemberId, army: Option<Layout>) -> Self {
        Self::Person { member, army, ready: false }
    }

    pub const fn member(self) -> Option<MemberId> {
        if let Self::Person { member, .. } = self { Some(member) } else { None }
    }

    pub const fn personality(self) -> Option<Personality> {
        if let Self::Computer { personality, .. } = self { Some(personality) } else { None }
    }

    pub const fn army(self) -> Option<Layout> {
        match self {
            Self::Free => None,
            Self::Computer { army, .. } | Self::Person { army, .. } => army,
        }
    }

    pub const fn is_ready(self) -> bool {
        matches!(self, Self::Computer { .. } | Self::Person { ready: true, .. })
    }

    /// A person has to say ready again, and a computer deploys anew.
    fn reset(&mut self) {
        match self {
            Self::Free => {}
            Self::Computer { army, .. } => *army = None,
            Self::Person { ready, .. } => *ready = false,
        }
    }
}

#[derive(Default)]
pub struct Chairs(pub BySeat<Chair>);

impl Chairs {
    pub fn seats_of(&self, id: MemberId) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.0[seat].member() == Some(id)).collect()
    }

    pub fn free(&self, rules: &Rules) -> SeatSet {
        rules.seats().iter().filter(|&seat| matches!(self.0[seat], Chair::Free)).collect()
    }

    /// A computer deploys anew when the partner who may have seen its army goes.
    pub fn vacate(&mut self, id: MemberId) {
        for seat in self.seats_of(id).iter() {
            self.0[seat] = Chair::Free;
            if let partner @ Chair::Computer { .. } = &mut self.0[seat.opposite()] {
                partner.reset();
            }
        }
    }

    pub fn set_ready(&mut self, seat: Seat, is_ready: bool) {
        if let Chair::Person { ready, .. } = &mut self.0[seat] {
            *ready = is_ready;
        }
    }

    pub fn unready_all(&mut self) {
        Seat::ALL.into_iter().for_each(|seat| self.set_ready(seat, false));
    }

    /// After a game, which has uncovered the computers' armies, or a change that may have.
    pub fn reset_all(&mut self) {
        self.0.0.iter_mut().for_each(Chair::reset);
    }

    pub fn fill(&mut self, rules: &Rules, seat: Seat, computer: Option<Personality>) -> Result<(), Denial> {
        if self.0[seat].member().is_some() || !rules.seats().contains(seat) {
            return Err(Denial::SeatTaken);
        }
        self.0[seat] = computer.map_or(Chair::Free, Chair::computer);
        Ok(())
    }

    /// For new rules. A person whose seat goes takes a free one, or else a computer's, or else watches.
    pub fn fit(&mut self, rules: &Rules) {
        for gone in SeatSet::ALL.minus(rules.seats()).iter() {
            let chair = std::mem::take(&mut self.0[gone]);
            let computers = rules.seats().iter().filter(|&seat| self.0[seat].personality().is_some());
            let other = self.free(rules).iter().chain(computers).next();
            if let (Chair::Person { .. }, Some(other)) = (chair, other) {
                self.0[other] = chair;
            }
        }
        self.reset_all();
    }

    /// The other three move on one seat. Done three times, it gives each way of pairing four players.
    pub fn rotate_round(&mut self, stays: Seat) {
        let before = self.0;
        for (from, to) in [(1, 2), (2, 3), (3, 1)] {
            self.0[stays.clockwise(to)] = before[stays.clockwise(from)];
        }
        self.reset_all();
    }

    pub fn deploy_computers(&mut self, seed: impl Fn() -> u64) {
        for chair in &mut self.0.0 {
            if let Chair::Computer { personality, army: army @ None } = chair {
                *army = Some(personality.deploy(&mut fastrand::Rng::with_seed(seed())));
            }
        }
    }
}
