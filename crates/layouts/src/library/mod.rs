//! The built-in layouts. What is said of each is read from its cells.

mod weakness;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Cell, Draft, Layout, Rank};

use super::{Form, LabScore, Style, home, home::Flank};

pub use weakness::Weakness;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub style: Style,
    pub form: Form,
    pub layout: Layout,
    pub weakness: Weakness,
    pub lab: Option<LabScore>,
    /// Among those of its form, from 1.
    pub number: usize,
}

/// An entry as `assets/layouts/library.ron` has it.
#[derive(Serialize, Deserialize)]
pub struct EntryFile {
    pub form: Form,
    pub number: usize,
    /// The canonical text, with spaces between the rows.
    pub rows: String,
    pub weakness: Weakness,
    #[serde(default)]
    pub lab: Option<LabScore>,
}

/// In the order of [`Style::ALL`].
pub fn all() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let stored: Vec<EntryFile> = ron::from_str(include_str!("../../../../assets/layouts/library.ron"))
            .expect("the embedded library parses");
        stored.iter().map(|stored| Entry::read(stored).expect("embedded layouts are legal")).collect()
    });
    &ENTRIES
}

impl Entry {
    fn read(&EntryFile { form, number, ref rows, weakness, lab }: &EntryFile) -> Option<Self> {
        let ranks = rows.chars().filter_map(Rank::of_sign);
        let layout = Layout::new(ranks.collect::<Vec<_>>().try_into().ok()?).ok()?;
        Some(Self { style: form.style(), form, layout, weakness, lab, number })
    }

    pub fn to_file(&self) -> EntryFile {
        let Self { form, number, weakness, lab, .. } = *self;
        EntryFile { form, number, rows: self.layout.to_string().replace('\n', " "), weakness, lab }
    }

    pub fn name(&self, language: Language) -> String {
        language.text(&format!("name-{}-{}", self.form, self.number), None)
    }

    /// Its idea, then its weakness.
    pub fn about(&self, language: Language) -> String {
        tr!(
            language,
            "library-about",
            idea = self.idea(language),
            weakness = self.weakness.describe(language)
        )
    }

    fn idea(&self, language: Language) -> String {
        let draft = Draft::from(self.layout);
        let cell_of = |rank| home::cells_of(&draft, rank).next().expect("an army has every rank");
        let flank_of = |rank| Flank::of(cell_of(rank)).map(|flank| flank.describe(language));
        let name_at = |cell| draft.at(cell).map(|rank| rank.describe(language).to_lowercase());
        let (commander, flag) = (flank_of(Rank::Commander), flank_of(Rank::Flag));
        let row = cell_of(Rank::Commander).row() + 1;
        let guard = name_at(Cell::new(4, cell_of(Rank::Flag).column()));
        match self.form {
            Form::BombsBehind => tr!(language, "idea-bombs-behind", commander = commander, row = row),
            Form::BombsNear => tr!(language, "idea-bombs-near", commander = commander, row = row),
            Form::Attack => {
                tr!(language, "idea-attack", commander = commander, general = flank_of(Rank::General))
            }
            Form::Blitz => tr!(language, "idea-blitz", commander = commander),
            Form::Fortress => {
                let posts = Flank::of(cell_of(Rank::Flag)).into_iter().flat_map(Flank::posts);
                let keeper = posts.min_by_key(|&cell| draft.at(cell)).and_then(name_at);
                tr!(language, "idea-fortress", flag = flag, keeper = keeper)
            }
            Form::FalseFlag => tr!(language, "idea-false-flag", flag = flag, guard = guard),
            Form::FalseMine => tr!(language, "idea-false-mine", flag = flag, guard = guard),
            Form::EmptyFort => tr!(language, "idea-empty-fort", flag = flag, guard = guard),
        }
    }
}
