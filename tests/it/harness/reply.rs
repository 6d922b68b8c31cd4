//! Answers, and what tests assert of them.

use reqwest::header::HeaderMap;

use super::Value;

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null unless the text is JSON.
    pub body: Value,
}

impl Reply {
    pub(super) async fn read(response: reqwest::Response) -> reqwest::Result<Self> {
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        Ok(Self { status, headers, body: text.parse().unwrap_or_default(), text })
    }

    /// `"ok"`, or the refusal's code.
    pub fn outcome(&self) -> &str {
        if self.status < 300 { "ok" } else { self.body["code"].as_str().unwrap_or(&self.text) }
    }

    pub fn is_replay(&self) -> bool {
        self.headers.get("idempotent-replayed").is_some_and(|value| value == "true")
    }

    /// Asserts success, and returns the body.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "expected success, got {} {}", self.status, self.text);
        self.body.clone()
    }

    /// Asserts success, and returns the id of what was made.
    #[track_caller]
    pub fn id(&self) -> String {
        self.ok()["id"].text().into()
    }

    /// Asserts a refusal, and returns the problem.
    #[track_caller]
    pub fn assert_error(&self, status: u16, code: &str) -> Value {
        assert_eq!((self.status, self.outcome()), (status, code), "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        self.body.clone()
    }
}

/// Reads JSON whose shape the test takes for granted.
pub trait Json {
    fn int(&self) -> i64;
    fn text(&self) -> &str;
    fn items(&self) -> &[Value];
    /// Asserts that all of `expected` is there. Objects may have further members.
    fn assert_contains(&self, expected: Value);
}

impl Json for Value {
    #[track_caller]
    fn int(&self) -> i64 {
        let Some(number) = self.as_i64() else { panic!("{self} is not an integer") };
        number
    }

    #[track_caller]
    fn text(&self) -> &str {
        let Some(text) = self.as_str() else { panic!("{self} is not a string") };
        text
    }

    #[track_caller]
    fn items(&self) -> &[Value] {
        let Some(items) = self.as_array() else { panic!("{self} is not an array") };
        items
    }

    #[track_caller]
    fn assert_contains(&self, expected: Value) {
        assert!(contains_json(self, &expected), "expected {expected}\nwithin   {self}");
    }
}

fn contains_json(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(members)) => {
            members.iter().all(|(name, member)| contains_json(&actual[name], member))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual
                    .iter()
                    .zip(expected)
                    .all(|(actual, expected)| contains_json(actual, expected))
        }
        _ => actual == expected,
    }
}
