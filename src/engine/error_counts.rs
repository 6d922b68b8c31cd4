//! How often each tenant's commands were refused, by code, since someone last asked.

use foldhash::HashMap;
use parking_lot::Mutex;

use crate::domain::values::TenantId;

type Counts = HashMap<TenantId, HashMap<&'static str, u64>>;

#[derive(Default)]
pub struct ErrorCounts(Mutex<Counts>);

impl ErrorCounts {
    pub fn add(&self, tenant: TenantId, code: &'static str, count: u64) {
        *self.0.lock().entry(tenant).or_default().entry(code).or_default() += count;
    }

    pub fn take(&self) -> Counts {
        std::mem::take(&mut self.0.lock())
    }
}
