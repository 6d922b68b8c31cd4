//! Builds the console's URLs and redirects.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Makes any text safe as one segment of a path, or as a value in a query or a cookie.
pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// A path with a query, from which empty values are left out.
pub fn url(path: &str, query: &[(&str, &str)]) -> String {
    let given = query.iter().filter(|(_, value)| !value.is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    if query.is_empty() { path.into() } else { format!("{path}?{query}") }
}

/// Only an address within the console is followed.
pub fn to_console_location(address: &str) -> HeaderValue {
    let is_ours = address.starts_with("/console") && address.is_ascii();
    let ours = HeaderValue::from_str(address).ok().filter(|_| is_ours);
    ours.unwrap_or(HeaderValue::from_static("/console"))
}

pub fn redirect(address: &str) -> Response {
    (StatusCode::SEE_OTHER, [(header::LOCATION, to_console_location(address))]).into_response()
}
