//! `settings.ron`: read at the start, and changed as the settings change.

use bevy::prelude::*;
use siguo_language::{Describe, Language, tr};
use siguo_storage::{
    disk::DiskError,
    store::{Store, Stored},
};

use super::Settings;
use crate::app::{notices::Notice, overlay::UiContext, saver::Saver};

const NAME: &str = "settings.ron";

/// The settings as they were when last saved.
#[derive(Resource)]
pub(super) struct Saved(Settings);

impl Stored for Settings {
    const VERSION: u32 = 3;
    const IS_OFTEN_EDITED: bool = true;
}

/// Inserts the settings and the language.
pub fn load(world: &mut World, language: Option<Language>) {
    let loaded = world.resource::<Store>().load_or_default::<Settings>(NAME);
    let settings = loaded.as_ref().cloned().unwrap_or_default();
    let language = language.or(settings.language).unwrap_or_else(Language::of_system);
    if let Err(error) = loaded {
        world.write_message(Notice::Warning(tr!(
            language,
            "settings-unread",
            cause = error.describe(language)
        )));
    }
    world.insert_resource(Saved(settings.clone()));
    world.insert_resource(settings);
    world.insert_resource(language);
}

pub fn forget_older_progress(store: &Store) -> Result<(), DiskError> {
    store.update(NAME, |settings: &mut Settings| (settings.solved, settings.failed) = default())
}

pub(super) fn save_changes(
    settings: Res<Settings>,
    mut saved: ResMut<Saved>,
    saver: Res<Saver>,
    ctx: Res<UiContext>,
) {
    // Not in the middle of a slider's drag.
    if *settings != saved.0 && !ctx.input(|input| input.pointer.any_down()) {
        let (before, after) = (std::mem::replace(&mut saved.0, settings.clone()), settings.clone());
        saver.save(move |store| store.update(NAME, |on_disk| apply_changes(on_disk, &before, after)));
    }
}

/// Leaves alone what another copy of the program may have changed.
fn apply_changes(on_disk: &mut Settings, before: &Settings, after: Settings) {
    macro_rules! copy_changed {
        ($($field:ident)*) => {
            let Settings { version: _, solved: _, failed: _, $($field),* } = after;
            $(if $field != before.$field {
                on_disk.$field = $field;
            })*
        };
    }
    copy_changed!(language theme volume muted reduced_motion turn_tiles auto_marks pace table engine default_layout relay
        text_size full_screen window tutored hanzi_tiles coordinates talk my_names);
    on_disk.version = Settings::VERSION;
}

/// The file has a table's options and its occupants side by side.
pub(super) mod flat_table {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use siguo_ai::{Level, Personality, PlayStyle};
    use siguo_rules::{BoardKind, BySeat, Mode, RuleSet, TableOptions, flip};
    use siguo_session::{Occupant, TableSetup};

    #[derive(Clone, Copy, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum StoredOccupant {
        Human,
        Computer(Level),
        Character(Level, PlayStyle),
        Engine,
    }

    fn store(occupant: Occupant) -> StoredOccupant {
        match occupant {
            Occupant::Human => StoredOccupant::Human,
            Occupant::Engine => StoredOccupant::Engine,
            Occupant::Computer(Personality { level, style: None }) => StoredOccupant::Computer(level),
            Occupant::Computer(Personality { level, style: Some(style) }) => {
                StoredOccupant::Character(level, style)
            }
        }
    }

    fn restore(stored: StoredOccupant) -> Occupant {
        match stored {
            StoredOccupant::Human => Occupant::Human,
            StoredOccupant::Engine => Occupant::Engine,
            StoredOccupant::Computer(level) => Occupant::Computer(level.plain()),
            StoredOccupant::Character(level, style) => Occupant::Computer(level.with(style)),
        }
    }

    macro_rules! flat {
        ($($field:ident: $kind:ty),*) => {
            #[derive(Serialize, Deserialize)]
            #[serde(default, deny_unknown_fields)]
            struct Flat {
                $($field: $kind,)*
                /// Earlier versions have it. Now a computer always stands in.
                #[serde(skip_serializing, rename = "stand_in")]
                _stand_in: bool,
                calls: bool,
                occupants: BySeat<StoredOccupant>,
            }

            fn flatten(&TableSetup { options, occupants, calls, .. }: &TableSetup) -> Flat {
                Flat { $($field: options.$field,)* _stand_in: true, calls, occupants: BySeat(occupants.0.map(store)) }
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TableSetup, D::Error> {
                let Flat { $($field,)* calls, occupants, .. } = Flat::deserialize(deserializer)?;
                let occupants = BySeat(occupants.0.map(restore));
                Ok(TableSetup { options: TableOptions { $($field),* }, occupants, calls, ..TableSetup::default() })
            }
        };
    }
    flat!(duel: bool, board: BoardKind, mode: Mode, rules: RuleSet, move_seconds: Option<u16>, quiet_draw: bool, tracker: bool,
        flip: flip::Options);

    impl Default for Flat {
        fn default() -> Self {
            flatten(&TableSetup::default())
        }
    }

    pub fn serialize<S: Serializer>(table: &TableSetup, serializer: S) -> Result<S::Ok, S::Error> {
        flatten(table).serialize(serializer)
    }
}
