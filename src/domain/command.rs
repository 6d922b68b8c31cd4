//! What the engine runs.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use uuid::Uuid;

use super::secrets::Secrets;
use super::values::{Name, TenantId};
use super::{ApiError, CommandResult, Lock, UnitOfWork};

/// A request body, and the business logic that executes it.
pub trait Command: DeserializeOwned + Send + Sync + 'static {
    /// What the URL names.
    type Path: DeserializeOwned + Send + Sync + 'static;
    type Response: Serialize;
    const STATUS: u16 = 201;

    /// Locks beyond the path's customer. Naming them here saves starting again.
    fn locks(&self, _: &Self::Path, _: &Secrets, _: TenantId) -> Vec<Lock> {
        Vec::new()
    }

    /// Rows that `execute` will probably read. Naming them here saves a round trip.
    fn prefetch(&self, _: &Self::Path, _: &mut UnitOfWork) {}

    /// May run several times. If it returns an error, its changes are rolled back.
    fn execute(&self, path: &Self::Path, unit: &mut UnitOfWork) -> CommandResult<Self::Response>;

    /// Runs after a rejected command is rolled back. Its changes are committed, even in a dry run.
    fn on_error(&self, _: &Self::Path, _: &ApiError, _: &mut UnitOfWork) -> CommandResult<()> {
        Ok(())
    }
}

/// A [`Command`] with its types erased, so that a batch can hold any mix of them.
pub trait DynCommand: Send + Sync {
    fn locks(&self, _: &Secrets, _: TenantId) -> Vec<Lock> {
        Vec::new()
    }

    fn prefetch(&self, _: &mut UnitOfWork) {}

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse>;

    fn on_error(&self, _: &ApiError, _: &mut UnitOfWork) -> CommandResult<()> {
        Ok(())
    }
}

pub struct CommandWithPath<C: Command> {
    pub path: C::Path,
    pub body: C,
}

impl<C: Command> DynCommand for CommandWithPath<C> {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        self.body.locks(&self.path, secrets, tenant)
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.body.prefetch(&self.path, unit);
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        Ok(CommandResponse::json(C::STATUS, &self.body.execute(&self.path, unit)?))
    }

    fn on_error(&self, error: &ApiError, unit: &mut UnitOfWork) -> CommandResult<()> {
        self.body.on_error(&self.path, error, unit)
    }
}

/// A no-op, for a request that only applies due transitions or binds an idempotency key.
pub struct NoOpCommand;

impl DynCommand for NoOpCommand {
    fn execute(&self, _: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        Ok(CommandResponse::json(200, &()))
    }
}

#[derive(Clone, Debug)]
pub struct CommandResponse {
    pub status: u16,
    pub body: Vec<u8>,
    pub replayed: bool,
    /// The refusal's code. A replay has it only in `body`: see [`CommandResponse::get_error_code`].
    pub code: Option<&'static str>,
    /// The error's extension `retry_after`, in seconds.
    pub retry_after: Option<u64>,
}

impl CommandResponse {
    pub fn json(status: u16, body: &impl Serialize) -> Self {
        // Room for the usual reply, which would otherwise be moved as it grows.
        let mut text = Vec::with_capacity(256);
        serde_json::to_writer(&mut text, body).expect("replies are plain JSON");
        Self { status, body: text, replayed: false, code: None, retry_after: None }
    }

    pub fn is_success(&self) -> bool {
        self.status < 400
    }

    /// The code of a refusal, replayed or not. It is `erased` if the stored body was.
    pub fn get_error_code(&self) -> Option<SmolStr> {
        #[derive(Deserialize)]
        struct StoredProblem {
            code: SmolStr,
        }
        let parse_code = || match serde_json::from_slice(&self.body) {
            Ok(StoredProblem { code }) => code,
            Err(_) => SmolStr::new_static("erased"),
        };
        (!self.is_success()).then(|| self.code.map_or_else(parse_code, SmolStr::new_static))
    }
}

/// A response that was computed elsewhere, to be stored under a key.
impl DynCommand for CommandResponse {
    fn execute(&self, _: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        Ok(self.clone())
    }
}

impl From<ApiError> for CommandResponse {
    fn from(error: ApiError) -> Self {
        let retry_after = error.extensions.get("retry_after").and_then(|seconds| seconds.as_u64());
        let problem = Self::json(error.code.status, &error.problem());
        Self { code: Some(error.code.name), retry_after, ..problem }
    }
}

/// A path, query or body with nothing in it.
#[derive(Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Empty {}

/// A path that names one of the tenant's resources.
#[derive(Deserialize)]
pub struct ById<Id = Uuid> {
    pub id: Id,
}

/// A path that names a customer.
#[derive(Deserialize)]
pub struct ByCustomer {
    pub customer: Name,
}

/// A path that names one of a customer's resources.
#[derive(Deserialize)]
pub struct ByCustomerAndId<Id = Uuid> {
    pub customer: Name,
    pub id: Id,
}

/// A path that names one of a customer's members.
#[derive(Deserialize)]
pub struct ByMember {
    pub customer: Name,
    pub member: Name,
}
