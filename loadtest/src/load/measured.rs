use std::collections::BTreeMap;
use std::time::Duration;

use hdrhistogram::Histogram;

/// How much succeeded in how long, and how long each request took.
pub struct Measured {
    pub count: u64,
    pub elapsed: Duration,
    /// By status and code.
    pub failures: BTreeMap<String, u64>,
    micros: Histogram<u32>,
}

impl Default for Measured {
    fn default() -> Self {
        let micros = Histogram::new(2).expect("two digits are within range");
        Self { count: 0, elapsed: Duration::ZERO, failures: BTreeMap::new(), micros }
    }
}

impl Measured {
    pub fn record(&mut self, latency: Duration) {
        self.micros.record(latency.as_micros() as u64).expect("the histogram grows as needed");
    }

    pub fn rate(&self) -> f64 {
        self.count as f64 / self.elapsed.as_secs_f64()
    }

    pub fn millis(&self, quantile: f64) -> f64 {
        self.micros.value_at_quantile(quantile) as f64 / 1000.0
    }

    pub fn add(&mut self, other: Self) {
        self.count += other.count;
        self.micros += other.micros;
        for (failure, count) in other.failures {
            *self.failures.entry(failure).or_default() += count;
        }
    }
}
