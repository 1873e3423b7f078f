//! My layouts as searched and sorted.

use std::cmp::Reverse;

use siguo_layouts::{Item, LayoutId, LayoutStore, SavedLayout};

use super::{gallery, gallery::Thumbnail};
use crate::app::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Sort {
    #[default]
    Newest,
    Name,
    Favourites,
    Lab,
}

#[derive(Default)]
pub struct LayoutList {
    search: String,
    sort: Sort,
    places: Option<Vec<usize>>,
}

impl LayoutList {
    pub fn favourites_first() -> Self {
        Self { sort: Sort::Favourites, ..default() }
    }

    /// For when the layouts have changed.
    pub fn refresh(&mut self) {
        self.places = None;
    }

    pub fn controls(&mut self, ui: &mut Ui, language: Language) {
        let sorts = [
            (Sort::Newest, "order-newest"),
            (Sort::Name, "order-name"),
            (Sort::Favourites, "order-favourites"),
            (Sort::Lab, "order-lab"),
        ];
        let searched = widgets::search_box(ui, 230.0, &mut self.search, &tr!(language, "mine-search"));
        if widgets::drop_down(ui, "order", 140.0, &mut self.sort, words::labelled(language, sorts))
            || searched
        {
            self.refresh();
        }
    }

    fn arrange(&self, items: &[Item]) -> Vec<usize> {
        let search = self.search.to_lowercase();
        let matches = |saved: &SavedLayout| {
            let texts = || [&saved.name, &saved.notes].into_iter().chain(&saved.tags);
            search.split_whitespace().all(|word| texts().any(|text| text.to_lowercase().contains(word)))
        };
        let mut places: Vec<usize> = (0..items.len()).filter(|&place| matches(&items[place].saved)).collect();
        places.sort_by_key(|&place| Reverse(items[place].saved.modified));
        match self.sort {
            Sort::Newest => {}
            Sort::Name => places.sort_by_cached_key(|&place| items[place].saved.name.to_lowercase()),
            Sort::Favourites => places.sort_by_key(|&place| !items[place].saved.favourite),
            Sort::Lab => places.sort_by_key(|&place| Reverse(items[place].saved.lab)),
        }
        places
    }

    pub fn places(&mut self, layouts: &LayoutStore) -> &[usize] {
        let places = self.places.take().unwrap_or_else(|| self.arrange(layouts.items()));
        self.places.insert(places)
    }

    /// Returns the one that was clicked, and whether twice.
    pub fn grid<'a>(
        &mut self,
        ui: &mut Ui,
        language: Language,
        layouts: &'a LayoutStore,
        default: Option<&LayoutId>,
        selected: Option<&LayoutId>,
    ) -> Option<(&'a Item, bool)> {
        let places = self.places(layouts);
        if places.is_empty() {
            let key = if layouts.items().is_empty() { "mine-empty" } else { "search-empty" };
            widgets::nothing_here(ui, icon::GRID_FOUR, tr!(language, key));
            return None;
        }
        let item = |index: usize| &layouts.items()[places[index]];
        let thumbnail = |index| {
            let Item { id, saved } = item(index);
            let (star, tick) = (
                if saved.favourite { "★" } else { "" },
                if default == Some(id) { icon::CHECK_CIRCLE } else { "" },
            );
            let caption = format!("{star}{tick} {}", saved.name.replace('\n', " "));
            Thumbnail { layout: saved.layout, caption, lab: saved.lab, selected: selected == Some(id) }
        };
        gallery::grid(ui, "mine", language, places.len(), thumbnail)
            .map(|(index, twice)| (item(index), twice))
    }
}
