//! A field of an update, which tells an absent value from `null`.

use serde::{Deserialize, Deserializer};

/// Declare the field with `#[serde(default)]` and `#[schema(value_type = Option<T>)]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Patch<T> {
    /// Keeps the stored value.
    #[default]
    Absent,
    /// Clears it.
    Null,
    /// Replaces it.
    Value(T),
}

impl<T> Patch<T> {
    /// The value after the update.
    pub fn apply_to(self, stored: Option<T>) -> Option<T> {
        match self {
            Self::Absent => stored,
            Self::Null => None,
            Self::Value(value) => Some(value),
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Patch<U> {
        match self {
            Self::Absent => Patch::Absent,
            Self::Null => Patch::Null,
            Self::Value(value) => Patch::Value(convert(value)),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Patch<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        // A bare `Option` would read an absent field as `null` if `#[serde(default)]` is missing.
        #[derive(Deserialize)]
        struct Present<T>(Option<T>);

        Ok(Present::deserialize(input)?.0.map_or(Self::Null, Self::Value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn absent_keeps_null_clears_and_a_value_replaces() {
        #[derive(Deserialize)]
        struct Update {
            #[serde(default)]
            limit: Patch<i64>,
        }

        let cases = [("{}", Some(1)), (r#"{"limit": null}"#, None), (r#"{"limit": 2}"#, Some(2))];
        for (body, expected) in cases {
            let update: Update = serde_json::from_str(body).unwrap();
            assert_eq!(update.limit.apply_to(Some(1)), expected, "{body}");
        }
    }
}
