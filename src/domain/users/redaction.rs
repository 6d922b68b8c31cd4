//! Keeping what the backend and operators wrote about a customer from that customer's users.

use serde_json::Value;

use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::domain::{ApiError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

/// Removes `reason` and `metadata` from every record in `json`.
fn remove_notes(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(remove_notes),
        Value::Object(fields) => {
            // A record has an id. The keys of a map, such as a plan's overrides, are the tenant's.
            if fields.get("id").is_some_and(Value::is_string) {
                fields.retain(|name, _| name != "reason" && name != "metadata");
            }
            fields.values_mut().for_each(remove_notes);
        }
        _ => {}
    }
}

/// Applies [`remove_notes`] to a command's response.
pub struct WithoutNotes(pub Box<dyn DynCommand>);

impl DynCommand for WithoutNotes {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        self.0.locks(secrets, tenant)
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.0.prefetch(unit);
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        Ok(self.0.execute(unit)?.remove_notes())
    }

    fn on_error(&self, error: &ApiError, unit: &mut UnitOfWork) -> CommandResult<()> {
        self.0.on_error(error, unit)
    }
}

impl CommandResponse {
    pub fn remove_notes(self) -> Self {
        let mut json = serde_json::from_slice(&self.body).expect("answers are JSON");
        remove_notes(&mut json);
        Self::json(self.status, &json)
    }
}
