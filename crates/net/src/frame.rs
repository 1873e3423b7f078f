//! A stream as messages: a greeting that never changes, then frames that start with their length.

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

/// Siguo 0.1.0 refuses any other, so later messages are negotiated when the connection is made.
pub const VERSION: u16 = 1;
const MAGIC: &[u8; 5] = b"siguo";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    #[error("the connection is lost")]
    Lost,
    #[error("a frame is malformed or too long")]
    Malformed,
    #[error("the other side has version {0}")]
    Version(u16),
}

impl From<io::Error> for FrameError {
    fn from(_: io::Error) -> Self {
        Self::Lost
    }
}

/// Each side tells its version before it reads the other's, so both learn of a difference.
pub async fn greet(
    reader: &mut (impl AsyncRead + Unpin),
    writer: &mut (impl AsyncWrite + Unpin),
) -> Result<(), FrameError> {
    writer.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat()).await?;
    let mut magic = [0; MAGIC.len()];
    reader.read_exact(&mut magic).await?;
    match reader.read_u16_le().await? {
        _ if magic != *MAGIC => Err(FrameError::Malformed),
        VERSION => Ok(()),
        other => Err(FrameError::Version(other)),
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_stdvec(message).expect("messages are plain data");
    [&(body.len() as u32).to_le_bytes()[..], &body].concat()
}

pub async fn write(writer: &mut (impl AsyncWrite + Unpin), message: &impl Serialize) -> io::Result<()> {
    writer.write_all(&encode(message)).await
}

/// A frame past `limit` is refused by its length alone. Half of a frame is lost if this is cancelled.
pub async fn read<T: DeserializeOwned>(
    reader: &mut (impl AsyncRead + Unpin),
    limit: usize,
) -> Result<T, FrameError> {
    let length = reader.read_u32_le().await? as usize;
    if length > limit {
        return Err(FrameError::Malformed);
    }
    let mut body = vec![0; length];
    reader.read_exact(&mut body).await?;
    postcard::from_bytes(&body).map_err(|_| FrameError::Malformed)
}
