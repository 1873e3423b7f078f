//! The line that ends each file that we write, by which a changed byte is both found and put back.
//!
//! The sum is a polynomial hash. Changing the `n`th byte from the end by `d` changes the sum by
//! `d × BASE^n`, so dividing the difference by `BASE` until it is as small as a byte gives both `n` and `d`.
//! A CRC would only find the change.

/// It is a comment in RON.
pub const MARK: &str = "// Delete this line if you edit the file. Checksum: ";
const DIGITS: usize = 16;
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
/// `BASE × INVERSE` wraps round to 1.
const INVERSE: u64 = 0xF1DE_83E1_9937_733D;

/// Of all the bytes so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Checksum(u64);

pub enum Verdict {
    /// Or it has no checksum: it is an earlier version's, or its editor has deleted the line.
    Sound,
    /// One byte had changed, in this line. These are the bytes as we wrote them.
    Mended { bytes: Vec<u8>, line: usize },
    /// More than one byte has changed.
    Differs,
}

impl Checksum {
    fn add(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |sum, &byte| sum.wrapping_add(byte.into()).wrapping_mul(BASE)))
    }

    /// Ends some lines with the sum of them and of all before.
    pub fn stamp(&mut self, lines: String) -> String {
        let stamped = format!("{lines}{MARK}{:0DIGITS$x}\n", self.add(lines.as_bytes()).0);
        *self = self.add(stamped.as_bytes());
        stamped
    }
}

/// Checks the bytes before the last checksum.
pub fn verify(bytes: &[u8]) -> Verdict {
    let is_stamp = |window: &[u8]| window.starts_with(MARK.as_bytes());
    let Some(end) = bytes.windows(MARK.len() + DIGITS).rposition(is_stamp) else { return Verdict::Sound };
    let digits = String::from_utf8_lossy(&bytes[end + MARK.len()..][..DIGITS]);
    let Ok(stated) = u64::from_str_radix(&digits, 16) else { return Verdict::Differs };
    let is_stated = |bytes: &[u8]| Checksum::default().add(bytes).0 == stated;
    let mut difference = stated.wrapping_sub(Checksum::default().add(&bytes[..end]).0);
    // An editor or a mail program may have added a byte order mark, or changed the line ends.
    if difference == 0
        || is_stated(encoding_rs::UTF_8.decode(&bytes[..end]).0.replace("\r\n", "\n").as_bytes())
    {
        return Verdict::Sound;
    }
    for at in (0..end).rev() {
        difference = difference.wrapping_mul(INVERSE);
        if let Ok(byte) = u8::try_from(difference.wrapping_add(bytes[at].into())) {
            let mut bytes = bytes.to_vec();
            bytes[at] = byte;
            let line = bytes[..at].iter().filter(|&&byte| byte == b'\n').count() + 1;
            return Verdict::Mended { bytes, line };
        }
    }
    Verdict::Differs
}
