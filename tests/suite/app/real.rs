//! The real window under Xvfb, with real clicks. A headless twin with the same seed says what to expect.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::PathBuf,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy_egui::egui::{Color32, Pos2, vec2};
use siguo::app::{art::Hint, theme::lacquer};
use siguo_ai::Level;
use siguo_layouts::LayoutStore;
use siguo_rules::{BySeat, Millis, Point, PointSet, Seat};
use siguo_session::{Occupant, TableSetup};
use siguo_storage::store::Store;
use tempfile::TempDir;

use super::driver::{Driver, SEED, point, unclocked};
use crate::support::{Running, eventually, namespace::isolated};

const NEEDS: &str = "this test needs Xvfb, xdotool, xclip and ImageMagick; scripts/test installs them";
const WIDTH: usize = 1024;

struct Display(String);

impl Display {
    fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output =
            Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.0).output().expect(NEEDS);
        assert!(
            output.status.success(),
            "{program} {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    fn click(&self, at: Pos2) {
        self.run(
            "xdotool",
            &format!("mousemove {} {} sleep 0.3 click 1 sleep 0.3", at.x as i32, at.y as i32),
        );
    }

    fn await_board(&self, twin: &Driver) {
        self.await_points(twin, Point::all().collect());
    }

    /// Waits until each point has the colour of the seat that holds it in the twin, or of none.
    fn await_points(&self, twin: &Driver, points: PointSet) {
        let (geometry, tiles, started) = (twin.geometry(), twin.tiles(), Instant::now());
        loop {
            let picture = self.run("import", "-silent -window root -depth 8 rgb:-");
            let seen = |point: Point| {
                let spot = geometry.centre(point) + geometry.tile.vec() * vec2(-0.42, 0.2);
                let pixel = &picture[(spot.y as usize * WIDTH + spot.x as usize) * 3..];
                let is_like =
                    |colour: Color32| (0..3).all(|channel| colour[channel].abs_diff(pixel[channel]) < 42);
                Seat::ALL
                    .into_iter()
                    .find(|&seat| is_like(lacquer(seat).0.lerp_to_gamma(Color32::BLACK, 0.12)))
            };
            let wrong: Vec<Point> =
                points.iter().filter(|point| seen(*point) != tiles.get(point).map(|tile| tile.0)).collect();
            if wrong.is_empty() {
                return;
            }
            assert!(started.elapsed() < Duration::from_secs(90), "the window differs at {wrong:?}");
            sleep(Duration::from_millis(300));
        }
    }
}

/// The game at deployment, on a screen of its own.
struct Opened {
    display: Display,
    log: PathBuf,
    _kept: (Running, Running, TempDir),
}

/// At the table that `siguo play` sets, but with no clock.
fn twin() -> Driver {
    let officer = Occupant::Computer(Level::Officer.plain());
    let occupants = BySeat([Occupant::Human, officer, officer, officer]);
    Driver::deploying(TableSetup { occupants, ..unclocked() })
}

fn open(environment: &[(&str, &str)]) -> Opened {
    fitted(open_on("1024x640x24", environment))
}

fn fitted(opened: Opened) -> Opened {
    // The window has fitted itself to the screen before its first picture.
    eventually(|| {
        opened.display.run("import", "-silent -window root -crop 1x1+200+200 -depth 8 rgb:-") != [0; 3]
    });
    opened.display.run("xdotool", "search --class siguo windowmove 0 0 windowsize 1024 640 windowfocus");
    opened
}

fn open_on(size: &str, environment: &[(&str, &str)]) -> Opened {
    start(size, &["play", "--seed", &SEED.to_string()], environment)
}

fn start(size: &str, arguments: &[&str], environment: &[(&str, &str)]) -> Opened {
    let screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size];
    let mut xvfb = Running(Command::new("Xvfb").args(screen).stdout(Stdio::piped()).spawn().expect(NEEDS));
    let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let display = Display(format!(":{number}"));
    let home = TempDir::new().unwrap();
    let log = home.path().join("frames.log");
    let mut game = Command::new(env!("CARGO_BIN_EXE_siguo"));
    game.args(["--lang", "en"])
        .args(arguments)
        .current_dir(home.path())
        .stderr(std::fs::File::create(&log).unwrap());
    game.env("RUST_LOG", "siguo=trace").envs(environment.iter().copied());
    game.env("DISPLAY", &display.0).env("SIGUO_HOME", home.path()).env_remove("WAYLAND_DISPLAY");
    let game = Running(game.env("WINIT_X11_SCALE_FACTOR", "1").spawn().unwrap());
    display.run("timeout", "90 xdotool search --sync --onlyvisible --class siguo");
    Opened { display, log, _kept: (game, xvfb, home) }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and ImageMagick"]
