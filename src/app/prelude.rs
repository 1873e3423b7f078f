//! What nearly every screen, panel and board plugin uses.

pub use bevy::{ecs::system::SystemParam, prelude::*};
pub use bevy_egui::egui::{
    Align2, Color32, Frame, Grid, Id, Key, Modifiers, Pos2, Rect, RichText, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, vec2,
};
pub use egui_phosphor::regular as icon;
pub use siguo_language::{Describe, Language, tr};
pub use siguo_rules::{GameState, Millis, Point, Rank, Seat, View};

pub(super) use super::{
    job::Job,
    notices::Notice,
    overlay::{RootUi, UiContext, wake_in},
    saver::Saver,
    schedule::{AppSet, UiPass, UiSet},
    settings::Settings,
    sound::Sound,
    states::{Screen, ScreenAppExt, go_to, remove},
    theme::{self, fonts, lacquer},
    time::Now,
    widgets::{self, Answer, Button},
    words,
};
