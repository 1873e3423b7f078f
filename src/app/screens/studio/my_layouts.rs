//! My layouts while the studio is open. A change shows at once, and reaches the disk soon after.

use siguo_layouts::{LayoutId, LayoutStore, SavedLayout};

use crate::app::prelude::*;

#[derive(Resource, Deref)]
pub(super) struct MyLayouts(pub LayoutStore);

impl FromWorld for MyLayouts {
    fn from_world(world: &mut World) -> Self {
        Self(LayoutStore::open(world.resource()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<MyLayouts>(Screen::Studio);
}

impl MyLayouts {
    pub fn add(&mut self, saved: SavedLayout, saver: &Saver) -> LayoutId {
        let id = LayoutId::fresh();
        self.0.insert(id.clone(), saved.clone());
        let file = id.clone();
        saver.save(move |store| LayoutStore::create(store, &file, &saved));
        id
    }

    /// Saves only the fields that differ, so that another window's changes to the rest stay.
    pub fn change(&mut self, id: &LayoutId, after: &SavedLayout, saver: &Saver) {
        let Some(before) = self.get(id).cloned() else { return };
        macro_rules! save_changed {
            ($($field:ident)*) => {$(
                if after.$field != before.$field {
                    let (key, id, after) = (format!("{id:?} {}", stringify!($field)), id.clone(), after.clone());
                    self.0.apply(&id, |saved| saved.$field.clone_from(&after.$field));
                    saver.save_soon(key, move |store| {
                        match LayoutStore::update(store, &id, |saved| saved.$field.clone_from(&after.$field)) {
                            // Another window has deleted it, but this one still wants it.
                            Err(error) if error.is_missing() => LayoutStore::create(store, &id, &after),
                            outcome => outcome,
                        }
                    });
                }
            )*};
        }
        save_changed!(name notes tags favourite layout lab modified);
    }
}
