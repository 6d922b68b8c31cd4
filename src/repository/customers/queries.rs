use sqlx::{query, query_scalar};

use crate::db::Database;
use crate::db::Result;
use crate::deadline::Deadline;
use crate::domain::customers::{Customer, CustomerView};
use crate::domain::ids::CustomerId;
use crate::domain::values::{Name, TenantId};
use crate::repository::{Page, Paging, Scope};

pub async fn find_customer(scope: Scope<'_>, id: CustomerId) -> Result<Option<Customer>> {
    let query = query_scalar!(
        r#"SELECT customers AS "customer!: Customer" FROM customers
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id as _,
    );
    scope.find(query).await
}

/// Customers whose id, name or address holds `text`, in any letter case.
pub async fn search_customers(
    scope: Scope<'_>,
    text: Option<&Name>,
    paging: Paging,
) -> Result<Page<CustomerView>> {
    // In the locale C, which the embedded server has, `lower` changes only ASCII.
    let (letters, capitals) = text.map_or_default(|text| list_letter_forms(text));
    // A search reads all customers, which is quicker in the table's order than in the index's. The
    // planner expects many matches, so `coalesce` hides the index from it.
    let query = query_scalar!(
        r#"SELECT customers AS "customer!: Customer"
           FROM customers, LATERAL (SELECT concat_ws(E'\n', external_id, name, email)) AS t(texts)
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) AND external_id IS NOT NULL
             AND ($4::text IS NULL OR 0 < CASE $5::text
                 WHEN '' THEN strpos(lower(texts), lower($4))
                 ELSE strpos(lower(translate(texts, $5, $6)), lower(translate($4, $5, $6))) END)
           ORDER BY CASE WHEN $4 IS NULL THEN id ELSE coalesce(id, id) END LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        text as _,
        letters,
        capitals,
    );
    scope.read_page(query, paging, |customer| (customer.id, customer.into())).await
}

/// Each form of the letters beyond ASCII that `text` has, and in the same order their capitals.
fn list_letter_forms(text: &str) -> (String, String) {
    let capitals = text.chars().flat_map(char::to_uppercase).filter(|it| !it.is_ascii());
    let forms = capitals.flat_map(|capital| {
        let final_form = (capital == 'Σ').then_some('ς');
        let small = capital.to_lowercase().chain(final_form).filter(|it| !it.is_ascii());
        small.map(move |small| (small, capital))
    });
    forms.unzip()
}

/// Up to `limit` customers of each tenant for whom something has fallen due.
pub async fn list_due_customers(
    database: &Database,
    deadline: Deadline,
    limit: i64,
) -> Result<Vec<(TenantId, CustomerId)>> {
    let query = query!(
        "SELECT tenants.id AS tenant, due.id FROM tenants, LATERAL (
             SELECT id FROM customers
             WHERE tenant = tenants.id AND due_at <= coalesce(test_clock, now())
             ORDER BY due_at LIMIT $1
         ) AS due LIMIT 8 * $1",
        limit,
    );
    database.read(deadline, query.map(|row| (row.tenant, CustomerId(row.id)))).await
}
