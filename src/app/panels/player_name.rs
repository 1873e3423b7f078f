//! The field for the player's name.

use siguo_career::Profile;

use crate::app::prelude::*;

#[derive(Resource)]
pub struct PlayerName(String);

impl FromWorld for PlayerName {
    fn from_world(world: &mut World) -> Self {
        Self(Profile::peek(world.resource()).name)
    }
}

impl PlayerName {
    pub fn edit(&mut self, ui: &mut Ui, placeholder: &str, saver: &Saver) {
        if widgets::text_line(ui, &mut self.0, placeholder, siguo_protocol::limits::NAME).changed() {
            let name = self.0.clone();
            saver.save_soon("name", move |store| Profile::rename(store, &name));
        }
    }

    pub fn field(&mut self, ui: &mut Ui, language: Language, saver: &Saver) {
        widgets::field(ui, tr!(language, "net-name"), |ui| {
            self.edit(ui, &tr!(language, "net-name-about"), saver)
        });
    }
}
