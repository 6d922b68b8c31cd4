//! Parsing that every provider's module shares.

use axum::http::HeaderMap;
use serde::Deserialize;

use crate::domain::ApiError;
use crate::domain::payments::BAD_SIGNATURE;
use crate::domain::payments::delivery::{Event, NormalizedEvent};
use crate::domain::values::Name;

/// What a delivery's headers claim.
pub struct SignatureHeaders<'a> {
    /// Is signed before the timestamp, where the provider sends one.
    pub id: Option<&'a str>,
    pub timestamp: &'a str,
    pub signatures: Vec<Vec<u8>>,
}

pub fn get_header<'a>(headers: &'a HeaderMap, name: &str) -> Result<&'a str, ApiError> {
    let value = headers.get(name).and_then(|value| value.to_str().ok());
    value.ok_or_else(|| BAD_SIGNATURE.with_detail(format!("the header {name} is missing")))
}

/// Reads the fields that `T` names and skips the rest. The error names the field at fault and
/// quotes no value, since it is stored unencrypted.
pub fn parse<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, String> {
    let input = &mut serde_json::Deserializer::from_slice(json);
    serde_path_to_error::deserialize(input).map_err(|error| {
        let message = error.inner().to_string();
        match message.split_once(" at line ") {
            _ if !error.inner().is_data() => "the body is not JSON".into(),
            Some((missing, _)) if missing.starts_with("missing field") => missing.into(),
            _ => format!("the value of `{}` is of the wrong type or out of range", error.path()),
        }
    })
}

pub fn build_unreadable_event(id: Option<Name>, reason: String) -> Event {
    Event { id, kind: None, account: None, normalized: NormalizedEvent::Unreadable(reason) }
}
