//! A commit batch's events, as one line of JSON each. They are stored together, in one row.

use serde::Serialize;

use crate::domain::ids::CustomerId;
use crate::domain::values::Timestamp;

#[derive(Default)]
pub struct Events {
    lines: Vec<u8>,
    count: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Savepoint {
    bytes: usize,
    count: i32,
}

#[derive(Serialize)]
struct Line<'a, T> {
    r#type: &'a str,
    customer: Option<CustomerId>,
    at: Timestamp,
    data: &'a T,
}

impl Events {
    pub fn count(&self) -> i32 {
        self.count
    }

    pub fn lines(&self) -> &str {
        str::from_utf8(&self.lines).expect("JSON is UTF-8")
    }

    pub(super) fn push<T: Serialize>(
        &mut self,
        kind: &str,
        customer: Option<CustomerId>,
        at: Timestamp,
        data: &T,
    ) {
        serde_json::to_writer(&mut self.lines, &Line { r#type: kind, customer, at, data })
            .expect("event data is plain JSON");
        self.lines.push(b'\n');
        self.count += 1;
    }

    pub(super) fn create_savepoint(&self) -> Savepoint {
        Savepoint { bytes: self.lines.len(), count: self.count }
    }

    pub(super) fn rollback_to(&mut self, savepoint: Savepoint) {
        self.lines.truncate(savepoint.bytes);
        self.count = savepoint.count;
    }
}
