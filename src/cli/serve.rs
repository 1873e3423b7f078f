//! `siguo serve`.

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, SocketAddr},
    process::ExitCode,
    sync::Arc,
};

use tracing_subscriber::EnvFilter;

use super::output::{escape_controls, warn};
use crate::{
    files::{plain_text, profile::NAME_LIMIT, store::Store},
    host::{
        SystemClock,
        hall::{HallKind, Reach, Server, ServerPlan},
    },
    language::{Describe, Language},
    net::{Relay, discovery::Announcement},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The address and UDP port to listen on; without a port, that of the last run
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0", value_parser = socket)]
    listen: SocketAddr,
    /// The address to put in the invitation, if others know this machine by one that it does not have
    #[arg(long, value_name = "ADDR")]
    public_address: Option<SocketAddr>,
    /// A relay through which to be reached from behind a router
    #[arg(long, value_name = "URL")]
    relay: Option<Relay>,
    /// What players on the LAN see it as
    #[arg(long, default_value = "Siguo")]
    name: String,
    /// Do not announce it on the LAN
    #[arg(long)]
    unlisted: bool,
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_ascii_lowercase().replace("localhost", "127.0.0.1");
    let text = if text.starts_with(':') && !text.starts_with("::") { format!("0.0.0.0{text}") } else { text };
    let without_port = || text.parse::<IpAddr>().map(|ip| (ip, 0).into());
    text.parse().or_else(|_| without_port()).map_err(|_| "an address such as 0.0.0.0:4747 is needed")
}

pub fn run(
    Arguments { listen, public_address, relay, name, unlisted }: Arguments,
    language: Language,
) -> ExitCode {
    let filter = EnvFilter::try_from_env("SIGUO_LOG").unwrap_or_else(|_| EnvFilter::new("error,siguo=info"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_target(false);
    log.with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).init();
    let folder = Store::of_user().path("server");
    let plan =
        ServerPlan { folder, kind: HallKind::Server, reach: Reach::Anyone(relay), listen, public_address };
    let server = match Server::start(&plan, Arc::new(SystemClock::default())) {
        Ok(server) => server,
        Err(fault) => {
            warn(&escape_controls(&fault.describe(language)));
            return ExitCode::FAILURE;
        }
    };
    let is_announced = !unlisted && !listen.ip().is_loopback();
    let _announcement =
        is_announced.then(|| Announcement::new(&server.invitation, &plain_text(&name, NAME_LIMIT)));
    server.runtime.block_on(async {
        let stopped = stop_signal();
        // The server is of use even if nobody reads this.
        let _ = writeln!(io::stdout(), "{}", server.invitation);
        stopped.await;
    });
    tracing::info!(tables = server.hall.tables(), "stopping; the tables are kept for the next start");
    ExitCode::SUCCESS
}

/// It listens from the call on, and not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> impl Future<Output = ()> {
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
async fn stop_signal() {
    let _ = tokio::signal::ctrl_c().await;
}
