//! Runs the app with no window or graphics card, and sees only what a player would see.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    ecs::{
        message::MessageCursor,
        query::{QueryFilter, ReadOnlyQueryData},
        system::RunSystemOnce,
    },
    prelude::*,
    state::app::StatesPlugin,
};
use bevy_egui::{
    EguiFullOutput, EguiInput,
    egui::{
        DroppedFile, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2,
        ViewportId, pos2, vec2,
    },
};
use siguo::{
    app,
    app::{
        Launch,
        art::{Art, Face, Geometry, Hint},
        board::{At, Effect, Fallen, Marked, Node, Owner, Picture, Piece, Placement},
        connection::Connection,
        overlay::UiContext,
        saver::Saver,
        settings::Settings,
        sound::Sound,
        window::RequestAttention,
    },
    opening::Opening,
};
use siguo_language::Language;
use siguo_protocol::Goal;
use siguo_rules::{Millis, PieceId, Point, Seat, TableOptions};
use siguo_session::{RoomRegistry, TableSetup};
use siguo_storage::store::Store;
use tempfile::TempDir;

use crate::{net::support::in_process, support::TestClock};

pub use crate::net::support::unclocked as no_clock;
pub const SEED: u64 = 7;
/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Driver {
    app: App,
    pub clock: Arc<TestClock>,
    home: Arc<dyn AsRef<Path>>,
    output: FullOutput,
    /// Physical pixels to a logical one.
    pub scale: f32,
    pub size: Vec2,
    pub heard: Vec<Sound>,
    sounds: MessageCursor<Sound>,
    pub has_asked_for_attention: bool,
    /// The table answers all that was asked of it before the next frame, though its computers may not.
    pub waits_for_table: bool,
    dropped: Option<PathBuf>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// A table at which no computer can be too slow.
pub fn unclocked() -> TableSetup {
    table(no_clock())
}

pub fn table(options: TableOptions) -> TableSetup {
    TableSetup { options, ..default() }
}

impl Driver {
    pub fn new() -> Self {
        Self::launch(Arc::new(TempDir::new().unwrap()), Opening::Home, Some(Language::En))
    }

    pub fn at(home: &Path) -> Self {
        Self::launch(Arc::new(home.to_owned()), Opening::Home, Some(Language::En))
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
    }

    /// Goes to a table in this process, which needs no socket.
    pub fn visit(&mut self, registry: Arc<RoomRegistry>, goal: Goal) {
        Connection::open(self.app.world_mut(), |_, config| Ok((in_process(config, registry, goal), None)));
    }

    pub fn deploying(table: TableSetup) -> Self {
        Self::launch(Arc::new(TempDir::new().unwrap()), Opening::Table(table), Some(Language::En))
    }

    pub fn playing(table: TableSetup) -> Self {
        let mut driver = Self::deploying(table);
        driver.press("Ready");
        driver
    }

    pub fn restart(self, language: Option<Language>) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::launch(home, Opening::Home, language)
    }

    fn launch(home: Arc<dyn AsRef<Path>>, opening: Opening, language: Option<Language>) -> Self {
        let clock = Arc::new(TestClock::default());
        let launch = Launch {
            store: Store::at((*home).as_ref()),
            clock: clock.clone(),
            language,
            seed: SEED,
            is_seed_known: false,
            opening,
        };
        let mut app = App::new();
        launch.insert_resources(&mut app);
        app.init_resource::<Assets<Image>>().add_plugins((
            TaskPoolPlugin::default(),
            StatesPlugin,
            app::game_plugin,
        ));
        app.world_mut().spawn((EguiInput::default(), EguiFullOutput::default()));
        let mut driver = Self {
            app,
            clock,
            home,
            output: FullOutput::default(),
            scale: 1.0,
            size: vec2(1024.0, 640.0),
            heard: Vec::new(),
            sounds: MessageCursor::default(),
            has_asked_for_attention: false,
            waits_for_table: true,
            dropped: None,
        };
        driver.settle();
        driver
    }

    /// With all that the window has changed so far.
    pub fn home(&self) -> &Path {
        self.world().resource::<Saver>().flush();
        (*self.home).as_ref()
    }

    pub fn world(&self) -> &World {
        self.app.world()
    }

    pub fn run<T: 'static, M>(&mut self, system: impl IntoSystem<(), T, M>) -> T {
        self.app.world_mut().run_system_once(system).unwrap()
    }

    pub fn settings(&self) -> &Settings {
        self.world().resource()
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let world = self.app.world_mut();
        let screen = Rect::from_min_size(Pos2::ZERO, self.size / world.resource::<UiContext>().zoom_factor());
        let mut input = RawInput { events, screen_rect: Some(screen), ..RawInput::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.scale);
        input.dropped_files.extend(self.dropped.take().map(|path| Arc::new(Dropped(path)) as _));
        world.query::<&mut EguiInput>().single_mut(world).unwrap().0 = input;
        self.app.update();
        let world = self.app.world_mut();
        self.output = world.query::<&mut EguiFullOutput>().single_mut(world).unwrap().0.take().unwrap();
        self.output.textures_delta.clear();
        self.heard.extend(self.sounds.read(world.resource()));
        self.has_asked_for_attention |= !world.resource::<Messages<RequestAttention>>().is_empty();
        if let Some(connection) = world.get_resource::<Connection>().filter(|_| self.waits_for_table) {
            connection.client().upgrade().unwrap().sync();
        }
    }

    /// A state changes in one frame, and egui measures a new panel in the next and shows it in a third.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.frame(Vec::new()));
    }

    pub fn let_pass(&mut self, span: Millis) {
        self.clock.advance(span);
        self.frame(Vec::new());
    }

    /// Waits for other threads, while `step` goes by on the clock in each frame.
    pub fn wait(&mut self, step: Millis, done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < PATIENCE, "stuck at {:?}", self.texts());
            std::thread::yield_now();
            self.let_pass(step);
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait(Millis::ZERO, |driver| driver.shows(text));
        self.settle();
    }

    pub fn run_until(&mut self, text: &str) {
        self.wait(Millis(200), |driver| driver.shows(text));
        self.settle();
    }

    /// How long the window may sleep.
    pub fn sleep(&self) -> Duration {
        self.output.viewport_output[&ViewportId::ROOT].repaint_delay
    }

    /// Back to front, without icons.
    fn labels(&self) -> Vec<(String, Pos2)> {
        fn collect(shape: &Shape, clip: Rect, labels: &mut Vec<(String, Pos2)>) {
            match shape {
                Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, labels)),
                Shape::Text(text) if clip.contains(text.visual_bounding_rect().center()) => {
                    let is_icon = |c: char| ('\u{e000}'..='\u{f8ff}').contains(&c);
                    let whole = text.galley.text().trim();
                    let words = whole.trim_start_matches(is_icon).trim();
                    labels.push((
                        if words.is_empty() { whole } else { words }.to_owned(),
                        text.visual_bounding_rect().center(),
                    ));
                }
                _ => {}
            }
        }
        let mut labels = Vec::new();
        self.output.shapes.iter().for_each(|clipped| collect(&clipped.shape, clipped.clip_rect, &mut labels));
        labels
    }

    pub fn texts(&self) -> Vec<String> {
        self.labels().into_iter().map(|(text, _)| text).collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// The frontmost label that reads so.
    pub fn find(&self, label: &str) -> Pos2 {
        let found = self.labels().into_iter().rfind(|(text, _)| text == label);
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.texts())).1
    }

    /// Rests the pointer on a point of the board.
    pub fn hover(&mut self, name: &str) {
        self.frame(vec![Event::PointerMoved(self.place(point(name)) + Vec2::X)]);
        self.frame(vec![Event::PointerMoved(self.place(point(name)))]);
        (0..30).for_each(|_| self.frame(Vec::new()));
    }

    pub fn press(&mut self, label: &str) {
        self.click(self.find(label), PointerButton::Primary);
        self.settle();
    }

    pub fn click(&mut self, pos: Pos2, button: PointerButton) {
        self.frame(vec![Event::PointerMoved(pos)]);
        self.frame(vec![Self::button(pos, button, true), Self::button(pos, button, false)]);
    }

    fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.drag_with(PointerButton::Primary, from, to);
    }

    pub fn drag_with(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        self.frame(vec![Event::PointerMoved(from)]);
        self.frame(vec![Self::button(from, button, true)]);
        self.frame(vec![Event::PointerMoved(to)]);
        self.frame(vec![Self::button(to, button, false)]);
        self.settle();
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            let event = |pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            self.frame(vec![event(true), event(false)]);
        }
        self.settle();
    }

    /// Adds text at the end of the field that shows `label`.
    pub fn type_into(&mut self, label: &str, text: &str) {
        let field = self.labels().into_iter().find(|(text, _)| text == label).unwrap().1;
        self.click(field, PointerButton::Primary);
        self.keys(&[Key::End]);
        self.frame(vec![Event::Text(text.to_owned())]);
        self.keys(&[Key::Escape]);
    }

    /// As bevy_egui sends it.
    pub fn paste(&mut self, text: &str) {
        let chord = Event::Key {
            key: Key::V,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        self.frame(vec![chord, Event::Text(text.into())]);
        self.settle();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.dropped = Some(path.to_owned());
        self.settle();
    }

    pub fn query<D: ReadOnlyQueryData, F: QueryFilter, T>(
        &self,
        read: impl FnMut(D::Item<'_, '_>) -> Option<T>,
    ) -> Vec<T> {
        let query = self.world().try_query_filtered::<D, F>();
        query.map(|mut query| query.iter(self.world()).filter_map(read).collect()).unwrap_or_default()
    }

    /// Everything that stays on the board, in an order of its own.
    pub fn pictures(&self) -> Vec<String> {
        let mut pictures =
            self.query::<(&Picture, Option<&At>), (Without<Fallen>, Without<Effect>), _>(|(picture, at)| {
                Some(format!("{picture:?} {:?}", at.map(|at| at.0)))
            });
        pictures.sort();
        pictures
    }

    pub fn has_picture(&self, kind: &str) -> bool {
        self.pictures().iter().any(|picture| picture.starts_with(kind))
    }

    /// The living pieces that carry a note, and where they are.
    pub fn marked(&self) -> Vec<(PieceId, Point)> {
        self.query::<(&Piece, &At, &Children), (With<Marked>, Without<Fallen>), _>(|(piece, at, notes)| {
            matches!(self.world().get(notes[0]), Some(Art::Note(..))).then_some((piece.0, at.0))
        })
    }

    pub fn geometry(&self) -> Geometry {
        self.world().get_resource::<Placement>().expect("a board is on the screen").geometry
    }

    pub fn place(&self, point: Point) -> Pos2 {
        self.geometry().centre(point) / self.output.pixels_per_point
    }

    pub fn touch(&mut self, name: &str) {
        self.touch_point(point(name));
        self.settle();
    }

    pub fn touch_point(&mut self, point: Point) {
        self.click(self.place(point), PointerButton::Primary);
    }

    pub fn tiles(&self) -> BTreeMap<Point, (Seat, Face)> {
        let geometry = self.geometry();
        let tiles =
            self.query::<(&Art, &Transform, &Visibility), With<Owner>, _>(|(art, transform, visibility)| {
                let (&Art::Tile(seat, face, ..), Visibility::Inherited) = (art, visibility) else {
                    return None;
                };
                Some((
                    geometry.point_at(pos2(transform.translation.x, -transform.translation.y))?,
                    (seat, face),
                ))
            });
        tiles.into_iter().collect()
    }

    /// The seats of which some piece is face up.
    pub fn face_up(&self) -> Vec<Seat> {
        let tiles = self.tiles();
        let is_up = |seat: &Seat| tiles.values().any(|&(owner, face)| owner == *seat && face != Face::Hidden);
        Seat::ALL.into_iter().filter(is_up).collect()
    }

    pub fn hinted(&self, wanted: Hint) -> Vec<Point> {
        let mut points = self.query::<(&Node, &Art), (), _>(|(node, art)| {
            matches!(*art, Art::Hint(hint, ..) if hint == wanted).then_some(node.0)
        });
        points.sort();
        points
    }

    pub fn piece_entities(&self) -> Vec<Entity> {
        let mut entities = self.query::<Entity, With<Piece>, _>(Some);
        entities.sort();
        entities
    }

    /// Plays one of the moves that the screen offers, and waits until it has been shown.
    pub fn make_a_move(&mut self, seat: Seat, rng: &mut fastrand::Rng) {
        let mut own: Vec<Point> =
            self.tiles().into_iter().filter(|(_, tile)| tile.0 == seat).map(|(at, _)| at).collect();
        rng.shuffle(&mut own);
        for from in own {
            self.touch_point(from);
            let (attacks, steps) = (self.hinted(Hint::Attack), self.hinted(Hint::Step));
            if let Some(to) = rng.choice(attacks).or(rng.choice(steps)) {
                return self.finish_move(to);
            }
        }
        panic!("{seat} is offered no move");
    }

    pub fn finish_move(&mut self, to: Point) {
        self.heard.clear();
        self.touch_point(to);
        let is_a_move = |sound: &Sound| [Sound::Move, Sound::Win, Sound::Loss, Sound::Trade].contains(sound);
        self.wait(Millis(100), |driver| driver.heard.iter().any(is_a_move));
    }
}
