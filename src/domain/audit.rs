//! The audit log: who changed what. A command's record commits with its effect.

use serde_json::{Map, Value};
use uuid::Uuid;

use super::ids::{CustomerId, NoteId};
use super::notes::Note;
use super::operators::support::SupportRight;
use super::operators::{OperatorRole, support};
use super::secrets::Secrets;
use super::unit_of_work::{ActorKind, Context, Row, TenantOwned, build_key};
use super::values::{TenantId, Timestamp};
use super::{ApiError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

/// The only text that a record keeps. Any other could be a secret, or about a person who is
/// later erased.
const LOGGABLE_FIELDS: &[&str] = &[
    "action",
    "anchor",
    "asset",
    "category",
    "currency",
    "expires_at",
    "id",
    "kind",
    "now",
    "period",
    "plan",
    "provider",
    "role",
    "sku",
    "starts_at",
    "status",
    "time_zone",
    "type",
    "types",
    "when",
];

#[derive(Clone, Debug, PartialEq)]
pub struct AuditRecord {
    pub id: Uuid,
    pub at: Timestamp,
    pub actor_kind: ActorKind,
    pub actor: Option<Uuid>,
    pub action: String,
    pub route: String,
    pub customer: Option<CustomerId>,
    /// The id that the change answered with.
    pub subject: Option<Uuid>,
    /// The command's own note, which holds its reason.
    pub note: Option<NoteId>,
    /// A JSON object.
    pub details: String,
    pub is_confirmed: bool,
}

impl Row for AuditRecord {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

/// The parts of a request that are logged.
pub struct AuditedRequest {
    /// The route's summary, such as `Create a grant`.
    pub action: String,
    /// The method and the path's template.
    pub route: String,
    pub customer: Option<CustomerId>,
    /// The body's fields, and those of the path and the query.
    pub fields: Value,
    pub parameters: Map<String, Value>,
}

impl AuditedRequest {
    pub fn build_record(&self, context: &mut Context) -> AuditRecord {
        let mut details = self.parameters.clone();
        details.extend(self.fields.as_object().cloned().unwrap_or_default());
        AuditRecord {
            id: context.new_id(),
            at: context.clock.real,
            actor_kind: context.actor.kind,
            actor: context.actor.id,
            action: self.action.clone(),
            route: self.route.clone(),
            customer: self.customer,
            subject: None,
            note: None,
            details: filter_loggable("", details.into())
                .unwrap_or_else(|| Map::new().into())
                .to_string(),
            is_confirmed: false,
        }
    }
}

/// The value's numbers, flags, nulls and [`LOGGABLE_FIELDS`].
fn filter_loggable(field: &str, value: Value) -> Option<Value> {
    match value {
        _ if field == "metadata" => None,
        Value::String(_) => LOGGABLE_FIELDS.contains(&field).then_some(value),
        Value::Array(items) => {
            let kept: Vec<_> =
                items.into_iter().filter_map(|item| filter_loggable(field, item)).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        Value::Object(members) => {
            let keep = |(name, member): (String, _)| {
                filter_loggable(&name, member).map(|kept| (name, kept))
            };
            let kept: Map<_, _> = members.into_iter().filter_map(keep).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => Some(value),
    }
}

pub fn parse_subject_id(response_body: &[u8]) -> Option<Uuid> {
    serde_json::from_slice::<super::command::ById>(response_body).ok().map(|parsed| parsed.id)
}

/// A command that leaves a record if it succeeds, and that holds support operators to their role.
pub struct Audited {
    pub audited_request: AuditedRequest,
    pub support_right: Option<SupportRight>,
    pub command: Box<dyn DynCommand>,
}

impl DynCommand for Audited {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        self.command.locks(secrets, tenant)
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.command.prefetch(unit);
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        if let (ActorKind::Operator, Some(id)) = (unit.context.actor.kind, unit.context.actor.id) {
            let operator = unit.lock_operator(id)?;
            if operator.role != OperatorRole::Admin {
                support::authorize_request(
                    unit,
                    &operator,
                    self.support_right,
                    &self.audited_request.fields,
                )?;
            }
        }
        let record = self.audited_request.build_record(&mut unit.context);
        let response = self.command.execute(unit)?;

        // Ids sort by when they were made, so these are the notes that the command has just added.
        let owner = record.customer.unwrap_or_default();
        let added = build_key(owner, record.id)..=(owner.into(), unit.context.new_id());
        let note = unit.table::<Note>().range(added).next().map(|note| note.id);
        let subject = parse_subject_id(&response.body);
        unit.put(AuditRecord { subject, note, is_confirmed: true, ..record });
        Ok(response)
    }

    fn on_error(&self, error: &ApiError, unit: &mut UnitOfWork) -> CommandResult<()> {
        self.command.on_error(error, unit)
    }
}
