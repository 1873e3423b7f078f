//! Calls to and from a computer in the south. The cells hold the pieces of [`crate::support::stage::ARMY`].

use siguo_ai::{Budget, Level, Voice, analysis::dangers};
use siguo_rules::{
    Call, GameState, Mode, Move, Reply,
    Seat::{East, North, South, West},
    Signal,
};

use crate::support::stage::{Stage, at};

#[track_caller]
fn follows(stage: &Stage, call: Call, right: impl Fn(Move) -> bool) {
    for level in Level::ALL {
        let mut computer = level.plain().seated(South, 1, Budget::Nodes(400));
        assert_eq!(computer.hear(&stage.0, call, Voice::Person), Reply::Agreed, "{level}");
        let step = computer.choose(&stage.0).unwrap();
        assert!(right(step), "{level} played {step}");
    }
}

fn reply(stage: &Stage, call: Call) -> Reply {
    Level::Officer.plain().seated(South, 1, Budget::HASTY).hear(&stage.0, call, Voice::Person)
}

#[test]
fn it_attacks_the_enemy_that_it_is_told_to_or_holds() {
    let stage = Stage::new(Mode::Dark);
    for (enemy, other) in [(West, East), (East, West)] {
        follows(&stage, Call::Attack(enemy), |step| {
            step.from.home().unwrap().1.row() == 0 && !stage.0.occupancy()[other].contains(step.to)
        });
    }
    follows(&stage, Call::Hold, |step| step.to.home().is_some_and(|(owner, _)| owner == South));
}

#[test]
fn it_clears_the_mine_bombs_the_piece_and_makes_way() {
    let sapper = Stage::new(Mode::Dark).carry(at(South, 2, 1), at(West, 3, 1));
    follows(&sapper, Call::ClearMine(at(West, 4, 0)), |step| {
        step == Move { from: at(West, 3, 1), to: at(West, 4, 0) }
    });
    let intruder = Stage::new(Mode::Dark).carry(at(West, 2, 0), at(South, 1, 1));
    let exposed =
        Stage::new(Mode::Dark).carry(at(South, 0, 0), at(South, 1, 1)).carry(at(West, 2, 0), at(South, 0, 0));
    follows(&exposed, Call::Bomb(at(South, 0, 0)), |step| {
        step == Move { from: at(South, 1, 0), to: at(South, 0, 0) }
    });
    assert_eq!(reply(&intruder, Call::Bomb(at(South, 1, 1))), Reply::OutOfReach, "a camp is safe");
    follows(&Stage::new(Mode::Dark), Call::LetPass(at(South, 0, 2)), |step| step.from == at(South, 0, 2));
}

#[test]
fn it_defends_its_partner_unless_its_own_flag_is_in_danger() {
    let raid =
        Stage::new(Mode::Dark).carry(at(South, 1, 4), at(North, 1, 1)).carry(at(West, 1, 4), at(North, 0, 1));
    follows(&raid, Call::Defend, |step| step.to == at(North, 0, 1));
    assert_eq!(reply(&raid.carry(at(West, 2, 1), at(South, 4, 1)), Call::Defend), Reply::FlagInDanger);
    assert_eq!(reply(&Stage::new(Mode::Dark), Call::Defend), Reply::NoNeed);
    assert_eq!(reply(&Stage::new(Mode::Dark), Call::ClearMine(at(West, 5, 0))), Reply::OutOfReach);
}

#[test]
fn it_cries_for_help_once_and_the_alarm_needs_an_enemy_at_the_flag() {
    let (calm, raid) =
        (Stage::new(Mode::Dark), Stage::new(Mode::Dark).carry(at(West, 2, 1), at(South, 4, 1)));
    let said = |stage: &Stage| {
        let mut computer = Level::Officer.plain().seated(South, 1, Budget::HASTY);
        (0..30).filter_map(|_| computer.speak(&stage.0)).collect::<Vec<_>>()
    };
    assert_eq!((said(&calm), said(&raid)), (vec![], vec![Signal::Call(Call::Defend)]));

    assert_eq!(dangers(&calm.0, South), []);
    let [danger] = dangers(&raid.0, South).try_into().unwrap();
    assert_eq!((danger.owner, Vec::from_iter(danger.raiders)), (South, vec![at(South, 4, 1)]));
    let at_partners = |mode| dangers(&Stage::new(mode).carry(at(West, 2, 1), at(North, 4, 1)).0, South).len();
    assert_eq!([Mode::Dark, Mode::Partners].map(at_partners), [0, 1], "only a flag that south knows");
}

#[test]
fn the_partner_at_the_first_table_of_the_campaign_takes_the_call_that_it_teaches() {
    let stage = siguo_career::campaign::Stage::of(1).unwrap();
    let partner = stage.computers()[North].unwrap();
    let mut replies = Vec::new();
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let setup = siguo_rules::Setup::new(stage.options().rules(), South, |_| partner.deploy(&mut rng));
        let mut table = siguo_table::Table::new(setup);
        let view = |table: &siguo_table::Table, seat| table.view(siguo_rules::Viewer::Seat(seat));
        let mut computers = siguo_rules::BySeat::from_fn(|seat| partner.seated(seat, seed, Budget::HASTY));
        let reply = computers[North].hear(
            &view(&table, North),
            Call::Attack([West, East][seed as usize % 2]),
            Voice::Person,
        );
        for seat in [South, West, North] {
            let step = computers[seat].choose(&view(&table, seat)).unwrap();
            table.play_freely(step).unwrap();
        }
        let excuse =
            computers[North].speak(&view(&table, North)).filter(|said| matches!(said, Signal::Reply(_)));
        replies.extend((reply != Reply::Agreed || excuse.is_some()).then_some((seed, reply, excuse)));
    }
    assert_eq!(replies, []);
}
