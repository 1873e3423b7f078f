//! How layouts with and without a trait scored, in the games collected by the Teaonly/4nationwar project.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};

use super::{Kind, Tone};

/// In percent: a value, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate(pub f64, pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Layouts that have the trait.
    pub layouts: u32,
    pub out_of: u32,
    pub with: Estimate,
    pub without: Estimate,
    pub difference: Estimate,
}

impl Kind {
    pub fn evidence(self) -> Evidence {
        static FIGURES: LazyLock<BTreeMap<Kind, Evidence>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../../assets/layouts/advice.ron"))
                .expect("embedded figures parse")
        });
        FIGURES[&self]
    }
}

impl Evidence {
    pub fn tone(&self) -> Tone {
        let Estimate(difference, margin) = self.difference;
        if difference + margin < 0.0 { Tone::Weakness } else { Tone::Note }
    }
}

impl Describe for Evidence {
    fn describe(&self, language: Language) -> String {
        let Estimate(difference, margin) = self.difference;
        let share = 100.0 * f64::from(self.layouts) / f64::from(self.out_of);
        let [share, with, without] = [share, self.with.0, self.without.0].map(|value| format!("{value:.1}"));
        if difference.abs() > margin {
            tr!(language, "evidence-clear", share = share, with = with, without = without)
        } else {
            tr!(language, "evidence-chance", share = share, with = with, without = without)
        }
    }
}
