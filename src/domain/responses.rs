//! Idempotency: the first response to a key is stored with its effect, and repeated.

use uuid::Uuid;

use super::error::{INTERNAL, codes};
use super::ids::{CustomerId, with_owner_prefix};
use super::unit_of_work::{One, Row, TenantOwned};
use super::values::Timestamp;
use super::{ApiError, CommandResponse, CommandResult, UnitOfWork};

codes! {
    KEY_REQUIRED = 400 "idempotency_key_required" "This request needs an Idempotency-Key header";
    IN_PROGRESS = 409 "request_in_progress" "An earlier request with this key is still running";
    KEY_REUSED = 422 "idempotency_key_reused" "This key was first used for a different request";
}

/// A key, and the request that it is bound to.
#[derive(Clone, Copy, Debug)]
pub struct Idempotency {
    /// Nil where the request names no customer.
    pub customer: CustomerId,
    /// A digest of the customer, the caller and the key's text.
    pub key: Uuid,
    /// A digest of the method, the path and the parsed body.
    pub request: Uuid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredResponse {
    pub customer: CustomerId,
    pub key: Uuid,
    pub request: Uuid,
    pub created_at: Timestamp,
    pub status: i16,
    /// Encrypted, since a response can hold a secret or personal text. Erasure empties it.
    pub body: Vec<u8>,
}

impl Row for StoredResponse {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.key)
    }
}

impl Idempotency {
    /// A customer's keys start as the customer does, which is how an erasure finds them.
    pub fn new(customer: Option<CustomerId>, key: Uuid, request: Uuid) -> Self {
        let key = customer.map_or(key, |customer| with_owner_prefix(customer, 32, key));
        Self { customer: customer.unwrap_or_default(), key, request }
    }

    pub fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<StoredResponse>::new(TenantOwned, self.key));
    }

    /// The first response, if this key was used in the last `retention` seconds.
    pub fn load_response(
        &self,
        unit: &mut UnitOfWork,
        retention: i64,
    ) -> CommandResult<Option<CommandResponse>> {
        let now = unit.context.clock.real;
        let stored = unit.get::<StoredResponse>(TenantOwned, self.key)?;
        let Some(stored_response) = stored.filter(|it| now < it.created_at.plus_seconds(retention))
        else {
            return Ok(None);
        };
        if stored_response.request != self.request {
            return Err(ApiError::from(KEY_REUSED).into());
        }
        let body = match &stored_response.body[..] {
            [] => Some(br#"{"erased":true}"#.to_vec()),
            ciphertext => unit.context.secrets.decrypt(self.key.as_bytes(), ciphertext),
        };
        let body =
            body.ok_or_else(|| INTERNAL.with_detail("the stored response cannot be decrypted"))?;
        let status = stored_response.status as u16;
        Ok(Some(CommandResponse { status, body, replayed: true, code: None, retry_after: None }))
    }

    /// Stores a success or a business error. After anything else the key is still free.
    pub fn store_response(&self, unit: &mut UnitOfWork, response: &CommandResponse) {
        if response.is_success() || matches!(response.status, 402 | 404 | 409) {
            let Self { customer, key, request } = *self;
            let body = unit.context.encrypt(key.as_bytes(), &response.body);
            let (created_at, status) = (unit.context.clock.real, response.status as i16);
            unit.put(StoredResponse { customer, key, request, created_at, status, body });
        }
    }
}
