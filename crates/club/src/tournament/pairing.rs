//! Who plays whom in the next round. Nobody meets twice.

use super::Tournament;

/// Entrants' places. One alone has a bye.
type Pairs = Vec<(usize, Option<usize>)>;

/// By the circle method. Whoever would meet an entrant who has withdrawn has a bye.
pub fn round_robin(tournament: &Tournament) -> Pairs {
    let (round, circle) = (tournament.rounds.len(), tournament.round_count());
    let plays = |place: &usize| tournament.entrants.get(*place).is_some_and(|entrant| !entrant.has_withdrawn);
    let pair = |step: usize| {
        let other = if step == 0 { circle } else { (round + circle - step) % circle };
        let mut both = [(round + step) % circle, other].into_iter().filter(plays);
        Some((both.next()?, both.next()))
    };
    let mut pairs = Pairs::from_iter((0..circle.div_ceil(2)).filter_map(pair));
    pairs.sort_by_key(|(_, second)| second.is_none());
    pairs
}

/// Each meets the nearest in the standings that leaves the rest pairable. The bye goes to the lowest that has had none.
/// `None` if withdrawals have left no such round.
pub fn swiss(tournament: &Tournament) -> Option<Pairs> {
    let order = tournament.standings().into_iter().map(|standing| standing.entrant);
    let mut order =
        Vec::from_iter(order.filter(|&place| !tournament.entrants[place].has_withdrawn).map(Some));
    (order.len() >= 2).then_some(())?;
    if order.len() % 2 == 1 {
        order.push(None);
    }
    let met = Vec::from_iter(
        tournament.rounds.iter().flatten().map(|pairing| [Some(pairing.first), pairing.second]),
    );
    let pairs = pair_off(&order, &|one, other| !met.contains(&[one, other]) && !met.contains(&[other, one]))?;
    let mut pairs = Pairs::from_iter(pairs.into_iter().filter_map(|(first, second)| Some((first?, second))));
    pairs.sort_by_key(|(_, second)| second.is_none());
    Some(pairs)
}

fn pair_off<T: Copy + PartialEq>(order: &[T], may_meet: &dyn Fn(T, T) -> bool) -> Option<Vec<(T, T)>> {
    let Some((&first, rest)) = order.split_first() else { return Some(Vec::new()) };
    rest.iter().filter(|&&other| may_meet(first, other)).find_map(|&second| {
        let left = Vec::from_iter(rest.iter().copied().filter(|&other| other != second));
        Some([vec![(first, second)], pair_off(&left, may_meet)?].concat())
    })
}
