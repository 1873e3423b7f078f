//! Messages to the player at the top of the window.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Label, Order, Ui, vec2};
use egui_phosphor::regular as icon;
use siguo_language::{Describe, Language, tr};
use siguo_rules::Millis;
use siguo_storage::{disk::DiskError, store::Store};

use super::{
    overlay::{RootUi, Timeout, UiContext},
    schedule::{AppSet, UiPass, UiSet},
    theme,
    time::Now,
    widgets,
    widgets::Button,
};

const MOST_SHOWN: usize = 3;

#[derive(Message)]
pub enum Notice {
    /// Goes away by itself.
    Info(String),
    /// Stays until it is dismissed.
    Warning(String),
    Unsaved(DiskError),
    /// Takes away the warning with this text, which no longer holds.
    Withdrawn(String),
}

#[derive(Resource, Default)]
struct Shown(Vec<(String, Option<Timeout>)>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().init_resource::<Shown>();
    app.add_systems(Update, (report_damage, collect).chain().in_set(AppSet::Draw));
    app.add_systems(UiPass, show.in_set(UiSet::Dialogs));
}

fn report_damage(store: Res<Store>, language: Res<Language>, mut notices: MessageWriter<Notice>) {
    notices
        .write_batch(store.take_reports().iter().map(|report| Notice::Warning(report.describe(*language))));
}

fn collect(
    mut notices: MessageReader<Notice>,
    mut shown: ResMut<Shown>,
    language: Res<Language>,
    ctx: Res<UiContext>,
) {
    for notice in notices.read() {
        let (text, timeout) = match notice {
            Notice::Info(text) => (text.clone(), Some(Timeout::new(Millis(3500)))),
            Notice::Warning(text) => (text.clone(), None),
            Notice::Withdrawn(text) => {
                shown.0.retain(|(other, _)| other != text);
                continue;
            }
            Notice::Unsaved(error) => (tr!(language, "unsaved", cause = error.describe(*language)), None),
        };
        shown.0.retain(|(other, _)| *other != text);
        shown.0.push((text, timeout));
        if shown.0.len() > MOST_SHOWN {
            shown.0.remove(0);
        }
        ctx.request_repaint();
    }
}

fn show(ui: Res<RootUi>, mut shown: ResMut<Shown>, language: Res<Language>, now: Res<Now>) {
    let notices = &mut shown.0;
    notices.retain_mut(|(_, timeout)| timeout.as_mut().is_none_or(|timeout| timeout.is_running(&ui, **now)));
    if notices.is_empty() {
        return;
    }
    let is_clickable = notices.iter().any(|(_, timeout)| timeout.is_none());
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(is_clickable);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 10.0)).show(ui.ctx(), |ui| {
        ui.set_max_width(520.0);
        notices.retain(|(text, timeout)| card(ui, *language, text, timeout.is_none()));
    });
}

/// Returns `false` when dismissed.
fn card(ui: &mut Ui, language: Language, text: &str, is_warning: bool) -> bool {
    let palette = theme::palette(ui);
    let contents = |ui: &mut Ui| {
        let dismissed = is_warning && Button::tool(language, "close", icon::X).clicked(ui);
        ui.add(Label::new(text).wrap());
        !dismissed
    };
    let frame = widgets::popup_frame(ui, if is_warning { palette.danger } else { palette.accent });
    frame.show(ui, |ui| ui.horizontal(contents).inner).inner
}
