//! How a player plays, counted over games: the commander's fall, the bombs' use and the engineers' first flight.

use std::{iter::Sum, sync::LazyLock};

use serde::{Deserialize, Serialize};
use siguo_ai::knowledge::Memory;
use siguo_rules::{Fate, GameState, Rank, Seat, View};

pub const BANDS: usize = 5;
/// The last of the player's own moves in each of the first bands. The fourth band is any later, and the fifth never.
pub const BAND_ENDS: [usize; 3] = [5, 15, 30];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    CommanderFalls,
    /// On a commander, a general, a major general, a mine or the flag, or anything else.
    BombsSpent,
    /// One first turns a corner, as no other piece can.
    EngineerShown,
}

siguo_rules::enum_words!(Habit: CommanderFalls = "commander", BombsSpent = "bombs", EngineerShown = "engineer");
siguo_language::named_by_key!(Habit => "habit");

/// Counts, by habit and band.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits(pub [[u32; BANDS]; 3]);

impl Habits {
    /// Of all seats in the games collected by the Teaonly/4nationwar project.
    pub fn of_people() -> Self {
        static PEOPLE: LazyLock<Habits> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/layouts/habits.ron")).expect("embedded counts parse")
        });
        *PEOPLE
    }

    /// `game` is face up.
    pub fn of(game: &View, seat: Seat) -> Self {
        let band = |moves: Option<usize>| {
            let own =
                |moves| game.moves()[..moves].iter().filter(|played| played.piece.seat() == seat).count();
            moves.map(own).map_or(BANDS - 1, |own| BAND_ENDS.partition_point(|&end| end < own))
        };
        let falls = |rank| {
            game.army(seat).filter_map(move |piece| match piece.fate {
                Fate::Fell { to, in_move } if piece.rank == Some(rank) => Some((to, in_move)),
                _ => None,
            })
        };
        let (mut habits, mut memory) = (Self::default(), Memory::default());
        let [commander, bombs, engineer] = &mut habits.0;
        commander[band(falls(Rank::Commander).next().map(|(_, in_move)| in_move))] += 1;
        for (victim, _) in falls(Rank::Bomb) {
            bombs[match game.piece(victim).rank {
                Some(rank) if rank <= Rank::MajorGeneral => rank.index(),
                Some(Rank::Mine | Rank::Flag) => 3,
                _ => 4,
            }] += 1;
        }
        let flight = game.moves().iter().position(|played| {
            memory.note(game.board(), played);
            played.piece.seat() == seat && memory.turned_corner[played.piece.index()]
        });
        engineer[band(flight.map(|index| index + 1))] += 1;
        habits
    }

    pub fn count(&self, habit: Habit) -> u32 {
        self.0[habit as usize].iter().sum()
    }

    pub fn shares(&self, habit: Habit) -> [f32; BANDS] {
        self.0[habit as usize].map(|count| count as f32 / self.count(habit).max(1) as f32)
    }
}

impl Sum for Habits {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |mut sum, habits| {
            let counts = sum.0.as_flattened_mut().iter_mut().zip(habits.0.as_flattened());
            counts.for_each(|(sum, count)| *sum += count);
            sum
        })
    }
}
