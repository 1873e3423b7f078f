//! Every number that the search can be tuned by. A node is one simulated move.

use std::time::Duration;

// Budgets

/// Most of a second's work, but little enough that the clock seldom decides a seeded game.
pub const NODES_A_CORE: usize = 22_000;
pub const MOST_TIME: Duration = Duration::from_millis(850);

// Which moves are looked at

/// A budget pays for the square root of its nodes over this, in candidates.
pub const NODES_A_SQUARED_CANDIDATE: usize = 14;
pub const MOST_CANDIDATES: usize = 24;
/// A candidate has at least this share of the favourite's chance.
pub const LEAST_SHARE: f32 = 1e-4;
/// The same two for a review.
pub const REVIEWED_CANDIDATES: usize = 8;
pub const LEAST_REVIEWED_SHARE: f32 = 0.02;
/// Moves that bear on a flag are added to the candidates, up to this many.
pub const MOST_URGENT: usize = 4;
/// What a move's expected score must gain to outweigh a bias of 1.
pub const WORTH_OF_BIAS: f32 = 0.006;

// Weak enemies

/// Enemies count as wholly weak once they have been this idle.
pub const IDLENESS_OF_THE_WEAK: f32 = 0.3;
/// Against such enemies a draw is worth this much less than ½.
pub const CONTEMPT: f32 = 0.3;

// Rollouts, where ranks are hidden

/// After how many moves, the candidate included, a rollout is scored. It counts as the mean of those scores.
pub type Horizon = &'static [usize];

/// Longer rollouts see more but differ more by chance, so they pay only with many worlds.
pub const SHORT_HORIZON: Horizon = &[8];
pub const LONG_HORIZON: Horizon = &[8, 16];
pub const NODES_FOR_LONG_HORIZON: usize = 8000;
/// For the scores that a person is shown: three moves for each seat.
pub const SHOWN_HORIZON: Horizon = &[12];
/// What a move's expected score must gain to outweigh a share of the policy that is e times smaller.
pub const TRUST_IN_POLICY: f32 = 0.002;
/// Simulated players keep nearer to their favourite moves than the policy does.
pub const ROLLOUT_TEMPERATURE: f32 = 0.5;
/// Scores from few worlds are shrunk towards each other, as if by this many worlds that saw no difference.
pub const DOUBT: f32 = 12.0;
/// A rare disaster shows only in some worlds, so no lead is clear before this many, or this share of the budget.
pub const LEAST_WORLDS: usize = 12;
pub const LEAST_SPENT: f32 = 0.15;
/// In standard errors, a lead that is clear at the start. It falls by one as the budget is spent.
pub const CLEAR_LEAD: f32 = 2.2;

// Lone raiders, where ranks are hidden

/// The chance that a raid which cannot be stopped is carried out, by the moves that it takes from 1 to 4.
/// It is not certain, since the raider does not know which pieces lie in its way.
pub const RAID_RISK: [f32; 4] = [0.7, 0.55, 0.4, 0.3];
/// A rank is not feared if the raider has it by less than these odds.
pub const LEAST_FEARED_ODDS: f32 = 0.02;
/// A piece that has got where it can raid is likelier than others to be fit for it. The odds that it is are
/// multiplied by this.
pub const SUSPICION: f32 = 4.0;
/// Defences that the policy overlooks are added to the candidates, up to this many.
pub const MOST_DEFENCES: usize = 3;

// The tree, where all is open

/// A leaf is shown to both the policy and the value, which takes as long as this many moves of a rollout.
pub const NODES_A_LEAF: usize = 2;
pub const LEAVES_A_CORE: usize = 3;
pub const EXPLORATION: f32 = 0.25;
/// A move that has not been tried is taken to be this much worse than its position.
pub const UNTRIED_COST: f32 = 0.03;
/// Above 1, the search looks at more moves than the policy would play.
pub const TREE_TEMPERATURE: f32 = 1.4;
/// Scores are flattened by this, so that a side that is far ahead still tells better from worse.
pub const FLATTENING: f32 = 0.6;
/// A result counts this much less for each move that it lies ahead, so that a win is not put off.
pub const DISCOUNT: f32 = 0.998;
/// About 50 MB. More cores then answer sooner, rather than take more memory.
pub const MOST_EDGES: usize = 4_000_000;
/// The positions that a proof of a raid may look at for each node of the budget. They are some fifty times cheaper.
pub const PROOF_EFFORT: usize = 3;
/// How deep it goes, in turns of all seats together.
pub const PROOF_TURNS: u8 = 7;

// The flip game

/// Its positions are this much cheaper than a node.
pub const FLIP_POSITIONS_A_NODE: usize = 40;
/// How many of the best flips are looked at, by depth from 1. The last stands for all deeper ones.
pub const FLIPS_KEPT: [usize; 5] = [50, 12, 6, 3, 2];
/// The transposition table grows to two to the power of this many entries, or 6 MB.
pub const FLIP_TABLE_BITS: u8 = 18;
pub const FLIP_MOVES_UNREDUCED: usize = 4;
pub const FLIP_CAPTURES_TRIED: usize = 3;
/// The share of a lead that is gone just before the draw for lack of fights.
pub const FLIP_FADING: f32 = 0.6;
