//! The state that all requests share.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::Request;

use super::backoff::Backoff;
use super::bodies::{self, MeteredBytes};
use super::browsers::Browsers;
use super::budget::{MemoryBudget, Share};
use crate::auth::{Authenticator, Permit, TenantSemaphores};
use crate::db::{self, Database};
use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::events::addresses::Networks;
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::engine::Engine;
use crate::repository::Scope;
use crate::webhooks::inbound::Inbox;

pub struct App {
    pub database: Database,
    pub secrets: Arc<Secrets>,
    pub engine: Arc<Engine>,
    /// The address ranges in which webhook endpoints may be.
    pub networks: Networks,
    pub(super) authenticator: Authenticator,
    pub(super) browsers: Browsers,
    pub(super) inbox: Inbox,
    pub(super) memory_budget: MemoryBudget,
    pub(super) backoff: Backoff,
    /// Limits queries outside the engine to a quarter of the connections, and one tenant to half
    /// of those.
    query_semaphores: TenantSemaphores,
}

impl App {
    pub fn new(
        database: Database,
        secrets: Arc<Secrets>,
        engine: Arc<Engine>,
        browsers: Browsers,
        networks: Networks,
    ) -> Arc<Self> {
        let max_queries = (database.max_connections() / 4).max(1);
        Arc::new(Self {
            authenticator: Authenticator::new(database.clone(), secrets.clone()),
            inbox: Inbox::new(database.clone(), secrets.clone(), engine.clone()),
            query_semaphores: TenantSemaphores::new(
                max_queries,
                max_queries.div_ceil(2),
                usize::MAX,
            ),
            memory_budget: MemoryBudget::default(),
            backoff: Backoff::default(),
            database,
            secrets,
            engine,
            browsers,
            networks,
        })
    }

    pub fn scope(&self, tenant: TenantId, deadline: Deadline) -> Scope<'_> {
        Scope { database: &self.database, secrets: &self.secrets, tenant, deadline }
    }

    /// The client's network, behind the configured proxies.
    pub fn find_client_network(&self, request: &Request) -> Option<IpAddr> {
        self.browsers.find_network(request)
    }

    /// Reads the body of a request whose sender is not authenticated yet.
    pub async fn read_anonymous_body(
        &self,
        request: Request,
        max_bytes: usize,
        deadline: Deadline,
    ) -> Result<MeteredBytes, ApiError> {
        let reservation = self.memory_budget.create_reservation(Share::Anonymous);
        bodies::read_body(request.into_body(), max_bytes, reservation, deadline).await
    }

    /// Runs SQL outside the engine, within the tenant's share of connections.
    pub async fn run_query<'a, T, F: Future<Output = db::Result<T>>>(
        &'a self,
        tenant: TenantId,
        deadline: Deadline,
        query: impl FnOnce(Scope<'a>) -> F,
    ) -> Result<T, ApiError> {
        let _permit = self.query_semaphores.acquire(tenant, deadline).await?;
        Ok(query(self.scope(tenant, deadline)).await?)
    }

    /// Waits for a permit from the tenant's share of password hashing.
    pub async fn acquire_password_permit(
        &self,
        tenant: TenantId,
        deadline: Deadline,
    ) -> Result<Permit, ApiError> {
        self.authenticator.password_semaphores.acquire(tenant, deadline).await
    }
}
