//! The state that the outbound workers of one instance share.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::sender::Sender;
use crate::db::Database;
use crate::deadline::Deadline;
use crate::domain::events::addresses::Networks;
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::engine::Engine;
use crate::repository::Scope;

pub const ERROR_RETRY_DELAY: Duration = Duration::from_secs(1);
pub const SQL_TIMEOUT: Duration = Duration::from_secs(5);
/// For numbering, and again for all endpoint workers together.
pub const CONNECTIONS: usize = 2;

pub struct Outbox {
    pub(super) database: Database,
    pub(super) secrets: Arc<Secrets>,
    pub(super) engine: Arc<Engine>,
    pub(super) sender: Sender,
    pub(super) connections: Semaphore,
    pub(super) stop: CancellationToken,
}

impl Outbox {
    pub fn new(
        database: Database,
        secrets: Arc<Secrets>,
        engine: Arc<Engine>,
        networks: Networks,
        stop: CancellationToken,
    ) -> Arc<Self> {
        let (sender, connections) = (Sender::new(networks), Semaphore::new(CONNECTIONS));
        Arc::new(Self { database, secrets, engine, sender, connections, stop })
    }

    pub(super) fn scope(&self, tenant: TenantId) -> Scope<'_> {
        let deadline = Deadline::after(SQL_TIMEOUT);
        Scope { database: &self.database, secrets: &self.secrets, tenant, deadline }
    }
}
