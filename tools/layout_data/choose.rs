//! Chooses the library: each place goes to the better of two candidates.

use std::{collections::HashSet, mem::discriminant};

use siguo_layouts::{
    Form, Style,
    library::{EntryFile, Weakness},
};
use siguo_rules::{Draft, Layout};

use crate::measure::against_random;

const IN_A_STYLE: usize = 20;
const CANDIDATES: usize = 2;
const LEAST_DIFFERENCE: usize = 8;

pub fn library(taken: &HashSet<Layout>, games: u32, seed: u64) -> Vec<EntryFile> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut layouts, mut stored) = (Vec::new(), Vec::new());
    for (form, number) in places() {
        let deals = rng.u64(..);
        let drawn =
            std::iter::repeat_with(|| siguo_layouts::fill_in_forms(&Draft::default(), &[form], &mut rng));
        let candidates = drawn.flatten().filter(|&layout| is_new(layout, &layouts, taken));
        let (layout, _) = candidates
            .filter(|&layout| !Weakness::all_of(layout).is_empty())
            .take(CANDIDATES)
            .map(|layout| (layout, against_random(layout, games, deals).score()))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .expect("candidates never run out");
        let rows = layout.to_string().replace('\n', " ");
        stored.push(EntryFile { form, number, rows, weakness: least_told_weakness(layout, form, &stored) });
        layouts.push(layout);
    }
    stored
}

/// A style's forms share its places as evenly as they can.
fn places() -> impl Iterator<Item = (Form, usize)> {
    Style::ALL.into_iter().flat_map(|style| {
        let forms = style.forms().count();
        let share = move |index| (IN_A_STYLE + forms - 1 - index) / forms;
        style.forms().enumerate().flat_map(move |(index, form)| (1..=share(index)).map(move |n| (form, n)))
    })
}

fn is_new(layout: Layout, chosen: &[Layout], taken: &HashSet<Layout>) -> bool {
    [layout, layout.mirrored()].iter().all(|layout| {
        let difference = |other: &Layout| layout.pieces().zip(other.pieces()).filter(|(a, b)| a != b).count();
        !taken.contains(layout) && chosen.iter().all(|other| difference(other) >= LEAST_DIFFERENCE)
    })
}

/// So that neighbours in the list do not all read alike.
fn least_told_weakness(layout: Layout, form: Form, stored: &[EntryFile]) -> Weakness {
    let told = |weakness: &Weakness| {
        let of_form = stored.iter().filter(|other| other.form == form);
        let of_kind = of_form.filter(|other| discriminant(&other.weakness) == discriminant(weakness));
        (of_kind.clone().filter(|other| other.weakness == *weakness).count(), of_kind.count())
    };
    Weakness::all_of(layout).into_iter().min_by_key(told).expect("candidates have a weakness")
}
