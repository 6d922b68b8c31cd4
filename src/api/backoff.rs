//! Delays `overloaded` responses once they are frequent. A client that ignores `Retry-After` would
//! otherwise retry as fast as it is refused, and take the CPU from the requests that were admitted.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::deadline::Deadline;

const INTERVAL: Duration = Duration::from_millis(5);
/// The same as `Retry-After`.
const MAX_DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Backoff {
    next_send_time: Mutex<Option<Instant>>,
}

impl Backoff {
    pub async fn delay_response(&self, deadline: Deadline) {
        let _ = deadline.limit(tokio::time::sleep_until(self.schedule_send(Instant::now()))).await;
    }

    /// Returns a time [`INTERVAL`] after the previous one, from `now` to [`MAX_DELAY`] after it.
    fn schedule_send(&self, now: Instant) -> Instant {
        let mut next_send_time = self.next_send_time.lock();
        let send_time = next_send_time.unwrap_or(now).clamp(now, now + MAX_DELAY);
        *next_send_time = Some(send_time + INTERVAL);
        send_time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_grows_from_zero_to_its_maximum_and_resets_when_idle() {
        let (backoff, now) = (Backoff::default(), Instant::now());
        let delays: Vec<_> = (0..1000).map(|_| backoff.schedule_send(now) - now).collect();
        assert_eq!([delays[0], delays[1], delays[999]], [Duration::ZERO, INTERVAL, MAX_DELAY]);
        assert_eq!(backoff.schedule_send(now + 2 * MAX_DELAY), now + 2 * MAX_DELAY);
    }
}
