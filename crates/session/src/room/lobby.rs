//! Between games: seats, armies, the rules, and the start of the next game.

use siguo_protocol::{Content, DealId, Denial, MemberId};
use siguo_replays::games::Player;
use siguo_rules::{BySeat, Layout, Rules, Seat, Seating, Setup, flip::Shuffle};
use siguo_table::Table;

use super::Room;
use crate::{
    seal::Seal,
    state::{Chair, Deal, Member, Presence},
};

impl Room {
    pub(super) fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Denial> {
        if seat.is_some_and(|seat| !self.state.chairs.free(&self.state.rules).contains(seat)) {
            return Err(Denial::SeatTaken);
        }
        self.state.chairs.vacate(id);
        if let Some(seat) = seat {
            self.state.chairs.0[seat] = Chair::person(id, self.state.members.get_mut(id).army);
        }
        self.table_changed();
        Ok(())
    }

    pub(super) fn deploy(&mut self, id: MemberId, seat: Option<Seat>, army: Layout) -> Result<(), Denial> {
        let seat = self.own_seat(id, seat)?;
        self.state.chairs.0[seat] = Chair::person(id, Some(army));
        self.state.members.get_mut(id).army = Some(army);
        self.table_changed();
        Ok(())
    }

    /// To be ready is to agree to the rules and the partner as they are.
    pub(super) fn set_ready(
        &mut self,
        id: MemberId,
        seat: Option<Seat>,
        is_ready: bool,
    ) -> Result<(), Denial> {
        // Computers play among themselves only for someone who runs the clock, and at their word.
        if self.permissions.clock && self.state.chairs.seats_of(id).is_empty() {
            self.begin();
            return Ok(());
        }
        self.state.chairs.set_ready(self.own_seat(id, seat)?, is_ready);
        if is_ready {
            self.state.agree(id);
        }
        self.table_changed();
        Ok(())
    }

    pub(super) fn set_rules(&mut self, leader: MemberId, after: Rules) {
        let before = std::mem::replace(&mut self.state.rules, after);
        if before != after {
            self.state.chairs.fit(&after);
            self.table_changed();
            self.announce(leader, Content::RulesChanged { before, after });
        }
    }

    pub(super) fn allow_calls(&mut self, leader: MemberId, on: bool) {
        if std::mem::replace(&mut self.state.calls, on) != on {
            self.state.chairs.unready_all();
            self.table_changed();
            self.announce(leader, Content::CallsChanged { on });
        }
    }

    pub(super) fn fill(&mut self, seat: Seat, word: Option<String>) -> Result<(), Denial> {
        let computer = word.map(|word| word.parse()).transpose().map_err(|_| Denial::Malformed)?;
        if computer.is_some_and(|asked| self.kind.seated(asked) != asked) {
            return Err(Denial::NoMarshal);
        }
        self.state.chairs.fill(&self.state.rules, seat, computer)?;
        self.table_changed();
        Ok(())
    }

    pub(super) fn change_partners(&mut self, leader: MemberId) -> Result<(), Denial> {
        if self.state.rules.seating != Seating::Four {
            return Err(Denial::NotAllowed);
        }
        self.state.chairs.rotate_round(self.own_seat(leader, None).unwrap_or(Seat::South));
        self.table_changed();
        self.announce(leader, Content::PartnersChanged);
        Ok(())
    }

    /// Not a player who is still in the game, or a leader could end any game that goes badly.
    pub(super) fn remove(&mut self, id: MemberId) -> Result<(), Denial> {
        let Some(member) = self.state.members.get(id) else { return Ok(()) };
        if !self.standing_seats(member).is_empty() {
            return Err(Denial::InGame);
        }
        self.state.members.ban(member.ticket.clone());
        self.dismiss(id, Denial::Removed);
        Ok(())
    }

    fn seated(&self, seat: Seat) -> Option<&Member> {
        self.state.members.get(self.state.chairs.0[seat].member()?)
    }

    pub(super) fn begin_if_ready(&mut self) {
        let seats = self.state.rules.seats();
        let is_ready =
            |seat| self.state.chairs.0[seat].is_ready() && self.seated(seat).is_none_or(Member::is_present);
        let is_wanted =
            seats.iter().any(|seat| self.seated(seat).is_some()) || self.starting_engines.is_some();
        if !self.is_playing() && seats.iter().all(is_ready) && is_wanted {
            self.begin();
        }
    }

    /// For a flip game, whose first player is drawn by lot.
    fn shuffle(&self) -> Setup {
        let mut seeded = self.state.next_shuffle.map(fastrand::Rng::with_seed);
        let mut draw = || seeded.as_mut().map_or_else(|| self.thinking.machine.seed(), |rng| rng.u64(..));
        let first = if draw() % 2 == 0 { Seat::South } else { Seat::North };
        Setup::shuffled(self.state.rules, first, Shuffle::random(draw))
    }

    /// The player who came first moves first.
    fn begin(&mut self) {
        let rules = self.state.rules;
        let people =
            self.state.members.all.iter().flat_map(|member| self.state.chairs.seats_of(member.id).iter());
        let first = people.chain(rules.seats().iter()).next().expect("a table has seats");
        let Some(engines) = self.started_engines(first) else { return };
        let (state, machine) = (&self.state, self.thinking.machine.clone());
        let army = |seat: Seat| {
            let brought = engines[seat].as_ref().and_then(|engine| engine.layout);
            brought.or(state.chairs.0[seat].army()).expect("every seat is ready")
        };
        let setup = if rules.has_layouts() { Setup::new(rules, first, army) } else { self.shuffle() };
        let player = |seat| match (self.seated(seat), &engines[seat]) {
            (Some(member), _) => Some(Player::Named(member.name.clone())),
            (None, Some(engine)) => Some(Player::Computer(engine.name.clone())),
            (None, None) => Some(Player::Computer(state.computer_word(seat)?)),
        };
        let guest = |seat| match self.seated(seat)? {
            Member { presence: Presence::Here { link, ticket, .. }, ticket: hash, .. } if !link.is_hosts => {
                Some((hash.clone(), *ticket))
            }
            _ => None,
        };
        let (guests, tickets): (Vec<_>, Vec<_>) = Seat::ALL.into_iter().filter_map(guest).unzip();
        let seeds = state.next_seeds.unwrap_or_else(|| BySeat::from_fn(|_| machine.seed()));
        let deal = Deal {
            players: BySeat::from_fn(player),
            holders: BySeat::from_fn(|seat| Some(self.seated(seat)?.ticket.clone())),
            guests,
            is_veiled: state.is_veiled(),
            practice: state.next_seeds.is_some() && state.is_seed_known || state.engine.is_some(),
            ..Deal::new(DealId(machine.seed()), setup, seeds)
        };
        tracing::info!(parent: &self.span, players = ?deal.players.0, mode = %rules.mode, "game begun");
        self.state.deal = Some((deal, Seal::new(tickets)));
        self.state.next_seeds = None;
        self.state.next_shuffle = None;
        self.state.chairs.unready_all();
        self.state.members.all.iter_mut().for_each(|member| member.shown_to = None);
        self.start(Table::new(setup)).seat_engines(engines);
    }
}
