//! A stream as messages: a greeting that never changes, then frames that start with their length.

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use super::VERSION;

const MAGIC: &[u8; 5] = b"siguo";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameFault {
    Lost,
    /// Too long as well.
    Malformed,
    /// The other side's.
    Version(u16),
}

impl From<io::Error> for FrameFault {
    fn from(_: io::Error) -> Self {
        Self::Lost
    }
}

/// Each side tells its version before it reads the other's, so both learn of a difference.
pub async fn greet(
    reader: &mut (impl AsyncRead + Unpin),
    writer: &mut (impl AsyncWrite + Unpin),
) -> Result<(), FrameFault> {
    writer.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat()).await?;
    let mut magic = [0; MAGIC.len()];
    reader.read_exact(&mut magic).await?;
    match reader.read_u16_le().await? {
        _ if magic != *MAGIC => Err(FrameFault::Malformed),
        VERSION => Ok(()),
        other => Err(FrameFault::Version(other)),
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
) -> Result<T, FrameFault> {
    let length = reader.read_u32_le().await? as usize;
    if length > limit {
        return Err(FrameFault::Malformed);
    }
    let mut body = vec![0; length];
    reader.read_exact(&mut body).await?;
    postcard::from_bytes(&body).map_err(|_| FrameFault::Malformed)
}
