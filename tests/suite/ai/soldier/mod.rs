//! The soldier over whole games.

mod positions;

use siguo_ai::{Budget, Level};
use siguo_arena::{ArenaGame, Contender, Seated};
use siguo_rules::{BySeat, Cell, Entry, Event, GameState, Mode, Rules, Seat, Setup, View, Viewer};
use siguo_table::Table;

use crate::support::{
    contest,
    seeded::tables,
    stage::{ARMY, layout},
};

const SOLDIER: Contender = Contender::Own(Level::Soldier.plain());
const OTHER_ARMY: &str = "旅军旅连司 炸○营○连 兵排○团排 师○炸○师 兵兵营雷雷 连排团旗雷";

fn fixed_game(rules: Rules, seed: u64) -> Table {
    let army = |seat| layout(if matches!(seat, Seat::South | Seat::West) { ARMY } else { OTHER_ARMY });
    let setup = Setup::new(rules, Seat::South, army);
    let seated = |seat: Seat| {
        Some(Seated::Own(Level::Soldier.plain().seated(seat, 4 * seed + seat.index() as u64, Budget::Full)))
    };
    ArenaGame::play(setup, rules.side(Seat::South), BySeat::from_fn(seated), false).table
}

/// Other levels are measured against the soldier. If this fails, undo the change; do not update the values.
#[test]
fn its_play_never_changes() {
    let summary = |rules| {
        let view = fixed_game(rules, 1).view(Viewer::Spectator);
        let text: String = view.moves().iter().map(|played| played.step.to_string()).collect();
        let digest =
            text.bytes().fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()));
        format!("{} after {} moves, {digest:08x}", view.turn_state().ending.unwrap(), view.moves().len())
    };
    let games: Vec<String> = tables().into_iter().map(summary).collect();
    let pinned = [
        "south+north after 157 moves, 59de824f",
        "east+west after 113 moves, 71e5152e",
        "south+north after 94 moves, 5b3a3f47",
        "north after 32 moves, eee113b9",
        "south after 35 moves, de55b280",
        "south after 27 moves, 4c14772e",
        "south after 83 moves, c38775de",
    ];
    assert_eq!(games, pinned);
}

#[test]
fn scores_95_percent_against_random_in_four_dark() {
    let tally = contest(SOLDIER, Contender::Random, Rules::default(), 200, 1).play(|_, _| ()).unwrap();
    assert!(tally.score() >= 0.95, "{tally:?}");
}

#[test]
fn beats_random_at_every_kind_of_table() {
    for rules in tables() {
        let tally = contest(SOLDIER, Contender::Random, rules, 10, 2).play(|_, _| ()).unwrap();
        assert!(tally.score() >= 0.9, "{rules:?}: {tally:?}");
    }
}

#[test]
fn neither_shuffles_nor_stalls_against_itself() {
    for rules in tables() {
        let tally = contest(SOLDIER, SOLDIER, rules, 20, 3).play(|_, _| ()).unwrap();
        assert!(tally.draws <= 2 && tally.undone_share() < 0.02, "{rules:?}: {tally:?}");
    }
}

/// South's view after these entries, if all are legal.
fn south_sees(setup: Setup, entries: &[Entry]) -> Option<View> {
    let mut table = Table::new(setup);
    entries.iter().try_for_each(|&entry| table.enter(entry)).ok()?;
    Some(table.view(Viewer::Seat(Seat::South)))
}

#[test]
fn ranks_that_it_cannot_know_never_change_its_move() {
    let public = |view: &View| -> Vec<Event> {
        view.events().iter().copied().filter(|event| !matches!(event, Event::Revealed(_))).collect()
    };
    let choice =
        |view: &View| Level::Soldier.plain().seated(Seat::South, 9, Budget::Full).choose(view).unwrap();
    let mut rng = fastrand::Rng::with_seed(4);
    for rules in tables().into_iter().filter(|rules| rules.mode != Mode::Open) {
        let record = fixed_game(rules, 2).record().clone();
        let hidden: Vec<Seat> =
            rules.seats().minus(rules.visible_to(Viewer::Seat(Seat::South))).iter().collect();
        let mut compared = 0;
        for turn in (0..record.entries.len()).filter(|&turn| record.entries[turn].seat == Seat::South) {
            let entries = &record.entries[..turn];
            let real = south_sees(record.setup, entries).unwrap();
            for _ in 0..8 {
                let (seat, mut setup) = (hidden[rng.usize(..hidden.len())], record.setup);
                let [a, b] = [(); 2].map(|()| Cell::SLOTS[rng.usize(..Cell::SLOTS.len())]);
                let Ok(swapped) = setup.layouts[seat].unwrap().swapped(a, b) else { continue };
                setup.layouts[seat] = Some(swapped);
                let twin = south_sees(setup, entries).filter(|twin| public(twin) == public(&real));
                if let Some(twin) = twin.filter(|_| setup != record.setup) {
                    assert_eq!(choice(&twin), choice(&real), "{rules:?}, turn {turn}");
                    compared += 1;
                }
            }
        }
        assert!(compared >= 20, "{rules:?}: only {compared} twins");
    }
}
