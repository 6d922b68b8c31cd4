//! The SQL with which commit batches load and write customers and their members.

use crate::domain::customers::{Customer, Member};
use crate::repository::batch::Table;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

pub fn register(registry: &mut Registry) {
    registry.add_table(define_customers());
    registry.add_table(define_members());
}

fields!(Customer {
    id,
    created_at,
    external_id,
    name,
    email,
    settled_at,
    due_at,
    plans_revision,
    subscription,
});

fn define_customers() -> Table<Customer> {
    Table::new("customers")
        .select_by_id("SELECT ctid, xmin, customers FROM customers WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO customers (tenant, id, created_at, external_id, name, email,
                 settled_at, due_at, plans_revision, subscription)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE customers AS stored
             SET external_id = changed.external_id, name = changed.name, email = changed.email,
                 settled_at = changed.settled_at, due_at = changed.due_at,
                 plans_revision = changed.plans_revision, subscription = changed.subscription
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Member { customer, id, external_id, removed, caps as member_cap_list, anchor_version });

fn define_members() -> Table<Member> {
    Table::new("members")
        .select_by_key(
            "SELECT ctid, xmin, members FROM members
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO members (tenant, customer, id, external_id, removed, caps,
                 anchor_version)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE members AS stored
             SET external_id = changed.external_id, removed = changed.removed,
                 caps = changed.caps, anchor_version = changed.anchor_version
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
