//! The words by which settings and results are read and written.

/// A word that names nothing of the kind expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {word:?}: expected {expected}")]
pub struct UnknownName {
    kind: &'static str,
    word: String,
    expected: String,
}

pub(crate) fn look_up<T: Copy>(
    kind: &'static str,
    word: &str,
    names: &[(T, &str)],
) -> Result<T, UnknownName> {
    let found = names.iter().find(|(_, name)| name.eq_ignore_ascii_case(word.trim()));
    found.map(|&(value, _)| value).ok_or_else(|| UnknownName {
        kind,
        word: excerpt(word),
        expected: names.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", "),
    })
}

/// The start of some input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

/// Gives an enum `all`, `Display` and a `FromStr` that ignores case, from one list of words.
/// `Display` matches on that list, so a variant that is left out of it does not compile.
macro_rules! named {
    ($type:ty, $kind:literal, $($variant:ident = $name:literal),+ $(,)?) => {
        impl $type {
            #[doc = concat!("Every ", $kind, ".")]
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $name),+ })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::name::look_up($kind, word, &[$((Self::$variant, $name)),+])
            }
        }
    };
}

/// Serialises a type as the text of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use {named, serde_as_text};
