//! The first screen: what the command line asked for, or a table at which friends are waiting.

use bevy::prelude::*;
use siguo_layouts::SavedDraft;
use siguo_net::RejoinRecord;

use super::{
    connection::OpenTable,
    crash,
    open_files::OpenFiles,
    states::{DraftToEdit, Screen},
};
use crate::opening::Opening;

#[derive(Resource)]
pub struct Requested(pub Opening);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (crash::tell_of_last, open));
}

fn open(world: &mut World) {
    // It stands if nothing else can be opened.
    world.commands().set_state(Screen::Home);
    match world.remove_resource::<Requested>().expect("inserted at launch").0 {
        Opening::Home => {
            if let Some(record) = RejoinRecord::latest(world.resource()).filter(RejoinRecord::is_awaited) {
                world.commands().queue(OpenTable::Rejoin(record.into()));
            }
        }
        Opening::Join(invitation) => world.commands().queue(OpenTable::Join(invitation)),
        Opening::Table(setup) => world.commands().queue(OpenTable::New(setup, None)),
        Opening::WithEngine(setup, engine) => world.commands().queue(OpenTable::WithEngine(setup, engine)),
        Opening::File(path) => match siguo_layouts::read(&path).as_deref() {
            Ok([Ok(saved)]) => {
                world.commands().insert_resource(DraftToEdit(SavedDraft::of(saved, None)));
                world.commands().set_state(Screen::Studio);
            }
            _ => world.commands().trigger(OpenFiles(vec![path])),
        },
    }
    world.flush();
}
