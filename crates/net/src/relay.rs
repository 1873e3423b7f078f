//! Reaching a relay: through a proxy or directly, and finding out why not.

use std::time::Duration;

use iroh::{
    Endpoint, SecretKey, Watcher,
    dns::DnsResolver,
    tls::{CaTlsConfig, default_provider},
};
use iroh_relay::client::ClientBuilder;
use siguo_session::secret;
use tokio::time::{sleep, timeout};
use url::Url;

use super::invitation::Relay;

const TIME_TO_PROBE: Duration = Duration::from_secs(8);
/// Opening a table waits for this, twice at most, if the player has a proxy that does not answer.
const TIME_TO_CHOOSE_ROUTE: Duration = Duration::from_secs(2);
/// iroh gives up its own probe of a relay after 3 s, and would wait long before the next.
const BETWEEN_PROBES: Duration = Duration::from_secs(4);

/// Left to itself, iroh asks public DNS servers when the system's fail.
pub fn resolver() -> DnsResolver {
    DnsResolver::builder().with_system_defaults().disable_fallback().build()
}

/// The system's root certificates, beside the built-in ones.
pub fn trusted_roots() -> CaTlsConfig {
    CaTlsConfig::embedded().with_extra_roots(rustls_native_certs::load_native_certs().certs)
}

/// Connects to the relay once, as nobody. The error is the innermost cause.
async fn probe(relay: &Relay, proxy: Option<Url>, patience: Duration) -> Result<(), String> {
    let tls = trusted_roots().client_config(default_provider()).map_err(|error| error.to_string())?;
    let client = ClientBuilder::new(relay.0.clone(), SecretKey::from_bytes(&secret::bytes()), resolver());
    let client = proxy.into_iter().fold(client.tls_client_config(tls), ClientBuilder::proxy_url);
    match timeout(patience, client.connect()).await {
        Ok(outcome) => outcome.map(drop).map_err(|error| root_cause(&error)),
        Err(elapsed) => Err(std::io::Error::from(elapsed).to_string()),
    }
}

pub fn root_cause(mut error: &dyn std::error::Error) -> String {
    while let Some(deeper) = error.source() {
        error = deeper;
    }
    error.to_string()
}

/// The proxy that the environment names, unless the relay answers only without it. iroh knows only HTTP proxies.
pub async fn choose_proxy(relay: &Relay) -> Option<Url> {
    let named = ["HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"].map(std::env::var);
    let mut proxies = named.iter().flatten().filter_map(|text| text.parse::<Url>().ok());
    let proxy = proxies.find(|url| ["http", "https"].contains(&url.scheme()))?;
    let is_stale = probe(relay, Some(proxy.clone()), TIME_TO_CHOOSE_ROUTE).await.is_err()
        && probe(relay, None, TIME_TO_CHOOSE_ROUTE).await.is_ok();
    (!is_stale).then_some(proxy)
}

pub fn is_reached(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(|status| status.is_connected())
}

/// Why the relay cannot be reached, or `None` if it can.
pub async fn diagnose(relay: &Relay) -> Option<String> {
    probe(relay, choose_proxy(relay).await, TIME_TO_PROBE).await.err()
}

/// Returns once the endpoint has connected to the relay, which it is made to try again and again.
pub async fn insist(endpoint: &Endpoint, relay: &Relay) {
    let again = async {
        loop {
            sleep(BETWEEN_PROBES).await;
            endpoint.insert_relay(relay.0.clone(), std::sync::Arc::new(relay.0.clone().into())).await;
        }
    };
    tokio::select! {
        () = endpoint.online() => {}
        () = again => {}
    }
}
