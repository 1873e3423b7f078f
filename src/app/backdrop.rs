//! The map behind every screen.

use super::{
    art::{Art, Pixels},
    prelude::*,
};

#[derive(Component)]
struct Backdrop;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_window.in_set(AppSet::Effects));
}

fn fit_window(
    backdrop: Option<Single<(Entity, &Art), With<Backdrop>>>,
    settings: Res<Settings>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    let size = Pixels::round(ctx.viewport_rect().size() * ctx.pixels_per_point());
    let (art, half) = (Art::Backdrop(settings.theme, size), size.vec() / 2.0);
    let mut entity = match backdrop.as_deref() {
        Some(&(_, shown)) if *shown == art => return,
        Some(&(entity, _)) => commands.entity(entity),
        None => commands.spawn(Backdrop),
    };
    entity.insert((art, Transform::from_xyz(half.x, -half.y, -1.0)));
}
