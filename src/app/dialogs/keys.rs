//! The page of keys, which opens over any screen.

use crate::app::{prelude::*, states::Dialog};

/// Two columns of groups. Each group has a text, with a line for each key: the key, a bar, and what it does.
const GROUPS: [[&str; 2]; 2] = [["anywhere", "board"], ["replay", "studio"]];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(UiPass, show.in_set(UiSet::Dialogs));
}

fn show(
    ui: Res<RootUi>,
    language: Res<Language>,
    dialog: Res<State<Dialog>>,
    before: Option<Res<PreviousState<Dialog>>>,
    mut next: ResMut<NextState<Dialog>>,
) {
    let toggled = ui.input(|input| input.key_pressed(Key::F1));
    if *dialog != Dialog::Keys {
        if toggled {
            next.set(Dialog::Keys);
        }
        return;
    }
    let (done, dismissed) = widgets::dialog(&ui, "keys", 720.0, |ui| {
        widgets::heading(ui, tr!(language, "keys"));
        ui.columns(2, |columns| {
            for (ui, groups) in columns.iter_mut().zip(GROUPS) {
                groups.into_iter().for_each(|name| group(ui, *language, name));
            }
        });
        Button::new(tr!(language, "close")).primary().wide().clicked(ui)
    });
    if done || dismissed || toggled {
        next.set(before.map_or(Dialog::None, |before| *before.get()));
    }
}

fn group(ui: &mut Ui, language: Language, name: &str) {
    widgets::hint(ui, tr!(language, &format!("keys-{name}")));
    let list = words::with_local_keys(&tr!(language, &format!("keys-{name}-list")));
    Grid::new(name).min_col_width(104.0).min_row_height(18.0).spacing([10.0, 3.0]).show(ui, |ui| {
        for (keys, action) in list.lines().filter_map(|line| line.split_once('|')) {
            ui.label(RichText::new(keys.trim()).font(fonts::bold(13.0)).color(theme::palette(ui).accent));
            ui.label(RichText::new(action.trim()).size(13.0));
            ui.end_row();
        }
    });
}
