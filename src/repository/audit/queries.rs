use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::query;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::audit::AuditRecord;
use crate::domain::ids::CustomerId;
use crate::domain::unit_of_work::Actor;
use crate::domain::values::{Name, Reason, Timestamp};
use crate::repository::{Page, Paging, Scope};

/// Writes a record by itself, outside the engine.
pub async fn insert_record(scope: Scope<'_>, record: &AuditRecord) -> Result<()> {
    let insert = query!(
        "INSERT INTO audit_log
             (tenant, id, at, actor_kind, actor, action, route, customer, details, is_confirmed)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        scope.tenant,
        record.id,
        record.at,
        record.actor_kind as _,
        record.actor,
        record.action,
        record.route,
        record.customer as _,
        record.details,
        record.is_confirmed,
    );
    scope.execute(insert).await.map(drop)
}

pub async fn confirm_record(scope: Scope<'_>, id: Uuid, subject: Option<Uuid>) -> Result<()> {
    let update = query!(
        "UPDATE audit_log SET is_confirmed = true, subject = $3 WHERE (tenant, id) = ($1, $2)",
        scope.tenant,
        id,
        subject,
    );
    scope.execute(update).await.map(drop)
}

/// Removes the unconfirmed record of a change that is known not to have happened.
pub async fn delete_record(scope: Scope<'_>, id: Uuid) -> Result<()> {
    let delete = query!("DELETE FROM audit_log WHERE (tenant, id) = ($1, $2)", scope.tenant, id);
    scope.execute(delete).await.map(drop)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = AuditRecord)]
pub struct AuditView {
    pub id: Uuid,
    /// Real time, also in a test tenant.
    pub at: Timestamp,
    pub actor: Actor,
    /// The operator's or the key's name.
    pub actor_name: Option<String>,
    pub action: String,
    pub route: String,
    pub customer: Option<Name>,
    /// The id that the change answered with.
    pub subject: Option<Uuid>,
    /// If the subject is an operator or a key.
    pub subject_name: Option<String>,
    pub reason: Option<Reason>,
    /// The request's numbers, flags and names of configuration, without secrets or free text.
    #[schema(value_type = std::collections::HashMap<String, Value>)]
    pub details: Value,
    /// False while the change is running, or if its instance stopped before learning the outcome.
    pub confirmed: bool,
}

/// Newest first.
pub async fn list_records(
    scope: Scope<'_>,
    actor: Option<Uuid>,
    customer: Option<CustomerId>,
    paging: Paging,
) -> Result<Page<AuditView>> {
    // The notes of the tenant's own things are kept under the nil customer.
    let query = query!(
        r#"WITH names AS NOT MATERIALIZED (
               SELECT id, name FROM operators WHERE tenant = $1
               UNION ALL SELECT id, coalesce(name, '…' || hint) FROM api_keys WHERE tenant = $1
           )
           SELECT audit_log AS "record!: AuditRecord", notes.reason AS "reason?: Reason",
                  (SELECT external_id FROM customers
                   WHERE (tenant, id) = ($1, audit_log.customer)) AS "customer: Name",
                  (SELECT name FROM names WHERE id = audit_log.actor LIMIT 1) AS actor_name,
                  (SELECT name FROM names WHERE id = audit_log.subject LIMIT 1) AS subject_name
           FROM audit_log LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id)
               = ($1, coalesce(audit_log.customer, $6), audit_log.note)
           WHERE audit_log.tenant = $1 AND ($2::uuid IS NULL OR audit_log.id < $2)
             AND ($4::uuid IS NULL OR audit_log.actor = $4)
             AND ($5::uuid IS NULL OR audit_log.customer = $5)
           ORDER BY audit_log.id DESC LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        actor,
        customer as _,
        Uuid::nil(),
    );
    let page = scope.read_page(query, paging, |row| {
        let record = row.record;
        let view = AuditView {
            id: record.id,
            at: record.at,
            actor: Actor { kind: record.actor_kind, id: record.actor },
            actor_name: row.actor_name,
            action: record.action,
            route: record.route,
            customer: row.customer,
            subject: record.subject,
            subject_name: row.subject_name,
            reason: row.reason,
            details: record.details.parse().unwrap_or_default(),
            confirmed: record.is_confirmed,
        };
        (view.id, view)
    });
    page.await
}
