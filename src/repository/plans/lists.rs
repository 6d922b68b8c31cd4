//! Lists of plans, and of a customer's uses and resources.

use serde::Serialize;
use sqlx::{query, query_scalar};
use uuid::Uuid;

use crate::db::Result;
use crate::domain::ids::CustomerId;
use crate::domain::notes::Annotations;
use crate::domain::notes::Note;
use crate::domain::plans::Slot;
use crate::domain::plans::plan::Plan;
use crate::domain::plans::usage::Usage;
use crate::domain::values::{Name, Slug};
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

#[derive(Default)]
pub struct Filter {
    pub customer: CustomerId,
    pub id: Option<Uuid>,
    pub limit: Option<Slug>,
    pub reference: Option<Name>,
}

pub async fn find_plan(scope: Scope<'_>, id: Uuid) -> Result<Option<Plan>> {
    let query = query_scalar!(
        r#"SELECT plans AS "plan!: Plan" FROM plans
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query).await
}

pub async fn list_plans(scope: Scope<'_>, paging: Paging) -> Result<Page<Plan>> {
    let query = query_scalar!(
        r#"SELECT plans AS "plan!: Plan" FROM plans
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
    );
    scope.read_page(query, paging, |plan| (plan.id, plan)).await
}

pub async fn list_usage<View: Serialize + Send>(
    scope: Scope<'_>,
    filter: Filter,
    paging: Paging,
    to_view: fn(Usage, Annotations) -> View,
) -> Result<Page<View>> {
    let query = query!(
        r#"SELECT usage AS "usage!: Usage", notes AS "note?: Note" FROM usage
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, usage.note)
           WHERE usage.tenant = $1 AND usage.customer = $4
             AND ($2::uuid IS NULL OR usage.id > $2)
             AND ($5::uuid IS NULL OR usage.id = $5)
             AND ($6::text IS NULL OR limit_name = $6)
             AND ($7::uuid IS NULL OR (reference_digest = $7 AND subject = usage.id))
           ORDER BY usage.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.customer as _,
        filter.id,
        filter.limit as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    scope
        .read_page(query, paging, |row| {
            (row.usage.id, to_view(row.usage, into_annotations(row.note)))
        })
        .await
}

pub async fn list_slots<View: Serialize + Send>(
    scope: Scope<'_>,
    filter: Filter,
    paging: Paging,
    to_view: fn(Slot, Annotations) -> View,
) -> Result<Page<View>> {
    let query = query!(
        r#"SELECT slots AS "slot!: Slot", notes AS "note?: Note" FROM slots
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, slots.note)
           WHERE slots.tenant = $1 AND slots.customer = $4
             AND ($2::uuid IS NULL OR slots.id > $2)
             AND ($5::uuid IS NULL OR slots.id = $5)
             AND ($6::text IS NULL OR limit_name = $6)
             AND ($7::uuid IS NULL OR (reference_digest = $7 AND subject = slots.id))
           ORDER BY slots.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.customer as _,
        filter.id,
        filter.limit as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    scope
        .read_page(query, paging, |row| {
            (row.slot.id, to_view(row.slot, into_annotations(row.note)))
        })
        .await
}
