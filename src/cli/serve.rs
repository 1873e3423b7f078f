//! `siguo serve`.

use std::{
    io,
    io::{IsTerminal, Write},
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use qrcode::{QrCode, render::unicode::Dense1x2};
use siguo_language::{Describe, Language, tr};
use siguo_net::{Certificate, Reach, Relay, Server, ServerConfig, WebConfig};
use siguo_protocol::limits;
use siguo_session::{RoomKind, SystemClock};
use siguo_storage::{plain_text, store::Store};
use tracing_subscriber::EnvFilter;
use url::Url;

use super::output::{escape_controls, warn};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0", value_parser = socket)]
    listen: SocketAddr,
    #[arg(long, value_name = "ADDR")]
    public_address: Option<SocketAddr>,
    #[arg(long, value_name = "URL")]
    relay: Option<Relay>,
    #[arg(long, default_value = "Siguo")]
    name: String,
    #[arg(long)]
    unlisted: bool,
    #[arg(long, value_name = "ADDR", value_parser = socket)]
    web: Option<SocketAddr>,
    #[arg(long, value_name = "URL", requires = "web", value_parser = https_url)]
    web_url: Option<Url>,
    #[arg(long, value_name = "FILE", requires_all = ["web", "web_key"])]
    web_cert: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "web_cert")]
    web_key: Option<PathBuf>,
}

fn https_url(text: &str) -> Result<Url, &'static str> {
    let is_plain = |url: &Url| url.scheme() == "https" && url.query().is_none() && url.fragment().is_none();
    text.trim().parse().ok().filter(is_plain).ok_or("an address such as https://club.example is needed")
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_ascii_lowercase().replace("localhost", "127.0.0.1");
    let text = if text.starts_with(':') && !text.starts_with("::") { format!("0.0.0.0{text}") } else { text };
    let without_port = || text.parse::<IpAddr>().map(|ip| (ip, 0).into());
    text.parse().or_else(|_| without_port()).map_err(|_| "an address such as 0.0.0.0:4747 is needed")
}

pub fn run(arguments: Arguments, language: Language) -> ExitCode {
    let Arguments { listen, public_address, relay, name, unlisted, web, web_url, web_cert, web_key } =
        arguments;
    let certificate = web_cert.zip(web_key).map(|(chain, key)| Certificate { chain, key });
    let filter = EnvFilter::try_from_env("SIGUO_LOG").unwrap_or_else(|_| EnvFilter::new("error,siguo=info"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_target(false);
    log.with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).init();
    let folder = Store::of_user().path("server");
    let config = ServerConfig {
        name: plain_text(&name, limits::CLUB_NAME),
        listen,
        public_address,
        web: web.map(|listen| WebConfig { listen, url: web_url, certificate }),
        ..ServerConfig::new(folder, RoomKind::Server, Reach::Anyone(relay))
    };
    let server = match Server::start(&config, Arc::new(SystemClock::default())) {
        Ok(server) => server,
        Err(error) => {
            warn(&escape_controls(&error.describe(language)));
            return ExitCode::FAILURE;
        }
    };
    if !unlisted && !listen.ip().is_loopback() {
        server.announce(plain_text(&name, limits::NAME), None);
    }
    if !server.has_lan_address() && listen.ip().is_unspecified() {
        warn(&tr!(language, "net-no-address"));
    }
    server.runtime.block_on(async {
        let stopped = stop_signal();
        let mut is_first = true;
        server.watch(move |invitation| match std::mem::take(&mut is_first) {
            // The server is of use even if nobody reads this.
            true => writeln!(io::stdout(), "{invitation}").unwrap_or_default(),
            false => tracing::info!(%invitation, "the invitation has changed"),
        });
        if let Some(link) = server.link(None) {
            writeln!(io::stdout(), "{link}").unwrap_or_default();
            show_qr_code(&link);
        }
        stopped.await;
    });
    tracing::info!(
        tables = server.registry.tables(),
        "stopping; each table is kept as its players last saw it"
    );
    ExitCode::SUCCESS
}

/// Only where a person can point a camera at it.
fn show_qr_code(link: &str) {
    if let Some(code) = QrCode::new(link).ok().filter(|_| io::stderr().is_terminal()) {
        let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        writeln!(io::stderr(), "{picture}").unwrap_or_default();
    }
}

/// It listens from the call on, and not only once it is awaited.
#[cfg(unix)]
pub fn stop_signal() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};

    let [mut terminate, mut interrupt] = [SignalKind::terminate(), SignalKind::interrupt()]
        .map(|kind| signal(kind).expect("these signals can be caught"));
    async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
pub async fn stop_signal() {
    let _ = tokio::signal::ctrl_c().await;
}
