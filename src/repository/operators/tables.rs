//! The SQL with which commit batches load and write operators.

use crate::domain::operators::support::SupportGrantUsage;
use crate::domain::operators::{Operator, OperatorRole};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(OperatorRole);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_operators());
    registry.add_table(define_support_grant_usage());
}

fields!(Operator {
    id,
    name,
    created_at,
    role,
    daily_cap,
    disabled,
    epoch,
    password_hash,
    link_digest,
    link_expires_at,
});

fn define_operators() -> Table<Operator> {
    Table::new("operators")
        .select_by_id("SELECT ctid, xmin, operators FROM operators WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO operators (tenant, id, name, created_at, role, daily_cap, disabled,
                 epoch, password_hash, link_digest, link_expires_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE operators AS stored
             SET role = changed.role, daily_cap = changed.daily_cap,
                 disabled = changed.disabled, epoch = changed.epoch,
                 password_hash = changed.password_hash, link_digest = changed.link_digest,
                 link_expires_at = changed.link_expires_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(SupportGrantUsage { operator, id, day, given, cap });

fn define_support_grant_usage() -> Table<SupportGrantUsage> {
    Table::new("support_grant_usage")
        .select_by_key(
            "SELECT ctid, xmin, support_grant_usage FROM support_grant_usage
             WHERE tenant = $1 AND operator = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO support_grant_usage (tenant, operator, id, day, given, cap)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE support_grant_usage AS stored
             SET day = changed.day, given = changed.given, cap = changed.cap
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
