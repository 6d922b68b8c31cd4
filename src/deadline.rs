//! One moment, on the monotonic clock, by which a piece of work must end.

use std::time::{Duration, SystemTime};

use tokio::time::Instant;

use crate::domain::values::Timestamp;

/// The longest that any request waits.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deadline(Instant);

#[derive(Debug, thiserror::Error)]
#[error("the deadline passed")]
pub struct DeadlineExceeded;

impl Deadline {
    pub fn after(time: Duration) -> Self {
        Self(Instant::now() + time)
    }

    pub fn remaining(self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }

    pub fn has_passed(self) -> bool {
        self.0 <= Instant::now()
    }

    /// The deadline of one call: its own timeout, or what is left if that is less.
    pub fn within(self, timeout: Duration) -> Self {
        self.min(Self::after(timeout))
    }

    pub fn extended(self, grace: Duration) -> Self {
        Self(self.0 + grace)
    }

    pub async fn limit<T>(self, work: impl Future<Output = T>) -> Result<T, DeadlineExceeded> {
        tokio::time::timeout_at(self.0, work).await.map_err(|_| DeadlineExceeded)
    }
}

/// This machine's time. No rule uses it: they go by the database's.
pub fn wall_clock() -> Timestamp {
    Timestamp::from_micros(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64)
}
