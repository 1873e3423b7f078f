//! A client's connection, of either kind.

use futures_util::{SinkExt, StreamExt};
use siguo_language::Language;
use siguo_net::{
    Invitation, endpoint,
    endpoint::{Endpoint, RecvStream, SendStream},
    frame,
};
use siguo_protocol::{Request, ServerMessage, encode};
use siguo_session::limits;
use tokio::{io::BufReader, net::TcpStream};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};
use url::Url;

#[derive(Clone)]
pub enum Way {
    Quic(Endpoint, Invitation),
    Web(Url),
}

pub enum Peer {
    Quic(SendStream, BufReader<RecvStream>),
    Web(Box<WebSocketStream<TcpStream>>),
}

impl Peer {
    /// Over a WebSocket it has its games narrated, as a phone does.
    pub async fn connect(way: Way) -> Option<Self> {
        match way {
            Way::Quic(socket, invitation) => {
                let connection = endpoint::connect(&socket, &invitation).await?;
                let (mut writer, reader) = connection.open_bi().await.ok()?;
                let mut reader = BufReader::new(reader);
                frame::greet(&mut reader, &mut writer).await.ok()?;
                Some(Self::Quic(writer, reader))
            }
            Way::Web(link) => {
                let stream = TcpStream::connect(link.authority()).await.ok()?;
                stream.set_nodelay(true).ok()?;
                let address = format!("ws://{}{}socket", link.authority(), link.path());
                let mut peer = Self::Web(Box::new(client_async(address, stream).await.ok()?.0));
                peer.send(&Request::Narrate { language: Language::Zh }).await?;
                Some(peer)
            }
        }
    }

    pub async fn send(&mut self, request: &Request) -> Option<()> {
        match self {
            Self::Quic(writer, _) => frame::write(writer, request).await.ok(),
            Self::Web(socket) => socket.send(encode(request).into()).await.ok(),
        }
    }

    pub async fn next(&mut self) -> Option<ServerMessage> {
        match self {
            Self::Quic(_, reader) => frame::read(reader, limits::LINE_TO_CLIENT).await.ok(),
            Self::Web(socket) => loop {
                if let Message::Text(text) = socket.next().await?.ok()? {
                    break frame::decode(text.as_bytes()).ok();
                }
            },
        }
    }
}
