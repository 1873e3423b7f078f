//! Hosts in network namespaces that have no way out, and the programs that run on them.

use std::{
    fs,
    fs::File,
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use siguo_replays::games;
use siguo_rules::{Ending, Record};
use siguo_storage::store::Store;
use tempfile::TempDir;

use crate::support::{Running, folder_of, namespace};

const PATIENCE: Duration = Duration::from_secs(300);

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        sleep(Duration::from_millis(10));
    }
}

/// A namespace, which lasts as long as the process that holds it.
pub struct Host {
    holder: Running,
}

impl Host {
    /// With loopback only.
    pub fn new() -> Self {
        let mut command = Command::new("unshare");
        command.args(["--net", "sh", "-c", "ip link set lo up && echo up && exec cat"]);
        let mut holder = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        assert_eq!(first_line(&mut holder.0), "up", "no network namespace could be made");
        Self { holder }
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.holder.0.id().to_string()]).arg(program.as_ref());
        command
    }

    pub fn run(&self, script: &str) {
        let output = self.command("sh").args(["-ec", script]).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// A cable from this host's `near` to the other's `far`.
    pub fn wire(&self, near: &str, other: &Self, far: &str) {
        self.run(&format!(
            "ip link add name {near} up type veth peer name {far} netns {}",
            other.holder.0.id()
        ));
        other.run(&format!("ip link set dev {far} up"));
    }

    pub fn siguo(&self, home: &Home, arguments: &[&str]) -> Running {
        self.siguo_with(home, arguments, &[])
    }

    /// A proxy of the machine's own is out of reach here.
    pub fn siguo_with(&self, home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Running {
        let mut command = self.command(env!("CARGO_BIN_EXE_siguo"));
        for proxy in ["HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"] {
            command.env_remove(proxy);
        }
        command.envs(variables.iter().copied());
        command.args(["--lang", "en"]).args(arguments).env("SIGUO_HOME", home.0.path());
        let log = File::options().create(true).append(true).open(home.log_path()).unwrap();
        Running(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap())
    }

    /// With its invitation.
    pub fn serve(&self, home: &Home, options: &[&str]) -> (Running, String) {
        let mut server = self.siguo(home, &[&["serve"], options].concat());
        let invitation = first_line(&mut server.0);
        assert!(invitation.starts_with("siguo1"), "{}", home.log());
        (server, invitation)
    }

    pub fn join(&self, home: &Home, invitation: &str) -> Running {
        self.siguo(home, &["join", invitation, "--computer", "soldier"])
    }

    /// Runs a part of the test on this host.
    pub fn within<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        namespace::within(self.holder.0.id(), work)
    }

    /// A relay on plain HTTP, which runs until the runtime is dropped.
    #[cfg(feature = "relay-tests")]
    pub fn relay(&self, address: &str) -> (iroh_relay::server::Server, tokio::runtime::Runtime) {
        use iroh_relay::server::{RelayConfig, Server, ServerConfig};

        self.within(|| {
            let (mut config, runtime) = (ServerConfig::default(), tokio::runtime::Runtime::new().unwrap());
            config.relay = Some(RelayConfig::new(address.parse::<std::net::SocketAddr>().unwrap()));
            (runtime.block_on(Server::spawn(config)).unwrap(), runtime)
        })
    }
}

fn first_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line.trim().into()
}

/// One program's data, and what it wrote to standard error.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(file: &str, text: &str) -> Self {
        Self(folder_of(&[(file, text.as_bytes())]))
    }

    pub fn store(&self) -> Store {
        Store::at(self.0.path())
    }

    fn log_path(&self) -> PathBuf {
        self.0.path().join("log")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log_path()).unwrap_or_default()
    }

    fn files(&self, folder: &str) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(self.0.path().join(folder)).into_iter().flatten().flatten().map(|file| file.path())
    }

    /// A server's.
    pub fn actions(&self) -> Vec<String> {
        let text: String =
            self.files("server/tables").filter_map(|path| fs::read_to_string(path).ok()).collect();
        text.lines().filter(|line| !line.starts_with(['(', '/'])).map(String::from).collect()
    }

    /// A guest's only replay, once the guest has printed that game's result and ended well.
    pub fn outcome(&self, guest: &mut Running) -> (Record, Ending) {
        wait_until("a guest has finished", || guest.0.try_wait().unwrap().is_some());
        let mut printed = String::new();
        guest.0.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        assert!(guest.0.wait().unwrap().success(), "{}", self.log());
        let readings: Vec<_> = self.files("replays").filter_map(|path| games::read_all(&path).ok()).collect();
        let [reading] = &readings[..] else { panic!("{} replays", readings.len()) };
        assert_eq!(printed.trim(), reading.stated.unwrap().to_string());
        (reading.game.record.clone(), reading.stated.unwrap())
    }
}

/// The game of all of them, played to a result.
pub fn agreed_game(guests: &mut [(Home, Running)]) -> Record {
    let outcomes: Vec<_> = guests.iter_mut().map(|(home, guest)| home.outcome(guest)).collect();
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
    assert!(!matches!(outcomes[0].1, Ending::Void { .. }), "{:?}", outcomes[0].1);
    outcomes[0].0.clone()
}
