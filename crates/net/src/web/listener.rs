//! Takes connections, within their limits, and speaks HTTP or HTTPS on them.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use siguo_session::limits;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
    time::{sleep, timeout},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        ServerConfig,
        crypto::ring,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    },
};

use super::{Certificate, WebError, routes, routes::Site};
use crate::admission::{Admission, Counts};

/// For a connection that has not become a WebSocket.
const TIME_TO_LOAD: Duration = Duration::from_secs(60);
/// After a failure to accept, as when the process has no more files to open.
const TIME_TO_RECOVER: Duration = Duration::from_millis(200);
const REQUEST_BYTES: usize = 16 << 10;

pub fn tls(Certificate { chain, key }: &Certificate) -> Result<TlsAcceptor, WebError> {
    let bad_chain = |cause: &dyn ToString| WebError::Certificate(chain.clone(), cause.to_string());
    let bad_key = |cause: &dyn ToString| WebError::Certificate(key.clone(), cause.to_string());
    // An empty chain would be taken for a fault of the key.
    CertificateDer::from_pem_file(chain).map_err(|error| bad_chain(&error))?;
    let certificates = CertificateDer::pem_file_iter(chain).and_then(Iterator::collect);
    let certificates = certificates.map_err(|error| bad_chain(&error))?;
    let private_key = PrivateKeyDer::from_pem_file(key).map_err(|error| bad_key(&error))?;
    #[expect(deprecated, reason = "the other provider would put a second library of ciphers in the program")]
    let versions = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions();
    let config =
        versions.and_then(|config| config.with_no_client_auth().with_single_cert(certificates, private_key));
    config.map(|config| TlsAcceptor::from(Arc::new(config))).map_err(|error| bad_key(&error))
}

pub async fn accept(listener: TcpListener, tls: Option<TlsAcceptor>, site: Arc<Site>) {
    let router = routes::router(site.clone());
    // Apart from the players' own count, since a browser opens several connections to load a page.
    let loading = Counts::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(TIME_TO_RECOVER).await;
            continue;
        };
        let peer = peer.ip().to_canonical();
        let limited = Some(peer).filter(|&peer| !site.guard.is_proxy(peer));
        let Some(admission) = Admission::new(&loading, limited) else { continue };
        let _ = stream.set_nodelay(true);
        let (tls, router) = (tls.clone(), router.clone());
        tokio::spawn(timeout(TIME_TO_LOAD, async move {
            match tls {
                None => speak_http(stream, router, peer).await,
                Some(tls)
                    if let Ok(Ok(stream)) = timeout(limits::TIME_TO_GREET, tls.accept(stream)).await =>
                {
                    speak_http(stream, router, peer).await;
                }
                Some(_) => {}
            }
            drop(admission);
        }));
    }
}

/// Returns once the connection has closed, or has become a WebSocket.
async fn speak_http(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    peer: IpAddr,
) {
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::TIME_TO_GREET)
        .max_buf_size(REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.layer(Extension(peer))))
        .with_upgrades()
        .await;
}
