//! The words by which users name things.

/// Why a text names no value. It says what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub String);

/// Stores a type as the text of its `Display` and `FromStr`. With `by name`, it also writes those
/// two from the type's `ALL` and `name`.
#[macro_export]
#[doc(hidden)]
macro_rules! spelled {
    ($type:ty, by name) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        /// Reads the name, in either case.
        impl std::str::FromStr for $type {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let all = Self::ALL.iter().copied();
                let found = all.clone().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
                found.ok_or_else(|| {
                    let names = all.map(Self::name).collect::<Vec<_>>().join(", ");
                    $crate::ParseError(format!("{text:?} is unknown; use one of {names}"))
                })
            }
        }

        $crate::spelled!($type);
    };
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text: String = serde::Deserialize::deserialize(from)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
