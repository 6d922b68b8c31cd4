//! A command's environment: the tenant, the actor, the clock and a random number generator.

use std::sync::Arc;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::domain::secrets::Secrets;
use crate::domain::values::{TenantId, Timestamp, string_enum};

string_enum! {
    ActorKind {
        /// The passing of time.
        System,
        /// The tenant's backend, with a secret key.
        Key,
        /// A person who has signed in.
        User,
        /// An operator, through the console.
        Operator,
        /// A payment provider, through a webhook source.
        Source,
        /// An import or another job.
        Job,
    }
}

/// Who caused a change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Actor {
    #[serde(rename = "type")]
    pub kind: ActorKind,
    pub id: Option<Uuid>,
}

impl Actor {
    pub const SYSTEM: Self = Self { kind: ActorKind::System, id: None };
}

/// The database's time, read once the locks are held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// For rules: real time, or where a test tenant's clock stands.
    pub now: Timestamp,
    /// For what a test clock must not move, such as key retention.
    pub real: Timestamp,
    /// The tenant is a test tenant.
    pub test: bool,
}

pub struct Context {
    pub tenant: TenantId,
    pub actor: Actor,
    pub clock: Clock,
    pub secrets: Arc<Secrets>,
    /// Cryptographically secure.
    pub random: StdRng,
    seed: [u8; 32],
    id_count: u32,
}

impl Context {
    pub fn new(tenant: TenantId, secrets: Arc<Secrets>, seed: [u8; 32]) -> Self {
        let (random, clock) = (StdRng::from_seed(seed), Clock::default());
        Self { tenant, actor: Actor::SYSTEM, clock, secrets, random, seed, id_count: 0 }
    }

    /// Makes the same ids again, so that what was loaded about them is not asked for anew. Only the
    /// last pass over a batch leaves the process, so no secret or nonce is used twice.
    pub(super) fn restart(&mut self) {
        (self.random, self.id_count) = (StdRng::from_seed(self.seed), 0);
    }

    /// An id that sorts after those made earlier: 56 bits of time, 24 of count, 48 random.
    pub fn new_id<Id: From<Uuid>>(&mut self) -> Id {
        self.generate_uuid().into()
    }

    fn generate_uuid(&mut self) -> Uuid {
        self.id_count += 1;
        let order =
            (self.clock.real.micros() as u128) << 24 | u128::from(self.id_count & 0xff_ffff);
        Uuid::from_u128(order << 48 | u128::from(self.random.random::<u64>() >> 16))
    }

    pub fn digest(&self, purpose: &str, parts: &[&[u8]]) -> Uuid {
        self.secrets.digest(self.tenant, purpose, parts)
    }

    pub fn encrypt(&mut self, label: &[u8], plaintext: &[u8]) -> Vec<u8> {
        self.secrets.encrypt(self.random.random(), label, plaintext)
    }
}
