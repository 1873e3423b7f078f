//! The window on the desktop: its place, its icon, the full screen, and asking for attention.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use siguo_rules::Millis;
use winit::window::{Icon, UserAttentionType};

use super::{
    art::Art,
    overlay::{UiContext, wake_in},
    schedule::AppSet,
    settings::{Place, Settings},
    time::Now,
};

const USUAL_SIZE: [u32; 2] = [1200, 750];
const SMALLEST_SIZE: [f32; 2] = [832.0, 500.0];
/// What a title bar, a frame and a task bar take from a screen, since winit tells of none of them beforehand.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 88.0);
const ICON_SIZE: u32 = 128;
/// A place is remembered once the window has rested there, and not at each step of a drag.
const REST: Millis = Millis(400);

/// Makes a window that is not in front ask for attention.
#[derive(Message)]
pub struct RequestAttention;

pub(super) fn plugin(app: &mut App) {
    let systems = (set_up_once, follow_settings, remember_place, ask_for_attention, fit_camera);
    app.add_systems(Update, systems.in_set(AppSet::Draw));
}

pub(super) fn primary(settings: &Settings) -> Window {
    let [min_width, min_height] = SMALLEST_SIZE;
    let size = settings.window.map_or(USUAL_SIZE, |place| place.size);
    let position = settings.window.and_then(|place| place.position);
    // On Wayland winit may draw the title itself, in one font that seldom has Chinese.
    let title = if std::env::var_os("WAYLAND_DISPLAY").is_some() { "Siguo" } else { "四国军棋 Siguo" };
    let mut window = Window {
        title: title.into(),
        name: Some("siguo".into()),
        resolution: UVec2::from(size).clamp(Vec2::from(SMALLEST_SIZE).as_uvec2(), UVec2::splat(8000)).into(),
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

/// Sets the icon, and brings the whole window onto its screen.
fn set_up_once(
    main: NonSendMarker,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let (entity, mut window) = window.into_inner();
    let set_up = |native: &winit::window::Window| {
        let picture = Art::Icon(ICON_SIZE).draw();
        native.set_window_icon(Icon::from_rgba(picture.take_demultiplied(), ICON_SIZE, ICON_SIZE).ok());
        let Some(monitor) = native.current_monitor().or(native.primary_monitor()) else { return };
        let (corner, scale) =
            (IVec2::from(<[i32; 2]>::from(monitor.position())), monitor.scale_factor() as f32);
        let screen = Vec2::from(<[f32; 2]>::from(monitor.size()));
        if native.is_maximized() || native.fullscreen().is_some() {
            return;
        }
        let size = window.size().min(screen / scale - DESKTOP_MARGIN).max(SMALLEST_SIZE.into()).floor();
        // Where its corner may be.
        let room = IRect::from_corners(
            corner,
            corner + (screen - (size + DESKTOP_MARGIN) * scale).max(Vec2::ZERO).as_ivec2(),
        );
        let at = native.outer_position().map_or(corner, |at| IVec2::new(at.x, at.y));
        if size != window.size().floor() {
            window.resolution.set(size.x, size.y);
        }
        if !room.contains(at) {
            window.position = WindowPosition::At(at.clamp(room.min, room.max));
        }
    };
    *is_done = *is_done || with_native(&main, entity, set_up).is_some();
}

fn follow_settings(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_place(
    main: NonSendMarker,
    mut settings: ResMut<Settings>,
    now: Res<Now>,
    ctx: Res<UiContext>,
    window: Single<(Entity, &Window)>,
    mut seen: Local<Option<(Place, Millis)>>,
) {
    let (entity, window) = *window;
    let state = |native: &winit::window::Window| {
        let position = native.outer_position().ok().map(Into::into);
        (
            position,
            native.is_maximized(),
            native.fullscreen().is_some() || native.is_minimized() == Some(true),
        )
    };
    let size = window.size().as_uvec2().to_array();
    let is_known = |place: Place| {
        place.size == size && place.position.is_none_or(|at| window.position == WindowPosition::At(at.into()))
    };
    // Asking the system costs a round trip, so it is done only when Bevy has seen a change.
    if seen.is_none_or(|(place, _)| !is_known(place)) {
        let Some((position, maximized, false)) = with_native(&main, entity, state) else { return };
        let place = Place { position, size, maximized };
        if seen.is_none_or(|(before, _)| before != place) {
            *seen = Some((place, **now + REST));
        }
    }
    let Some((place, rested)) = *seen else { return };
    // A maximized window keeps the place to go back to.
    let kept = settings
        .window
        .filter(|_| place.maximized)
        .map_or(place, |before| Place { maximized: true, ..before });
    if **now < rested {
        wake_in(&ctx, rested - **now);
    } else if settings.window.replace(kept) != Some(kept) {
        ctx.request_repaint();
    }
}

fn ask_for_attention(
    main: NonSendMarker,
    mut requests: MessageReader<RequestAttention>,
    window: Single<(Entity, &Window)>,
    mut is_asking: Local<bool>,
) {
    let (entity, window) = *window;
    let should_ask = (requests.read().count() > 0 || *is_asking) && !window.focused;
    if std::mem::replace(&mut *is_asking, should_ask) != should_ask {
        with_native(&main, entity, |native| {
            native.request_user_attention(should_ask.then_some(UserAttentionType::Informational))
        });
    }
}

/// Makes a unit of the world one physical pixel, with the origin in the window's top left corner.
fn fit_camera(window: Single<&Window>, camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>) {
    let (mut transform, mut projection) = camera.into_inner();
    let half = window.physical_size().as_vec2() / 2.0;
    transform.translation = Vec3::new(half.x, -half.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor();
    }
}
