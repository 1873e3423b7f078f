//! The one word that stands for an enum's variant in files, flags and the engine protocol.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown word {0:?}")]
pub struct UnknownWord(pub String);

/// Gives an enum `ALL`, `word`, `Display` and `FromStr`. List the variants in the order of their declaration.
#[macro_export]
macro_rules! enum_words {
    ($kind:ty: $($variant:ident = $word:literal),+) => {
        impl $kind {
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];

            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::UnknownWord;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.into_iter().find(|value| value.word().eq_ignore_ascii_case(text));
                found.ok_or_else(|| $crate::UnknownWord(text.into()))
            }
        }
    };
}
