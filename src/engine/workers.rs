//! Housekeeping that any instance may do, and none has to for a rule to hold.

use std::sync::Arc;
use std::time::Duration;

use super::{Engine, Request};
use crate::db::Result;
use crate::deadline::Deadline;
use crate::domain::command::NoOpCommand;
use crate::domain::unit_of_work::Actor;
use crate::repository;

const TIMEOUT: Duration = Duration::from_secs(2);
const MAX_CUSTOMERS_PER_TENANT: i64 = 250;

/// Applies due transitions for idle customers, so that their events are prompt. Returns whether
/// more may be waiting.
pub async fn apply_due_transitions(engine: Arc<Engine>) -> Result<bool> {
    let deadline = Deadline::after(TIMEOUT);
    let due = repository::customers::list_due_customers(
        &engine.environment.database,
        deadline,
        MAX_CUSTOMERS_PER_TENANT,
    )
    .await?;
    let requests = due.into_iter().map(|(tenant, customer)| {
        let request = Request::write(tenant, Actor::SYSTEM, Box::new(NoOpCommand), deadline);
        Ok(Request { customer: Some(customer), ..request })
    });
    let responses = engine.run_all(requests.collect()).await;
    Ok(responses.iter().any(|response| response.is_success()))
}
