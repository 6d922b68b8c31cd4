//! The SQL with which commit batches load and write the audit log.

use crate::domain::audit::AuditRecord;
use crate::repository::batch::Table;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

pub fn register(registry: &mut Registry) {
    registry.add_table(define_audit_log());
}

fields!(AuditRecord {
    id,
    at,
    actor_kind,
    actor,
    action,
    route,
    customer,
    subject,
    note,
    details,
    is_confirmed,
});

fn define_audit_log() -> Table<AuditRecord> {
    Table::new("audit_log")
        .select_by_id("SELECT ctid, xmin, audit_log FROM audit_log WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO audit_log (tenant, id, at, actor_kind, actor, action, route, customer,
                 subject, note, details, is_confirmed)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE audit_log AS stored
             SET is_confirmed = changed.is_confirmed
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
