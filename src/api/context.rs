//! The authenticated caller of a request, and what a handler does on their behalf.

use std::sync::Arc;

use axum::extract::Request as HttpRequest;

use super::bodies::{self, MeteredBytes};
use super::budget::{MemoryReservation, Share};
use super::state::App;
use crate::auth::{Caller, SignedIn};
use crate::deadline::Deadline;
use crate::domain::command::NoOpCommand;
use crate::domain::customers::derive_customer_id;
use crate::domain::error::{DEADLINE_EXCEEDED, FORBIDDEN, INTERNAL, OVERLOADED};
use crate::domain::ids::CustomerId;
use crate::domain::keys::Role;
use crate::domain::unit_of_work::ActorKind;
use crate::domain::{ApiError, DynCommand};
use crate::engine::{Mode, Request};
use crate::repository::Scope;

#[derive(Clone)]
pub struct RequestContext {
    pub app: Arc<App>,
    pub caller: Caller,
    /// Present if the caller is a user.
    pub signed_in: Option<Arc<SignedIn>>,
    pub deadline: Deadline,
}

impl RequestContext {
    pub fn derive_customer_id(&self, external_id: &str) -> CustomerId {
        derive_customer_id(&self.app.secrets, self.caller.tenant, external_id)
    }

    pub fn is_operator(&self) -> bool {
        self.caller.actor.kind == ActorKind::Operator
    }

    /// Whoever reads a code can give its benefit away. Support may give credit only up to a cap.
    pub fn may_read_codes(&self) -> bool {
        self.caller.role >= if self.is_operator() { Role::Admin } else { Role::Write }
    }

    pub fn require_user(&self) -> Result<&SignedIn, ApiError> {
        Ok(self.signed_in.as_deref().ok_or(FORBIDDEN)?)
    }

    pub fn create_memory_reservation(&self) -> MemoryReservation {
        let Caller { tenant, role, .. } = self.caller;
        let share =
            if role == Role::Public { Share::Public(tenant) } else { Share::Tenant(tenant) };
        self.app.memory_budget.create_reservation(share)
    }

    pub fn read_body(
        &self,
        request: HttpRequest,
        max_bytes: usize,
    ) -> impl Future<Output = Result<MeteredBytes, ApiError>> {
        let reservation = self.create_memory_reservation();
        bodies::read_body(request.into_body(), max_bytes, reservation, self.deadline)
    }

    pub fn build_request(
        &self,
        customer: Option<CustomerId>,
        command: Box<dyn DynCommand>,
        mode: Mode,
    ) -> Request {
        let Caller { tenant, actor, .. } = self.caller;
        Request { customer, mode, ..Request::write(tenant, actor, command, self.deadline) }
    }

    /// Applies the transitions that are due for a customer, as a query about them needs first.
    /// Returns the customer's internal id.
    pub async fn refresh_customer(&self, external_id: &str) -> Result<CustomerId, ApiError> {
        let customer = self.derive_customer_id(external_id);
        let request = self.build_request(Some(customer), Box::new(NoOpCommand), Mode::Read);
        match self.app.engine.run(request).await.code {
            None => Ok(customer),
            Some(code) if code == OVERLOADED.name => Err(OVERLOADED.into()),
            Some(code) if code == INTERNAL.name => Err(INTERNAL.into()),
            Some(_) => Err(DEADLINE_EXCEEDED.into()),
        }
    }

    /// Runs SQL outside the engine.
    pub fn run_query<'a, T, F: Future<Output = crate::db::Result<T>>>(
        &'a self,
        query: impl FnOnce(Scope<'a>) -> F,
    ) -> impl Future<Output = Result<T, ApiError>> {
        self.app.run_query(self.caller.tenant, self.deadline, query)
    }
}
