//! A stream as messages: a greeting that never changes, and then a line of JSON for each.

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use siguo_protocol::{DecodeError, VERSION};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

const MAGIC: &[u8; 5] = b"siguo";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameError {
    Lost,
    /// Or too long.
    Malformed,
    UnknownRules,
    /// The other side's.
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
    (siguo_protocol::encode(message) + "\n").into_bytes()
}

pub async fn write(writer: &mut (impl AsyncWrite + Unpin), message: &impl Serialize) -> io::Result<()> {
    writer.write_all(&encode(message)).await
}

/// No more than `limit` bytes are read. Half of a line is lost if this is cancelled.
pub async fn read<T: DeserializeOwned>(
    reader: &mut (impl AsyncBufRead + Unpin),
    limit: usize,
) -> Result<T, FrameError> {
    let mut line = Vec::new();
    reader.take(limit as u64).read_until(b'\n', &mut line).await?;
    if !line.ends_with(b"\n") {
        return Err(if line.len() == limit { FrameError::Malformed } else { FrameError::Lost });
    }
    decode(&line)
}

pub fn decode<T: DeserializeOwned>(line: &[u8]) -> Result<T, FrameError> {
    siguo_protocol::decode(line).map_err(|error| match error {
        DecodeError::Malformed => FrameError::Malformed,
        DecodeError::UnknownRules => FrameError::UnknownRules,
    })
}
