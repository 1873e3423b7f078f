//! Someone's engine in a seat at one screen.

use std::sync::Arc;

use siguo_arena::engine::EngineCommand;
use siguo_protocol::{Denial, Request};
use siguo_replays::games::Player;
use siguo_rules::{Action, Defeat, Ending, GameState, RuleSet, Seat, TableOptions};
use siguo_session::{LocalGame, Notice, Occupant};
use siguo_storage::store::Store;

use super::{Screen, duel, files, home, setup};
use crate::support::eventually;

fn against(store: &Store, command: &str, humans: &[Seat]) -> Screen {
    let mut setup = setup(TableOptions { rules: RuleSet::Contest, ..duel() }, humans);
    setup.occupants[Seat::North] = Occupant::Engine;
    let engine = Arc::new(EngineCommand::parse(command).unwrap());
    let screen = Screen::open(store, LocalGame::WithEngine { setup, seed: 1, engine });
    humans.iter().for_each(|_| screen.ask(Request::ready(true)));
    eventually(|| screen.client.state().game.is_some());
    screen.ask(Request::Pause { on: false });
    screen
}

#[test]
fn an_engine_of_either_protocol_plays_as_practice_and_no_file_names_its_command() {
    for (prefix, protocol) in [("engine", "siguo"), ("contest", "contest")] {
        let (_folder, store) = home();
        let command = format!(
            "{prefix}:'{}' engine --level recruit --protocol {protocol}",
            env!("CARGO_BIN_EXE_siguo")
        );
        let screen = against(&store, &command, &[Seat::South]);
        screen.play(3);
        assert!(screen.moves() == 6 && files(&store, "saves", "table").is_empty());
        screen.act(Action::Forfeit(Defeat::Crashed));
        assert!(matches!(screen.notices()[..], [Notice::Denied(Denial::NotAllowed)]));
        let outcome = screen.surrender();
        assert_eq!(outcome.game.players[Seat::North], Some(Player::Computer("siguo-recruit".into())));
        assert!(outcome.game.practice && outcome.award.is_none() && outcome.id.is_some());
    }
}

#[test]
fn a_watched_engine_that_exits_loses_for_that() {
    let (_folder, store) = home();
    let screen = against(&store, "engine:true", &[]);
    eventually(|| screen.view().is_over());
    assert!(matches!(
        screen.view().turn_state().ending,
        Some(Ending::Won { last: Seat::North, cause: Defeat::Crashed, .. })
    ));
}
