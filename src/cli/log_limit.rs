//! Limits how often each log statement is written, and reports how many lines were suppressed.

use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use tracing::callsite::Identifier;
use tracing::{Event, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

/// The target of the report, which is exempt from the limit.
pub const REPORT_TARGET: &str = module_path!();
const BURST_LINES: u64 = 1000;
const LINES_PER_SECOND: u64 = 10;

/// A token bucket for each callsite, so that a flood of one message does not hide the others.
#[derive(Clone, Default)]
pub struct LogRateLimit(Arc<Mutex<HashMap<Identifier, Bucket>>>);

struct Bucket {
    metadata: &'static Metadata<'static>,
    tokens: u64,
    suppressed_count: u64,
}

impl LogRateLimit {
    /// Returns the layer, and spawns the task that refills its buckets.
    pub fn start() -> Self {
        let limit = Self::default();
        let layer = limit.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(1)).await;
                for (metadata, suppressed_count) in limit.refill_buckets() {
                    let (callsite, suppressed_level) = (metadata.name(), metadata.level().as_str());
                    let message = "log lines were suppressed";
                    tracing::warn!(suppressed_count, suppressed_level, callsite, "{message}");
                }
            }
        });
        layer
    }

    /// Returns the callsites with lines suppressed since the last call, and how many.
    fn refill_buckets(&self) -> Vec<(&'static Metadata<'static>, u64)> {
        let refill_bucket = |bucket: &mut Bucket| {
            bucket.tokens = (bucket.tokens + LINES_PER_SECOND).min(BURST_LINES);
            (bucket.metadata, std::mem::take(&mut bucket.suppressed_count))
        };
        self.0.lock().values_mut().map(refill_bucket).filter(|(_, count)| *count > 0).collect()
    }
}

impl<S: Subscriber> Layer<S> for LogRateLimit {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        let (metadata, mut buckets) = (event.metadata(), self.0.lock());
        if metadata.target() == REPORT_TARGET {
            return true;
        }
        let full_bucket = Bucket { metadata, tokens: BURST_LINES, suppressed_count: 0 };
        let bucket = buckets.entry(metadata.callsite()).or_insert(full_bucket);
        let is_enabled = bucket.tokens > 0;
        if is_enabled {
            bucket.tokens -= 1;
        } else {
            bucket.suppressed_count += 1;
        }
        is_enabled
    }
}
