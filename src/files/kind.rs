//! What a file is, told by its content: real replays turn up under the wrong extension.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    QqReplay,
    QqLayout,
    LianzhongReplay,
}

impl FileKind {
    /// How many bytes from a file's start are enough to tell.
    pub const HEAD: u64 = 16;

    pub fn of(bytes: &[u8]) -> Option<Self> {
        let signatures: [(&[u8], Self); 3] = [
            (b"QQGame JQS\0", Self::QqReplay),
            (b"QQGame JQL", Self::QqLayout),
            (b"\x47\x4C\xEA\x03", Self::LianzhongReplay),
        ];
        signatures.into_iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, kind)| kind)
    }
}
