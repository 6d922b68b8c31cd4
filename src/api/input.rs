//! Parses a request's path, query, headers and JSON, with errors that name the cause.

use std::time::Duration;

use axum::http::{HeaderMap, Uri, header};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use smol_str::SmolStr;

use crate::deadline::{Deadline, REQUEST_TIMEOUT};
use crate::domain::ApiError;
use crate::domain::error::{INVALID, MALFORMED, NOT_FOUND, UNAUTHENTICATED};

pub const BODY_LIMIT: usize = 64 << 10;
const MAX_KEY_CHARACTERS: usize = 255;

/// A path's parameters, decoded.
#[derive(Clone)]
pub struct PathParams(Vec<(SmolStr, SmolStr)>);

impl<'a> FromIterator<(&'a str, &'a str)> for PathParams {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(decoded: I) -> Self {
        Self(decoded.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl PathParams {
    pub fn decode<'a>(raw: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Self, ApiError> {
        let decoded = raw.map(|(name, value)| {
            let value = percent_encoding::percent_decode_str(value).decode_utf8();
            let value =
                value.map_err(|_| MALFORMED.with_detail(format!("{name}: must be UTF-8")))?;
            Ok((name.into(), value.into()))
        });
        decoded.collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, value)| value.as_str())
    }

    pub fn parse<P: DeserializeOwned>(&self) -> Result<P, ApiError> {
        let pairs = || {
            let pairs = self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()));
            MapDeserializer::<_, serde::de::value::Error>::new(pairs)
        };
        P::deserialize(pairs()).or_else(|_| {
            serde_path_to_error::deserialize(pairs()).map_err(|error| {
                match error.path().to_string() {
                    // Every `id` is a UUID that the service made, so any other text names nothing.
                    field if field == "id" => NOT_FOUND.with_detail("nothing has this id"),
                    field => to_field_error(&field, error.inner()),
                }
            })
        })
    }
}

pub fn parse_query<Q: DeserializeOwned>(uri: &Uri) -> Result<Q, ApiError> {
    let pairs = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
        .map_err(|error| to_field_error(&error.path().to_string(), error.inner()))
}

/// Parses a JSON object. No body at all stands for `{}`.
pub fn parse_json<B: DeserializeOwned>(body: &[u8]) -> Result<B, ApiError> {
    let body = Some(body.trim_ascii()).filter(|body| !body.is_empty()).unwrap_or(b"{}");
    let malformed = |error| MALFORMED.with_detail(format!("the body is not JSON: {error}"));
    if let (true, Ok(parsed)) = (body.starts_with(b"{"), serde_json::from_slice(body)) {
        return Ok(parsed);
    }
    // Only an invalid body pays for locating the error.
    serde_json::from_slice::<serde::de::IgnoredAny>(body).map_err(malformed)?;
    if !body.starts_with(b"{") {
        return Err(MALFORMED.with_detail("the body must be a JSON object"));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(body))
        .map_err(|error| to_field_error(&error.path().to_string(), error.inner()))
}

/// `path` is where the parser stood, which for a missing or repeated field is its parent.
fn to_field_error(path: &str, error: &impl std::fmt::Display) -> ApiError {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let named = ["missing field `", "duplicate field `"]
        .iter()
        .find_map(|opening| message.strip_circumfix(opening, '`'));
    let field = match (path, named) {
        (".", None) => return INVALID.with_detail(message),
        (".", Some(name)) => name.to_owned(),
        (parent, Some(name)) => format!("{parent}.{name}"),
        (field, None) => field.to_owned(),
    };
    ApiError::invalid(&field, message)
}

/// A header that may come at most once.
fn get_single_header<'a>(headers: &'a HeaderMap, name: &str) -> Result<Option<&'a str>, ApiError> {
    let mut values = headers.get_all(name).iter();
    let (value, None) = (values.next(), values.next()) else {
        return Err(MALFORMED.with_detail(format!("{name}: the header is repeated")));
    };
    let text = value.map(|value| str::from_utf8(value.as_bytes())).transpose();
    text.map_err(|_| MALFORMED.with_detail(format!("{name}: must be UTF-8")))
}

pub fn parse_deadline(headers: &HeaderMap) -> Result<Deadline, ApiError> {
    let Some(text) = get_single_header(headers, "request-timeout")? else {
        return Ok(Deadline::after(REQUEST_TIMEOUT));
    };
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    let seconds = seconds
        .ok_or_else(|| MALFORMED.with_detail("request-timeout: must be seconds, above 0"))?;
    Ok(Deadline::after(Duration::from_secs_f64(seconds.min(REQUEST_TIMEOUT.as_secs_f64()))))
}

pub fn parse_bearer(headers: &HeaderMap) -> Result<&str, ApiError> {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    match value.and_then(|value| value.split_once(' ')) {
        Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => Ok(secret.trim()),
        _ => Err(UNAUTHENTICATED.with_detail("send the header Authorization: Bearer KEY")),
    }
}

/// The key, bare or as a quoted string. An empty one counts as none.
pub fn parse_idempotency_key(headers: &HeaderMap) -> Result<Option<String>, ApiError> {
    let Some(text) = get_single_header(headers, "idempotency-key")? else { return Ok(None) };
    // The escapes of a quoted header string are a subset of JSON's.
    let quoted = text.starts_with('"').then(|| serde_json::from_str(text).ok()).flatten();
    validate_key(quoted.unwrap_or_else(|| text.to_owned()))
}

pub fn validate_key(key: String) -> Result<Option<String>, ApiError> {
    if key.chars().count() > MAX_KEY_CHARACTERS {
        let detail = format!("idempotency-key: must have at most {MAX_KEY_CHARACTERS} characters");
        return Err(MALFORMED.with_detail(detail));
    }
    Ok(Some(key).filter(|key| !key.is_empty()))
}
