//! Several commands for one customer, all or none.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::notes::Annotations;
use super::secrets::Secrets;
use super::values::{Name, TenantId};
use super::{ApiError, CommandError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

pub struct Transaction {
    pub customer: Name,
    pub steps: Vec<Box<dyn DynCommand>>,
    pub annotations: Annotations,
}

/// What a command's own route would have answered.
#[derive(Serialize, ToSchema)]
pub struct Response {
    status: u16,
    #[schema(value_type = std::collections::HashMap<String, serde_json::Value>)]
    body: Box<RawValue>,
}

impl From<CommandResponse> for Response {
    fn from(response: CommandResponse) -> Self {
        let body = serde_json::from_slice(&response.body).expect("answers are JSON");
        Self { status: response.status, body }
    }
}

#[derive(Serialize, ToSchema)]
pub struct TransactionReply {
    id: Uuid,
    /// One for each step, in order.
    responses: Vec<Response>,
    #[serde(flatten)]
    annotations: Annotations,
}

impl DynCommand for Transaction {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        self.steps.iter().flat_map(|step| step.locks(secrets, tenant)).collect()
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.steps.iter().for_each(|step| step.prefetch(unit));
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let id = unit.context.new_id();
        // The first step may choose a new customer's plan.
        unit.lock_customer_without_allowances(&self.customer)?.store_note(
            unit,
            "transaction",
            id,
            self.annotations.clone(),
        )?;
        let mut responses = Vec::with_capacity(self.steps.len());
        for (index, step) in self.steps.iter().enumerate() {
            match step.execute(unit) {
                Ok(response) => responses.push(response.into()),
                Err(CommandError::Rejected(error)) => {
                    return Err(error.with("step", index).into());
                }
                Err(error) => return Err(error),
            }
        }
        Ok(CommandResponse::json(
            201,
            &TransactionReply { id, responses, annotations: self.annotations.clone() },
        ))
    }

    fn on_error(&self, error: &ApiError, unit: &mut UnitOfWork) -> CommandResult<()> {
        let index = error.extensions.get("step").and_then(|index| index.as_u64());
        let step = index.and_then(|index| self.steps.get(index as usize));
        step.map_or(Ok(()), |step| step.on_error(error, unit))
    }
}