fn without_vulkan_it_draws_with_opengl() {
    let Opened { display, log, _kept } = open(&[("VK_ICD_FILENAMES", "none"), ("NO_COLOR", "1")]);
    display.await_board(&twin());
    assert!(std::fs::read_to_string(log).unwrap().contains("backend=gl"));
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and ImageMagick"]
fn a_chord_counts_though_its_keys_come_up_in_the_same_frame() {
    let Opened { display, _kept, .. } = open(&[]);
    let mut twin = twin();
    display.await_board(&twin);
    display.run("xdotool", "key --delay 0 alt+Left");
    twin.press("Back");
    // On this smaller board the ring of an empty camp would pass for a tile.
    display.await_points(&twin, twin.tiles().into_keys().collect());
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and ImageMagick"]
fn a_player_deploys_and_moves_and_the_computers_answer() {
    let Opened { display, log, _kept } = open(&[]);
    let mut twin = twin();
    display.await_board(&twin);
    let draws_a_frame = || {
        let logged = log.metadata().unwrap().len();
        sleep(Duration::from_secs(1));
        log.metadata().unwrap().len() > logged
    };
    assert!((0..60).any(|_| !draws_a_frame()), "a still window does not sleep");

    // An engineer brought to the front can then make a move that no other piece could.
    let is_engineer = |(_, tile): &(Point, _)| {
        matches!(tile, (_, siguo::app::art::Face::Known(siguo_rules::Rank::Engineer)))
    };
    let engineer = twin.tiles().into_iter().find(is_engineer).unwrap().0;
    for at in [engineer, point("i6")] {
        display.click(twin.place(at));
        twin.touch_point(at);
    }
    display.click(twin.find("Ready"));
    twin.press("Ready");
    let before = twin.tiles();

    display.click(twin.place(point("i6")));
    twin.touch("i6");
    assert!(twin.hinted(Hint::Step).contains(&point("g9")));
    display.click(twin.place(point("g9")));
    twin.finish_move(point("g9"));
    twin.run_until("Your move");
    twin.let_pass(Millis(3000));
    for seat in [Seat::West, Seat::North, Seat::East] {
        let has_moved = before.iter().any(|(at, tile)| tile.0 == seat && twin.tiles().get(at) != Some(tile));
        assert!(has_moved, "{seat}");
    }
    display.await_board(&twin);
    sleep(Duration::from_secs(4));
    assert!((0..10).any(|_| draws_a_frame()), "the clock does not tick");
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and ImageMagick"]
fn the_first_window_fits_a_small_screen() {
    let Opened { display, _kept, .. } = open_on("1093x614x24", &[]);
    eventually(|| {
        let geometry =
            String::from_utf8(display.run("xdotool", "search --class siguo getwindowgeometry --shell"))
                .unwrap();
        let number =
            |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse::<i32>().ok()).unwrap();
        let [x, y, width, height] = ["X=", "Y=", "WIDTH=", "HEIGHT="].map(number);
        x >= 0 && y >= 0 && x + width <= 1093 && y + height <= 614 - 40
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and ImageMagick"]
fn layouts_come_from_the_real_clipboard_and_go_to_it() {
    let Opened { display, log, _kept } = open(&[]);
    let mut twin = twin();
    display.await_board(&twin);
    let mut press = |label| {
        display.click(twin.find(label));
        twin.press(label);
        sleep(Duration::from_secs(1));
    };
    press("Edit or save in the studio");
    press("Copy text");
    let is_a_layout = |text: Vec<u8>| matches!(siguo_layouts::parse(&text).as_deref(), Ok([Ok(_)]));
    eventually(|| {
        Command::new("xclip")
            .args(["-o", "-selection", "clipboard"])
            .env("DISPLAY", &display.0)
            .output()
            .is_ok_and(|output| is_a_layout(output.stdout))
    });

    let (layout, file) = (siguo_layouts::library::all()[5].layout, log.with_file_name("copied.txt"));
    std::fs::write(&file, layout.to_string()).unwrap();
    let mut xclip = Command::new("xclip");
    let _owner = Running(
        xclip
            .args(["-quiet", "-selection", "clipboard"])
            .arg(file)
            .env("DISPLAY", &display.0)
            .stderr(Stdio::null())
            .spawn()
            .expect(NEEDS),
    );
    eventually(|| display.run("xclip", "-o -selection clipboard") == layout.to_string().as_bytes());
    display.run("xdotool", "key ctrl+v");
    let store = Store::at(log.parent().unwrap());
    eventually(|| LayoutStore::open(&store).items().iter().any(|item| item.saved.layout == layout));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and root"]
fn one_click_shows_a_qr_code_that_leads_to_the_page() {
    isolated(|| {
        let lan = "ip link add lab up type veth peer name lab2 && ip link set lab2 up && ip address add 192.168.5.1/24 dev lab";
        assert!(Command::new("sh").args(["-c", lan]).status().unwrap().success());
        let Opened { display, _kept, .. } = fitted(start("1024x640x24", &[], &[]));
        let button = Driver::new().find("With phones");
        let mut link = None;
        // The buttons move once the window has been laid out at its new size.
        let lit = Driver::new().find("Quick game").y as i32;
        let is_lit = |y: i32| {
            display.run("import", &format!("-silent -window root -crop 1x1+50+{y} -depth 8 rgb:-"))[0] > 200
        };
        eventually(|| is_lit(lit - 16) && is_lit(lit + 16));
        eventually(|| {
            display.click(button);
            let pixels = display.run("import", "-silent -window root -depth 8 gray:-");
            let mut picture =
                rqrr::PreparedImage::prepare_from_greyscale(WIDTH, 640, |x, y| pixels[y * WIDTH + x]);
            link = picture.detect_grids().iter().find_map(|grid| grid.decode().ok());
            link.is_some()
        });
        let (_, link) = link.unwrap();
        let (path, table) = link.strip_prefix("http://192.168.5.1:4747").unwrap().split_once('#').unwrap();
        let mut stream = TcpStream::connect("192.168.5.1:4747").unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: 192.168.5.1:4747\r\n\r\n").unwrap();
        let status = BufReader::new(stream).lines().next().unwrap().unwrap();
        assert_eq!((status.as_str(), table.len()), ("HTTP/1.1 200 OK", 16));
    });
}
