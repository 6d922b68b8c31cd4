//! Why a request was not carried out, as an RFC 9457 problem.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

/// A stable reason that programs can branch on. Each feature declares its own with [`codes!`].
#[derive(Debug, PartialEq, Eq)]
pub struct Code {
    pub status: u16,
    pub name: &'static str,
    pub title: &'static str,
}

macro_rules! codes {
    ($($constant:ident = $status:literal $name:literal $title:literal;)*) => {$(
        #[doc = $title]
        pub const $constant: &$crate::domain::Code =
            &$crate::domain::Code { status: $status, name: $name, title: $title };
    )*};
}
pub(crate) use codes;

codes! {
    MALFORMED = 400 "malformed_request" "The request cannot be read";
    UNAUTHENTICATED = 401 "unauthenticated" "The credentials are missing, unknown or revoked";
    FORBIDDEN = 403 "forbidden" "The caller may not do this";
    NOT_FOUND = 404 "not_found" "There is no such thing";
    METHOD_NOT_ALLOWED = 405 "method_not_allowed" "The path does not take this method";
    TOO_LARGE = 413 "request_too_large" "The body is too large";
    INVALID = 422 "invalid_value" "A field is unknown, repeated, missing or out of range";
    CLOCK_BACKWARDS = 409 "clock_backwards" "A test clock only moves forward";
    TOO_MANY_ATTEMPTS = 429 "too_many_attempts" "There were too many attempts; wait and try again";
    INTERNAL = 500 "internal_error" "The service failed, and this attempt did nothing";
    OVERLOADED = 503 "overloaded" "Too much work is waiting, and this attempt did nothing";
    DATABASE_UNAVAILABLE = 503 "database_unavailable" "The database is unavailable, and this attempt did nothing";
    DEADLINE_EXCEEDED = 503 "deadline_exceeded" "Time ran out, and this attempt did nothing";
    OUTCOME_UNKNOWN = 503 "outcome_unknown" "The commit was not confirmed; retry with the same key";
}

impl Code {
    pub fn with_detail(&'static self, detail: impl Into<String>) -> ApiError {
        ApiError { code: self, detail: detail.into(), extensions: Map::new() }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {detail}", code.name)]
pub struct ApiError {
    pub code: &'static Code,
    pub detail: String,
    pub extensions: Map<String, Value>,
}

impl ApiError {
    pub fn not_found(resource: &str) -> Self {
        NOT_FOUND.with_detail(format!("no such {resource}"))
    }

    pub fn invalid(field: &str, message: impl std::fmt::Display) -> Self {
        INVALID.with_detail(format!("{field}: {message}")).with("field", field)
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.extensions.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    pub fn problem(&self) -> Problem<'_> {
        Problem {
            r#type: format!("urn:spendonce:problem:{}", self.code.name),
            title: self.code.title,
            status: self.code.status,
            code: self.code.name,
            detail: &self.detail,
            extensions: &self.extensions,
        }
    }
}

impl From<&'static Code> for ApiError {
    fn from(code: &'static Code) -> Self {
        code.with_detail(code.title)
    }
}

/// An error. Further members give the figures that matter, such as `available` or `field`.
#[derive(Serialize, ToSchema)]
pub struct Problem<'a> {
    #[schema(example = "urn:spendonce:problem:insufficient_funds")]
    r#type: String,
    #[schema(example = "The wallet cannot cover the amount")]
    title: &'a str,
    #[schema(example = 402)]
    status: u16,
    /// Stable: branch on this.
    #[schema(example = "insufficient_funds")]
    code: &'a str,
    #[schema(example = "30 credits are needed and 20 credits can be used")]
    detail: &'a str,
    #[serde(flatten)]
    #[schema(ignore)]
    extensions: &'a Map<String, Value>,
}
