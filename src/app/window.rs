//! The window on the desktop: its place, its icon, the full screen, and asking for attention.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};
use winit::window::{Icon, UserAttentionType};

use super::{DESIGN_SIZE, Shell, Step, art::Art, settings::Settings};
use crate::rules::Millis;

const USUAL_SIZE: [u32; 2] = [1200, 750];
const ICON_SIZE: u32 = 128;
/// A place is remembered once the window has rested there, and not at each step of a drag.
const REST: Millis = Millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// In physical pixels. Wayland tells none.
    pub position: Option<[i32; 2]>,
    /// In logical pixels.
    pub size: [u32; 2],
    pub maximized: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dress, follow_settings, remember_place, ask_for_attention).in_set(Step::Entities),
    );
}

pub fn primary(settings: &Settings) -> Window {
    let [min_width, min_height] = DESIGN_SIZE;
    let size = settings.window.map_or(USUAL_SIZE, |place| place.size);
    let position = settings.window.and_then(|place| place.position);
    // On Wayland winit may draw the title itself, in one font that seldom has Chinese.
    let title = if std::env::var_os("WAYLAND_DISPLAY").is_some() { "Siguo" } else { "四国军棋 Siguo" };
    let mut window = Window {
        title: title.into(),
        name: Some("siguo".into()),
        resolution: UVec2::from(size).clamp(Vec2::from(DESIGN_SIZE).as_uvec2(), UVec2::splat(8000)).into(),
        position: position.map_or(WindowPosition::Automatic, |at| WindowPosition::At(at.into())),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    };
    if settings.window.is_some_and(|place| place.maximized) {
        window.set_maximized(true);
    }
    window
}

/// `None` until the system has made the window. The marker keeps a system on the thread that has it.
fn with_native<R>(
    _: &NonSendMarker,
    window: Entity,
    act: impl FnOnce(&winit::window::Window) -> R,
) -> Option<R> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|native| act(native)))
}

/// Sets the icon, and brings the window back from a monitor that has gone.
fn dress(
    main: NonSendMarker,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let (entity, mut window) = window.into_inner();
    let dress = |native: &winit::window::Window| {
        let picture = Art::Icon(ICON_SIZE).draw();
        native.set_window_icon(Icon::from_rgba(picture.take_demultiplied(), ICON_SIZE, ICON_SIZE).ok());
        let WindowPosition::At(at) = window.position else { return };
        let shows_title = |monitor: winit::monitor::MonitorHandle| {
            let (corner, size) = (
                IVec2::from(<[i32; 2]>::from(monitor.position())),
                IVec2::from(<[i32; 2]>::from(monitor.size())),
            );
            IRect::from_corners(corner, corner + size).contains(at + IVec2::new(200, 20))
        };
        if !native.available_monitors().any(shows_title) {
            window.position = WindowPosition::Centered(MonitorSelection::Primary);
        }
    };
    *is_done = *is_done || with_native(&main, entity, dress).is_some();
}

fn follow_settings(shell: NonSend<Shell>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if shell.desk.settings.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_place(
    main: NonSendMarker,
    mut shell: NonSendMut<Shell>,
    window: Single<(Entity, &Window)>,
    mut seen: Local<Option<(Place, Millis)>>,
) {
    let ((entity, window), desk) = (*window, &mut shell.desk);
    let state = |native: &winit::window::Window| {
        let position = native.outer_position().ok().map(Into::into);
        (
            position,
            native.is_maximized(),
            native.fullscreen().is_some() || native.is_minimized() == Some(true),
        )
    };
    let now = (window.position, window.size().as_uvec2());
    let is_known = |place: Place| {
        place.size == now.1.to_array()
            && place.position.is_none_or(|at| now.0 == WindowPosition::At(at.into()))
    };
    // Asking the system costs a round trip, so it is done only when Bevy has seen a change.
    if seen.is_none_or(|(place, _)| !is_known(place)) {
        let Some((position, maximized, false)) = with_native(&main, entity, state) else { return };
        let place = Place { position, size: now.1.to_array(), maximized };
        if seen.is_none_or(|(before, _)| before != place) {
            *seen = Some((place, desk.now + REST));
        }
    }
    let Some((place, rested)) = *seen else { return };
    // A maximized window keeps the place to go back to.
    let kept = desk
        .settings
        .window
        .filter(|_| place.maximized)
        .map_or(place, |before| Place { maximized: true, ..before });
    if desk.now < rested {
        desk.wake_in(rested - desk.now);
    } else if desk.settings.window.replace(kept) != Some(kept) {
        desk.ctx.request_repaint();
    }
}

fn ask_for_attention(
    main: NonSendMarker,
    mut shell: NonSendMut<Shell>,
    window: Single<(Entity, &Window)>,
    mut is_asking: Local<bool>,
) {
    let (entity, window) = *window;
    let should_ask = (std::mem::take(&mut shell.desk.wants_attention) || *is_asking) && !window.focused;
    if std::mem::replace(&mut *is_asking, should_ask) != should_ask {
        with_native(&main, entity, |native| {
            native.request_user_attention(should_ask.then_some(UserAttentionType::Informational))
        });
    }
}
