//! Runs the app with no window or graphics card, and sees only what a player would see.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::{App, Assets, AudioSource, Image};
use bevy_egui::egui::{
    DroppedFile, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2,
    ViewportId, vec2,
};
use siguo::{
    app::{
        self, Launch, Shell,
        art::{Art, Face, Hint},
        board::{Geometry, Prop, Role},
        settings::{Settings, TableChoice},
        sound::Sound,
    },
    files::store::Store,
    host::{Opening, hall::Hall},
    language::Language,
    net::Goal,
    rules::{Millis, Point, Seat},
};
use tempfile::TempDir;

use crate::support::TestClock;

pub const SEED: u64 = 7;
/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Driver {
    app: App,
    clock: Arc<TestClock>,
    home: Arc<dyn AsRef<Path>>,
    output: FullOutput,
    /// Physical pixels to a logical one.
    pub scale: f32,
    pub size: Vec2,
    pub heard: Vec<Sound>,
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
pub fn unclocked() -> TableChoice {
    TableChoice { move_seconds: None, ..TableChoice::default() }
}

impl Driver {
    pub fn new() -> Self {
        Self::launch(Arc::new(TempDir::new().unwrap()), Opening::Home, Some(Language::En))
    }

    pub fn at(home: &Path) -> Self {
        Self::launch(Arc::new(home.to_owned()), Opening::Home, Some(Language::En))
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().non_send_mut::<Shell>().desk.settings);
    }

    pub fn visit(&mut self, hall: Arc<Hall>, goal: Goal) {
        self.app.world_mut().non_send_mut::<Shell>().visit(hall, goal);
    }

    pub fn deploying(table: TableChoice) -> Self {
        Self::launch(Arc::new(TempDir::new().unwrap()), Opening::Table(table.plan()), Some(Language::En))
    }

    pub fn playing(table: TableChoice) -> Self {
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
            opening,
        };
        let mut app = App::new();
        app.init_resource::<Assets<Image>>().init_resource::<Assets<AudioSource>>();
        app.insert_non_send(Shell::new(launch)).add_plugins(app::entities_plugin);
        let mut driver = Self {
            app,
            clock,
            home,
            output: FullOutput::default(),
            scale: 1.0,
            size: vec2(1024.0, 640.0),
            heard: Vec::new(),
            dropped: None,
        };
        driver.settle();
        driver
    }

    pub fn home(&self) -> &Path {
        (*self.home).as_ref()
    }

    pub fn shell(&self) -> &Shell {
        self.app.world().non_send::<Shell>()
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let mut shell = self.app.world_mut().non_send_mut::<Shell>();
        let screen = Rect::from_min_size(Pos2::ZERO, self.size / shell.desk.ctx.zoom_factor());
        let mut input = RawInput { events, screen_rect: Some(screen), ..RawInput::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.scale);
        input.dropped_files.extend(self.dropped.take().map(|path| Arc::new(Dropped(path)) as _));
        self.output = shell.frame(input);
        self.output.textures_delta.clear();
        self.heard.extend(&shell.desk.sounds);
        self.app.update();
    }

    /// egui measures a new panel in one frame and shows it in the next.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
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
        self.frame(vec![Event::PointerMoved(from)]);
        self.frame(vec![Self::button(from, PointerButton::Primary, true)]);
        self.frame(vec![Event::PointerMoved(to)]);
        self.frame(vec![Self::button(to, PointerButton::Primary, false)]);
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

    pub fn drop_file(&mut self, path: &Path) {
        self.dropped = Some(path.to_owned());
        self.settle();
    }

    pub fn props(&self) -> &[Prop] {
        &self.shell().desk.stage.props
    }

    pub fn geometry(&self) -> Geometry {
        let board = self.props().iter().find_map(|prop| match prop.art {
            Art::Board(_, geometry) => Some(geometry),
            _ => None,
        });
        board.expect("a board is on the screen")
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
        let tile = |prop: &Prop| match (prop.role, &prop.art) {
            (Role::Piece(_) | Role::Drafted(_), &Art::Tile(seat, face, ..)) => {
                Some((geometry.point_at(prop.centre)?, (seat, face)))
            }
            _ => None,
        };
        self.props().iter().filter_map(tile).collect()
    }

    /// The seats of which some piece is face up.
    pub fn face_up(&self) -> Vec<Seat> {
        let tiles = self.tiles();
        let is_up = |seat: &Seat| tiles.values().any(|&(owner, face)| owner == *seat && face != Face::Hidden);
        Seat::ALL.into_iter().filter(is_up).collect()
    }

    pub fn hinted(&self, wanted: Hint) -> Vec<Point> {
        let hinted = |prop: &Prop| match (prop.role, &prop.art) {
            (Role::Node(point), &Art::Hint(hint, ..)) if hint == wanted => Some(point),
            _ => None,
        };
        self.props().iter().filter_map(hinted).collect()
    }

    pub fn piece_entities(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&Role>().iter(world).filter(|role| matches!(role, Role::Piece(_))).count()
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
