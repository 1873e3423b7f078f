//! How often a clear lead in the flip game ends in a draw.

use std::sync::Mutex;

use siguo_ai::{Budget, Level, flip::evaluation::worth};
use siguo_arena::{ArenaGame, Contender, Match, Tally};
use siguo_rules::{GameState, Rank, Rules, View, Viewer, flip, flip::Colour};

pub fn print(opponent: Contender, games: u32, budget: Budget) {
    let marshal = Contender::Own(Level::Marshal.plain());
    let contest =
        Match { budget, ..Match::new(marshal, opponent, Rules::of_flip(flip::Options::USUAL), games, 26) };
    let led = Mutex::new(Vec::new());
    let note = |_, game: &ArenaGame| led.lock().unwrap().extend(has_led(game).then(|| game.tally()));
    let all = contest.play(note).expect("no engine plays");
    for (name, tally) in
        [("all games", all), ("from a clear lead", led.into_inner().unwrap().into_iter().sum())]
    {
        let Tally { wins, draws, losses, .. } = tally;
        println!("{name}: won {wins}, drew {draws}, lost {losses}");
    }
}

/// On one of its turns, with all face up, it had the strongest soldier and twice the other's worth in mobile pieces.
fn has_led(game: &ArenaGame) -> bool {
    let mut view = View::new(*game.table.rules(), Viewer::Spectator);
    game.table.events(Viewer::Spectator, 0).any(|event| {
        view.apply(event);
        let (position, seat) = (view.flip().expect("it is a flip game").position, view.turn_state().turn);
        let is_due =
            matches!(event, siguo_rules::Event::Settled(_)) && game.side.contains(seat) && !view.is_over();
        let Some(own) = position.colour_of(seat).filter(|_| is_due && position.face_down().is_empty()) else {
            return false;
        };
        let army = |colour: Colour| {
            position.face_up(colour).iter().map(|at| position.rank(at)).filter(|rank| rank.is_mobile())
        };
        let best = |colour| army(colour).min().unwrap_or(Rank::Flag);
        best(own) < best(own.other())
            && army(own).map(worth).sum::<f32>() >= 2.0 * army(own.other()).map(worth).sum::<f32>()
    })
}
