//! Improves the library's layouts, swap by swap, by the value network's opinion.

use std::{collections::HashSet, mem::discriminant};

use fastrand::Rng;
use rayon::prelude::*;
use siguo_arena::trial::swaps::Appraiser;
use siguo_layouts::{
    Form, advice, has_form, library,
    library::{Entry, Weakness},
};
use siguo_rules::{Layout, Rank};

const DEALS: usize = 10;
/// In thousandths.
const GOOD_ENOUGH: u16 = 520;
/// In cells, between any two layouts, mirrors included.
const LEAST_DIFFERENCE: usize = 10;
/// What the gravest warning outweighs, in the network's log odds, is far more than any swap gains.
const WORTH_OF_WARNING: f32 = 0.1;

/// Each keeps its name and its form. Only one that has fallen short in the lab may move its mines, or all would end
/// behind the same wall. None is one of `taken`.
pub fn library(taken: &HashSet<Layout>, swaps: usize, seed: u64) -> Vec<Entry> {
    let mut rng = Rng::with_seed(seed);
    let mut entries = library::all().to_vec();
    for place in 0..entries.len() {
        let Entry { form, mut layout, lab, .. } = entries[place];
        if lab.is_some_and(|lab| lab.score >= GOOD_ENOUGH) {
            continue;
        }
        let others =
            Vec::from_iter(entries.iter().map(|other| other.layout).filter(|&other| other != layout));
        let mines = |layout: Layout| layout.ranks().map(|rank| rank == Rank::Mine);
        let own_mines = mines(layout);
        let is_allowed = |&layout: &Layout| {
            (lab.is_some() || mines(layout) == own_mines)
                && is_new(layout, &others, taken)
                && !Weakness::all_of(layout).is_empty()
                && has_form(layout, form)
        };
        for _ in 0..swaps {
            // Fresh deals each time, so that no layout is fitted to a few enemies.
            let appraiser = Appraiser::new(DEALS, &mut rng);
            let merit = |layout| appraiser.promise(layout) - WORTH_OF_WARNING * advice::burden(layout) as f32;
            let swapped = Vec::from_iter(layout.swaps().map(|(_, swapped)| swapped));
            let merits = swapped
                .into_par_iter()
                .filter(is_allowed)
                .chain([layout])
                .map(|layout| (layout, merit(layout)));
            layout = merits.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the layout itself is there").0;
        }
        let weakness = least_told_weakness(layout, form, &entries[..place]);
        entries[place] = Entry { layout, weakness, lab: None, ..entries[place] };
    }
    entries
}

fn is_new(layout: Layout, others: &[Layout], taken: &HashSet<Layout>) -> bool {
    [layout, layout.mirrored()].iter().all(|layout| {
        let difference =
            |other: &Layout| layout.ranks().into_iter().zip(other.ranks()).filter(|(a, b)| a != b).count();
        !taken.contains(layout) && others.iter().all(|other| difference(other) >= LEAST_DIFFERENCE)
    })
}

/// So that neighbours in the list do not all read alike.
fn least_told_weakness(layout: Layout, form: Form, earlier: &[Entry]) -> Weakness {
    let told = |weakness: &Weakness| {
        let of_form = earlier.iter().filter(|other| other.form == form);
        let of_kind = of_form.filter(|other| discriminant(&other.weakness) == discriminant(weakness));
        (of_kind.clone().filter(|other| other.weakness == *weakness).count(), of_kind.count())
    };
    Weakness::all_of(layout).into_iter().min_by_key(told).expect("candidates have a weakness")
}
