//! Binds an idempotency key to its caller and to a hash of its request.

use serde_json::Value;
use uuid::Uuid;

use super::context::RequestContext;
use crate::domain::command::NoOpCommand;
use crate::domain::ids::CustomerId;
use crate::domain::responses::Idempotency;
use crate::domain::{ApiError, CommandResponse, DynCommand};
use crate::engine::{Mode, Request};

impl RequestContext {
    /// `target` is what identifies the request besides its `body`: its method and path.
    pub fn bind_key(
        &self,
        customer: Option<CustomerId>,
        key: &str,
        target: &[&str],
        body: &[u8],
    ) -> Idempotency {
        let (secrets, tenant) = (&self.app.secrets, self.caller.tenant);
        let owner = customer.unwrap_or_default();
        let owned_key = [owner.as_bytes(), self.caller.identity(), key.as_bytes()];
        let key = secrets.digest(tenant, "idempotency key", &owned_key);
        Idempotency::new(customer, key, self.compute_request_hash(target, body))
    }

    /// The hash does not depend on the JSON's whitespace or key order. Parsing takes far more
    /// memory than `body` does, so that must be within its route's limit.
    pub fn compute_request_hash(&self, target: &[&str], body: &[u8]) -> Uuid {
        let mut body = Value::Object(serde_json::from_slice(body).unwrap_or_default());
        body.sort_all_objects();
        let canonical = serde_json::to_vec(&(target, body)).expect("it was JSON");
        self.app.secrets.digest(self.caller.tenant, "request", &[&canonical])
    }

    /// Runs a command that names no customer.
    pub async fn run_command(
        &self,
        command: Box<dyn DynCommand>,
        idempotency: Option<Idempotency>,
        mode: Mode,
    ) -> CommandResponse {
        self.app
            .engine
            .run(Request { idempotency, ..self.build_request(None, command, mode) })
            .await
    }

    /// Honours a key for `work` that commits outside the engine. The response is stored afterwards,
    /// so a retry that comes before that runs `work` again: it must be harmless to repeat.
    pub async fn run_once(
        &self,
        idempotency: Option<Idempotency>,
        work: impl Future<Output = Result<CommandResponse, ApiError>>,
    ) -> CommandResponse {
        if idempotency.is_none() {
            return work.await.unwrap_or_else(CommandResponse::from);
        }
        let stored = self.run_command(Box::new(NoOpCommand), idempotency, Mode::DryRun).await;
        if stored.replayed || !stored.is_success() {
            return stored;
        }
        let response = work.await.unwrap_or_else(CommandResponse::from);
        self.run_command(Box::new(response.clone()), idempotency, Mode::Write).await;
        response
    }
}
