//! The state that the jobs of one instance share.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use super::stripe;
use crate::db::Database;
use crate::domain::secrets::Secrets;
use crate::engine::Engine;

pub struct Runner {
    pub(super) database: Database,
    pub(super) secrets: Arc<Secrets>,
    pub(super) engine: Arc<Engine>,
    pub(super) stripe: stripe::Options,
    /// How many jobs it had when it last looked for more.
    pub(super) running: AtomicUsize,
}

impl Runner {
    pub fn new(
        database: Database,
        secrets: Arc<Secrets>,
        engine: Arc<Engine>,
        stripe: stripe::Options,
    ) -> Self {
        Self { database, secrets, engine, stripe, running: AtomicUsize::new(0) }
    }
}
