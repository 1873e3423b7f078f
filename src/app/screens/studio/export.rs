//! Ways for a layout to leave the studio: as text, as a file, or to a table.

use siguo_layouts::SavedLayout;
use siguo_rules::Layout;
use siguo_session::Occupant;

use super::my_layouts::MyLayouts;
use crate::app::{
    board::Snapshot,
    connection::{Connection, OpenTable, Table},
    file_dialog::FileDialog,
    prelude::*,
};

const EXTENSIONS: [&str; 5] = ["clipboard", "png", "jql", "txt", "ron"];

/// What each of the studio's tabs needs.
#[derive(SystemParam)]
pub(super) struct Studio<'w, 's> {
    pub layouts: ResMut<'w, MyLayouts>,
    pub saver: Res<'w, Saver>,
    pub language: Res<'w, Language>,
    /// A table is waiting for a layout.
    pub table: Option<Res<'w, Connection>>,
    pub commands: Commands<'w, 's>,
}

impl Studio<'_, '_> {
    pub fn export_buttons(&mut self, ui: &mut Ui, saved: Option<&SavedLayout>) {
        let (language, at_table) = (*self.language, self.table.is_some());
        if saved.is_none() {
            ui.disable();
        }
        let (copy, export_button) = ui.columns_const(|[left, right]| {
            let copy = Button::new(tr!(language, "export-copy")).icon(icon::COPY).wide().clicked(left);
            (copy, right.add(Button::new(tr!(language, "export")).icon(icon::EXPORT).wide()))
        });
        let play_button =
            Button::new(tr!(language, if at_table { "layout-use" } else { "layout-play" })).icon(icon::SWORD);
        let is_played = play_button.lit(at_table).tall().clicked(ui);
        let Some(saved) = saved else { return };
        if copy {
            ui.copy_text(saved.layout.to_string());
            self.commands.write_message(Notice::Info(tr!(language, "export-copied")));
        }
        let formats = EXTENSIONS.map(|extension| (extension, tr!(language, &format!("export-{extension}"))));
        if let Some(extension) = widgets::menu(&export_button, 170.0, formats) {
            self.commands.run_system_cached_with(export, (saved.clone(), extension));
        }
        match is_played {
            true if at_table => self.commands.run_system_cached_with(take_to_table, saved.layout),
            true => self.commands.run_system_cached_with(play, saved.layout),
            false => {}
        }
    }
}

fn export(
    In((saved, extension)): In<(SavedLayout, &'static str)>,
    snapshot: Snapshot,
    language: Res<Language>,
    mut commands: Commands,
) {
    let bytes = match extension {
        "jql" => siguo_layouts::to_jql(&saved.layout),
        "ron" => siguo_layouts::to_ron(&saved).into_bytes(),
        "png" => snapshot.of_layout(saved.layout).to_png(),
        "clipboard" => {
            commands.write_message(snapshot.of_layout(saved.layout).copy(*language));
            return;
        }
        _ => format!("{}\n", saved.layout).into_bytes(),
    };
    commands.trigger(FileDialog::Save { name: saved.name, extension, bytes });
}

fn take_to_table(In(layout): In<Layout>, mut table: Table) {
    table.deploy(layout);
    table.commands.set_state(table.connection.screen());
}

/// At the table last set up.
fn play(In(layout): In<Layout>, settings: Res<Settings>, mut commands: Commands) {
    let mut setup = settings.table;
    setup.occupants[settings.table.host()] = Occupant::Human;
    commands.queue(OpenTable::New(setup, Some(layout)));
}
