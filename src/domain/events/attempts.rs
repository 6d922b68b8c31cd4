//! What follows from an attempt to deliver an event.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::values::{Timestamp, string_enum};

const MINUTE: u64 = 60;
const HOUR: u64 = 3600;
/// The Standard Webhooks schedule: the seconds to wait after each failure.
const RETRY_DELAYS: [u64; 9] =
    [5, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR];
const MAX_RETRY_AFTER: u64 = 24 * HOUR;
pub const GONE: u16 = 410;

string_enum! {
    /// A `failed` delivery is not tried again until it is replayed.
    DeliveryStatus { Pending, Succeeded, Failed }
}

string_enum! {
    /// `unknown`: the receiver may have got it. The attempt timed out, broke off or still runs.
    AttemptOutcome { Succeeded, Failed, Unknown }
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Attempt {
    pub at: Timestamp,
    pub outcome: AttemptOutcome,
    /// The receiver's HTTP status.
    pub status: Option<u16>,
    /// Why there is no status.
    pub error: Option<String>,
    pub milliseconds: Option<u64>,
}

/// The seconds until the next attempt, after `attempt_count` that did not succeed. `None` ends the
/// delivery. `jitter`, from 0 to 1, adds up to a tenth, which spreads retries out.
pub fn compute_retry_delay(
    attempt_count: i32,
    status: Option<u16>,
    retry_after: Option<u64>,
    jitter: f64,
) -> Option<f64> {
    let planned = RETRY_DELAYS
        .get(usize::try_from(attempt_count - 1).ok()?)
        .filter(|_| status != Some(GONE))?;
    let seconds = retry_after.unwrap_or(0).clamp(*planned, MAX_RETRY_AFTER);
    Some(seconds as f64 * (1.0 + jitter / 10.0))
}
