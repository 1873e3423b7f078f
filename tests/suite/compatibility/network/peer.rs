//! A released program's end of a connection: iroh, the ALPN, the greeting and frames.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use iroh::{
    Endpoint, EndpointAddr, RelayMode, SecretKey,
    endpoint::{Connection, RecvStream, SendStream, presets},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::{io::AsyncReadExt, runtime::Runtime};

use super::messages::frame;
use crate::compatibility::sample;

const ALPN: &[u8] = b"siguo";
const GREETING: [u8; 7] = *b"siguo\x01\x00";
/// Only a test that fails waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The key and address of the server in the released data folder.
fn server_identity() -> (SecretKey, SocketAddr) {
    #[derive(Deserialize)]
    struct Identity {
        key: [u8; 32],
        port: u16,
    }
    let text = fs::read_to_string(sample("data-1/server/identity.ron")).unwrap();
    let Identity { key, port } = ron::from_str(&text).unwrap();
    (SecretKey::from_bytes(&key), (Ipv4Addr::LOCALHOST, port).into())
}

#[derive(Clone)]
pub struct Socket {
    endpoint: Endpoint,
    runtime: Arc<Runtime>,
}

impl Socket {
    fn bind(key: SecretKey, address: SocketAddr) -> Self {
        let runtime = Arc::new(Runtime::new().unwrap());
        let builder =
            Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled).clear_ip_transports();
        let builder = builder.secret_key(key).alpns(vec![ALPN.to_vec()]).bind_addr(address).unwrap();
        Self { endpoint: runtime.block_on(builder.bind()).unwrap(), runtime }
    }

    pub fn of_server() -> Self {
        let (key, address) = server_identity();
        Self::bind(key, address)
    }

    fn wait<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime
            .block_on(async { tokio::time::timeout(TIMEOUT, future).await })
            .expect("the peer is silent")
    }

    /// A later client may try another ALPN first, which is refused.
    pub fn accept(&self) -> Stream {
        let connection = loop {
            if let Ok(connection) = self.wait(async { self.endpoint.accept().await.unwrap().await }) {
                break connection;
            }
        };
        let (writer, reader) = self.wait(connection.accept_bi()).unwrap();
        Stream { writer, reader, connection, socket: self.clone() }.greeted()
    }
}

pub struct Stream {
    writer: SendStream,
    reader: RecvStream,
    connection: Connection,
    socket: Socket,
}

impl Stream {
    pub fn to_server() -> Self {
        let (key, address) = server_identity();
        let socket = Socket::bind(SecretKey::generate(), (Ipv4Addr::LOCALHOST, 0).into());
        let server = EndpointAddr::new(key.public()).with_ip_addr(address);
        let connection = socket.wait(socket.endpoint.connect(server, ALPN)).unwrap();
        let (writer, reader) = socket.wait(connection.open_bi()).unwrap();
        Self { writer, reader, connection, socket }.greeted()
    }

    fn greeted(mut self) -> Self {
        self.write(&GREETING);
        assert_eq!(self.read(GREETING.len()), GREETING);
        self
    }

    fn write(&mut self, bytes: &[u8]) {
        self.socket.wait(self.writer.write_all(bytes)).unwrap();
    }

    fn read(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.socket.wait(self.reader.read_exact(&mut bytes)).unwrap();
        bytes
    }

    pub fn send(&mut self, message: &impl Serialize) {
        self.write(&frame(message));
    }

    /// With the frame that it came in.
    pub fn receive<T: DeserializeOwned>(&mut self) -> (T, Vec<u8>) {
        let length = self.socket.wait(self.reader.read_u32_le()).unwrap();
        let body = self.read(length as usize);
        let message = postcard::from_bytes(&body).expect("a released program could not read this");
        (message, [&length.to_le_bytes()[..], &body].concat())
    }

    pub fn close(self) {
        self.connection.close(0_u32.into(), b"");
    }
}
