//! Events out: what the feed shows, and the endpoints that it is pushed to.

pub mod addresses;
pub mod attempts;
pub mod endpoint;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use smol_str::SmolStr;
use utoipa::ToSchema;
use uuid::Uuid;

use super::ids::{CustomerId, with_sequence};
use super::secrets::Secrets;
use super::values::{Name, TenantId, Timestamp};

super::error::codes! {
    CURSOR_EXPIRED = 410 "cursor_expired" "Events after this cursor are no longer kept";
    ADDRESS_NOT_ALLOWED = 422 "address_not_allowed" "Only public addresses are called";
    ENDPOINT_CLOSED = 409 "endpoint_closed" "The endpoint is disabled or retired";
    TOO_MANY_ENDPOINTS = 409 "too_many_endpoints" "A tenant has at most 20 endpoints that are not retired";
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Event {
    /// Also the `webhook-id` of every delivery of it.
    pub id: Uuid,
    /// Counts from 1 in each tenant, without gaps.
    pub sequence: i64,
    #[schema(value_type = String, example = "wallet.spent")]
    pub r#type: SmolStr,
    /// When the change took effect.
    pub timestamp: Timestamp,
    /// Null if the event is about no customer, or about one who was erased.
    pub customer: Option<Name>,
    #[serde(skip)]
    pub customer_id: Option<CustomerId>,
    #[schema(value_type = std::collections::HashMap<String, serde_json::Value>)]
    pub data: Box<RawValue>,
}

#[derive(Deserialize)]
struct Line {
    r#type: SmolStr,
    customer: Option<CustomerId>,
    at: Timestamp,
    data: Box<RawValue>,
}

impl Event {
    /// Reads a stored line. `customer` is still to be filled in.
    pub fn parse(
        secrets: &Secrets,
        tenant: TenantId,
        sequence: i64,
        line: &str,
    ) -> serde_json::Result<Self> {
        let Line { r#type, customer, at, data } = serde_json::from_str(line)?;
        // Restoring an old backup uses numbers again, and a receiver must not take those for repeats.
        let id = with_sequence(secrets.digest(tenant, "event", &[line.as_bytes()]), sequence);
        Ok(Self {
            id,
            sequence,
            r#type,
            timestamp: at,
            customer: None,
            customer_id: customer,
            data,
        })
    }
}
