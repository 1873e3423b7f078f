//! How well someone who has met the computers fifty times could guess their flags and mines.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::{Level, PlayStyle, deployment, knowledge::Beliefs, models::Models, net::Net};
use siguo_arena::{Contender, Match};
use siguo_rules::{GameState, Layout, PointKind, Rank, Rules, Seat, Seating};

use crate::{beliefs, folder::Folder, people::RealGame};

const MEETINGS: u32 = 50;
const TEST_GAMES: u32 = 1200;
/// The guesses are made after so many moves.
const MOMENTS: [usize; 3] = [0, 20, 40];

type Deploy = fn(&mut Rng) -> Layout;

pub fn print(folder: &Folder, held_out: &[RealGame]) {
    let models = folder.models();
    println!("bits for the flag's side and for a mine: people {:.3?}", bits(&models, held_out));
    let pools: [(&str, Deploy); 3] = [
        ("computers", |rng| deployment::deploy(None, rng)),
        ("characters", |rng| deployment::deploy(rng.choice(PlayStyle::ALL), rng)),
        ("one recipe", siguo_layouts::deploy),
    ];
    for (name, deploy) in pools {
        let beliefs = Net::new(&beliefs::practised(&folder.weights("beliefs"), &games(deploy, MEETINGS, 1)));
        let (fresh, practised) = (games(deploy, TEST_GAMES, 4), Models { beliefs, ..models.clone() });
        println!(
            "{name} {:.3?}, and after {MEETINGS} games {:.3?}",
            bits(&models, &fresh),
            bits(&practised, &fresh)
        );
    }
}

fn games(deploy: Deploy, count: u32, seed: u64) -> Vec<RealGame> {
    let officer = Contender::Own(Level::Officer.plain());
    let contest = Match::new(officer.clone(), officer, Rules::default(), count, seed);
    let game = |deal| {
        let table = contest.game_with(Match::separate_deal(deal), |_, _, rng| deploy(rng)).table;
        RealGame { record: table.record().clone(), ending: table.turn_state().ending.expect("it is over") }
    };
    (0..count).into_par_iter().map(game).collect()
}

/// South's mean surprise at whether an enemy is the flag, or a mine, where that is still open.
fn bits(models: &Models, games: &[RealGame]) -> [f32; 2] {
    let of_game = |game: &RealGame| {
        let mut surprises = Vec::new();
        game.walk(|watched, _| {
            let view = &watched.views[Seat::South];
            if !MOMENTS.contains(&view.moves().len()) || view.rules().seating != Seating::Four {
                return;
            }
            let beliefs = Beliefs::new(models, view, &watched.observer);
            for piece in [Seat::West, Seat::East].into_iter().flat_map(|seat| view.army(seat)) {
                let asked =
                    if piece.id.cell().kind() == PointKind::Headquarters { Rank::Flag } else { Rank::Mine };
                let (chance, layout) =
                    (beliefs.odds(piece.id)[asked.index()], game.record.setup.layouts[piece.id.seat()]);
                let is_so = layout.is_some_and(|layout| layout.rank_of(piece.id) == asked);
                if chance > 0.0 && chance < 1.0 {
                    surprises.push((asked, -if is_so { chance } else { 1.0 - chance }.log2()));
                }
            }
        });
        surprises
    };
    let all: Vec<(Rank, f32)> = games.par_iter().flat_map_iter(of_game).collect();
    [Rank::Flag, Rank::Mine].map(|rank| {
        let own = all.iter().filter(|(asked, _)| *asked == rank).map(|(_, bits)| bits);
        own.clone().sum::<f32>() / own.count() as f32
    })
}
