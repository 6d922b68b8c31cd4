//! The SQL with which commit batches load and write plans and limits.

use crate::domain::due::DUE_CHUNK_SIZE;
use crate::domain::plans::allowance::Allowance;
use crate::domain::plans::limit::Limit;
use crate::domain::plans::meter::Meter;
use crate::domain::plans::period::Period;
use crate::domain::plans::plan::{PastTerms, Plan, PlanLimit, PlanTerms, TermsReplacedSince};
use crate::domain::plans::slots::{DueLeases, SlotCount};
use crate::domain::plans::usage::Usage;
use crate::domain::plans::{Catalogue, Slot, Subscription};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::columns::json_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

json_columns!(JSONB: Limit, PlanTerms, Subscription);
enum_columns!(Period);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_catalogues());
    registry.add_table(define_plans());
    registry.add_table(define_plan_limits());
    registry.add_table(define_past_terms());
    registry.add_table(define_allowances());
    registry.add_table(define_meters());
    registry.add_table(define_usage());
    registry.add_table(define_slots());
    registry.add_table(define_slot_counts());
}

fields!(Catalogue { id, plans, default_plan, revision });

fn define_catalogues() -> Table<Catalogue> {
    Table::new("catalogues")
        .mark_as_configuration()
        .select_by_id("SELECT ctid, xmin, catalogues FROM catalogues WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO catalogues (tenant, id, plans, default_plan, revision)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE catalogues AS stored
             SET plans = changed.plans, default_plan = changed.default_plan,
                 revision = changed.revision
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Plan { id, name, default, retired, terms });

fn define_plans() -> Table<Plan> {
    Table::new("plans")
        .mark_as_configuration()
        .select_by_id("SELECT ctid, xmin, plans FROM plans WHERE tenant = $1 AND id = $2")
        .insert(
            r#"INSERT INTO plans (tenant, id, name, "default", retired, terms)
               SELECT $1, * FROM changed"#,
        )
        .update(
            r#"UPDATE plans AS stored
               SET "default" = changed."default", retired = changed.retired,
                   terms = changed.terms
               FROM changed
               WHERE stored.tenant = $1 AND stored.id = changed.id
                 AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin"#,
        )
}

fields!(PlanLimit { limit_id, plan, terms });

fn define_plan_limits() -> Table<PlanLimit> {
    Table::new("plan_limits")
        .mark_as_configuration()
        .select_by_key(
            "SELECT ctid, xmin, plan_limits FROM plan_limits
             WHERE tenant = $1 AND limit_id = $2 AND plan = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, plan_limits FROM plan_limits WHERE tenant = $1 AND limit_id = $2",
        )
        .insert(
            "INSERT INTO plan_limits (tenant, limit_id, plan, terms)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE plan_limits AS stored
             SET terms = changed.terms
             FROM changed
             WHERE stored.tenant = $1 AND stored.plan = changed.plan
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
        .delete(
            "DELETE FROM plan_limits AS stored USING changed
             WHERE stored.tenant = $1 AND stored.plan = changed.plan
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(PastTerms { plan, id, replaced_at, terms });

fn define_past_terms() -> Table<PastTerms> {
    Table::new("past_terms")
        .mark_as_configuration()
        .select_by_key(
            "SELECT ctid, xmin, past_terms FROM past_terms
             WHERE tenant = $1 AND plan = $2 AND id = $3",
        )
        .select(
            |query: &TermsReplacedSince| (query.plan, query.since),
            "SELECT ctid, xmin, past_terms FROM past_terms
             WHERE tenant = $1 AND plan = $2 AND replaced_at >= $3",
        )
        .insert(
            "INSERT INTO past_terms (tenant, plan, id, replaced_at, terms)
             SELECT $1, * FROM changed",
        )
}

fields!(Allowance {
    customer, id, asset, period, anchor, anchor_version, ends_at, due_at, amount, carried, skipped,
    banked, grants as uuid_list, carry_limit,
});

fn define_allowances() -> Table<Allowance> {
    Table::new("allowances")
        .select_by_key(
            "SELECT ctid, xmin, allowances FROM allowances
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, allowances FROM allowances WHERE tenant = $1 AND customer = $2",
        )
        .insert(
            "INSERT INTO allowances (tenant, customer, id, asset, period, anchor,
                 anchor_version, ends_at, due_at, amount, carried, skipped, banked, grants,
                 carry_limit)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE allowances AS stored
             SET anchor = changed.anchor, anchor_version = changed.anchor_version,
                 ends_at = changed.ends_at, due_at = changed.due_at, amount = changed.amount,
                 carried = changed.carried, skipped = changed.skipped, banked = changed.banked,
                 grants = changed.grants, carry_limit = changed.carry_limit
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (changed.ends_at > stored.ends_at OR changed.amount >= stored.amount
                    OR changed.anchor_version > stored.anchor_version)",
        )
}

fields!(Meter { counter, id, period, round, anchor, anchor_version, ends_at, used, max, soft });

fn define_meters() -> Table<Meter> {
    Table::new("meters")
        .select_by_key(
            "SELECT ctid, xmin, meters FROM meters WHERE tenant = $1 AND counter = $2 AND id = $3",
        )
        .select_by_owner("SELECT ctid, xmin, meters FROM meters WHERE tenant = $1 AND counter = $2")
        .insert(
            "INSERT INTO meters (tenant, counter, id, period, round, anchor, anchor_version,
                 ends_at, used, max, soft)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE meters AS stored
             SET round = changed.round, anchor = changed.anchor,
                 anchor_version = changed.anchor_version, ends_at = changed.ends_at,
                 used = changed.used, max = changed.max, soft = changed.soft
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (changed.round = stored.round OR changed.ends_at > stored.ends_at
                    OR changed.anchor_version > stored.anchor_version)",
        )
}

fields!(Usage {
    customer,
    id,
    limit_name,
    counter,
    period,
    round,
    quantity,
    created_at,
    note,
    reversed_at,
});

fn define_usage() -> Table<Usage> {
    Table::new("usage")
        .select_by_key(
            "SELECT ctid, xmin, usage FROM usage WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO usage (tenant, customer, id, limit_name, counter, period, round,
                 quantity, created_at, note, reversed_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE usage AS stored
             SET reversed_at = changed.reversed_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND stored.reversed_at IS NULL",
        )
}

fields!(Slot { customer, id, limit_name, external_id, created_at, due_at, note });

fn define_slots() -> Table<Slot> {
    Table::new("slots")
        .select_by_key(
            "SELECT ctid, xmin, slots FROM slots WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &DueLeases| (query.customer, DUE_CHUNK_SIZE as i64),
            "SELECT ctid, xmin, slots FROM slots
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL
             ORDER BY due_at, id LIMIT $3",
        )
        .insert(
            "INSERT INTO slots (tenant, customer, id, limit_name, external_id, created_at,
                 due_at, note)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE slots AS stored
             SET external_id = changed.external_id, created_at = changed.created_at,
                 due_at = changed.due_at, note = changed.note
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
        .delete(
            "DELETE FROM slots AS stored USING changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(SlotCount { customer, id, limit_name, used, acquired_under_max });

fn define_slot_counts() -> Table<SlotCount> {
    Table::new("slot_counts")
        .select_by_key(
            "SELECT ctid, xmin, slot_counts FROM slot_counts
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, slot_counts FROM slot_counts WHERE tenant = $1 AND customer = $2",
        )
        .insert(
            "INSERT INTO slot_counts (tenant, customer, id, limit_name, used,
                 acquired_under_max)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE slot_counts AS stored
             SET used = changed.used, acquired_under_max = changed.acquired_under_max
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
