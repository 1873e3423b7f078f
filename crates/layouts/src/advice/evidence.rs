//! How layouts with a trait have scored against sound ones without it: in the lab, and in the games collected by the
//! Teaonly/4nationwar project.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use siguo_language::{Language, tr};

use super::Kind;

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

impl Evidence {
    /// Whether the trait scores more, if the difference is beyond chance.
    pub fn verdict(&self) -> Option<bool> {
        let Estimate(difference, margin) = self.difference;
        (difference.abs() > margin).then_some(difference > 0.0)
    }
}

type Figures = LazyLock<BTreeMap<Kind, Evidence>>;

fn read(text: &str) -> BTreeMap<Kind, Evidence> {
    ron::from_str(text).expect("embedded figures parse")
}

impl Kind {
    pub fn in_lab(self) -> Evidence {
        static FIGURES: Figures = LazyLock::new(|| read(include_str!("../../../../assets/layouts/lab.ron")));
        FIGURES[&self]
    }

    pub fn among_people(self) -> Evidence {
        static FIGURES: Figures =
            LazyLock::new(|| read(include_str!("../../../../assets/layouts/advice.ron")));
        FIGURES[&self]
    }

    /// What the lab has found, if that is clear. People's figure follows only if it is clear too, and agrees.
    pub fn evidence(self, language: Language) -> Option<String> {
        let (lab, people) = (self.in_lab(), self.among_people());
        let is_gain = lab.verdict()?;
        let points = |evidence: Evidence| evidence.difference.0.abs().round().max(1.0);
        let text = tr!(
            language,
            if is_gain { "evidence-lab-gain" } else { "evidence-lab-loss" },
            points = points(lab)
        );
        Some(match people.verdict() == Some(is_gain) {
            true => tr!(language, "evidence-people", lab = text, points = points(people)),
            false => text,
        })
    }
}
