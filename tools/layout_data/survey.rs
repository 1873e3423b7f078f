//! Statistics of real players' layouts.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use siguo_layouts::{
    advice,
    advice::{Estimate, Evidence, Kind, Tone},
    placement::Counts,
};
use siguo_replays::{digest::Digest, habits::Habits, import};
use siguo_rules::{Cell, Draft, Ending, Layout, Rank};

/// One seat of one game.
pub struct Played {
    pub game: usize,
    pub layout: Layout,
    /// Of its side, in percent. An abandoned game has none.
    pub score: Option<f64>,
    pub habits: Habits,
}

pub fn read(folder: &Path) -> Result<Vec<Played>, Box<dyn Error>> {
    let folder = folder.join("qq");
    let files = fs::read_dir(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let mut seats = Vec::new();
    for (game, path) in paths.iter().enumerate() {
        let opened = import::open(path).map_err(|error| format!("{}: {error:?}", path.display()))?;
        let ending = opened
            .ending
            .filter(|_| opened.game.damage.is_none())
            .ok_or_else(|| format!("{}: {:?}", path.display(), opened.game.damage))?;
        let habits = Digest::of(&opened.game).habits;
        for (seat, layout) in opened.game.record.setup.layouts.iter() {
            let score = match ending {
                Ending::Won { winners, .. } => Some(if winners.contains(seat) { 100.0 } else { 0.0 }),
                Ending::AgreedDraw | Ending::QuietDraw | Ending::Deadlock => Some(50.0),
                Ending::Void { .. } => None,
            };
            seats.extend(layout.map(|layout| Played { game, layout, score, habits: habits[seat] }));
        }
    }
    Ok(seats)
}

pub fn placement(seats: &[Played]) -> Counts {
    let mut ranks = BTreeMap::<Rank, [u32; Cell::COUNT]>::new();
    for (cell, rank) in seats.iter().flat_map(|played| played.layout.pieces()) {
        ranks.entry(rank).or_default()[cell.index()] += 1;
    }
    Counts { layouts: seats.len() as u32, ranks }
}

pub fn evidence(seats: &[Played]) -> BTreeMap<Kind, Evidence> {
    let scored: Vec<(&Played, f64)> = seats.iter().filter_map(|seat| Some((seat, seat.score?))).collect();
    // A trait is held against layouts that have no warning.
    let is_sound = Vec::from_iter(scored.iter().map(|(seat, _)| advice::burden(seat.layout) == 0));
    let weigh = |kind: Kind| {
        let has: Vec<bool> =
            scored.iter().map(|(seat, _)| !kind.find(&Draft::from(seat.layout)).is_empty()).collect();
        let has = |index: usize| has[index] && (kind.tone() == Tone::Warning || is_sound[index]);
        let with = mean(&scored, has);
        let without = mean(&scored, |index| !has(index) && is_sound[index]);
        let difference = Mean {
            value: with.value - without.value,
            pulls: with.pulls.iter().zip(&without.pulls).map(|(a, b)| a - b).collect(),
        };
        let [with, without, difference] = [with, without, difference].map(|mean| mean.estimate(&scored));
        let layouts = (0..scored.len()).filter(|&index| has(index)).count() as u32;
        Evidence { layouts, out_of: scored.len() as u32, with, without, difference }
    };
    Kind::ALL.into_iter().map(|kind| (kind, weigh(kind))).collect()
}

struct Mean {
    value: f64,
    /// How far each seat's result moves it.
    pulls: Vec<f64>,
}

fn mean(scored: &[(&Played, f64)], counts: impl Fn(usize) -> bool) -> Mean {
    let scores = || scored.iter().enumerate().map(|(index, &(_, score))| counts(index).then_some(score));
    let size = scores().flatten().count() as f64;
    let value = scores().flatten().sum::<f64>() / size;
    Mean { value, pulls: scores().map(|score| score.map_or(0.0, |score| (score - value) / size)).collect() }
}

impl Mean {
    /// Seats of one game share a result, and a player brings one layout to many games. So the variance is
    /// clustered both ways (Cameron, Gelbach and Miller, 2011).
    fn estimate(&self, scored: &[(&Played, f64)]) -> Estimate {
        let unmirrored = |seat: &Played| seat.layout.min(seat.layout.mirrored());
        let variance = self.variance(scored, |seat| seat.game) + self.variance(scored, unmirrored)
            - self.variance(scored, |seat| (seat.game, unmirrored(seat)));
        let rounded = |value: f64| (value * 100.0).round() / 100.0;
        Estimate(rounded(self.value), rounded(1.96 * variance.sqrt()))
    }

    fn variance<K: Ord>(&self, scored: &[(&Played, f64)], cluster: impl Fn(&Played) -> K) -> f64 {
        let mut sums = BTreeMap::<K, f64>::new();
        for ((seat, _), pull) in scored.iter().zip(&self.pulls) {
            *sums.entry(cluster(seat)).or_default() += pull;
        }
        sums.values().map(|sum| sum * sum).sum()
    }
}
