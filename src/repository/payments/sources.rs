//! Reading webhook sources.

use sqlx::{query_as, query_scalar};

use crate::db::Database;
use crate::db::Result;
use crate::deadline::Deadline;
use crate::domain::ids::SourceId;
use crate::domain::payments::Source;
use crate::domain::payments::source::SourceView;
use crate::domain::values::TenantId;
use crate::repository::{Page, Paging, Scope};

pub async fn find_source(scope: Scope<'_>, id: SourceId) -> Result<Option<Source>> {
    let query = query_scalar!(
        r#"SELECT webhook_sources AS "source!: Source" FROM webhook_sources
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id as _,
    );
    scope.find(query).await
}

pub async fn list_sources(scope: Scope<'_>, paging: Paging) -> Result<Page<SourceView>> {
    let query = query_scalar!(
        r#"SELECT webhook_sources AS "source!: Source" FROM webhook_sources
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
    );
    scope.read_page(query, paging, |source| (source.id, source.into())).await
}

/// A source, and whose it is.
pub struct TenantSource {
    pub tenant: TenantId,
    pub test: bool,
    pub source: Source,
}

/// Finds a source by its id alone, since a delivery's URL names no tenant.
pub async fn find_tenant_source(
    database: &Database,
    deadline: Deadline,
    id: SourceId,
) -> Result<Option<TenantSource>> {
    let query = query_as!(
        TenantSource,
        r#"SELECT webhook_sources AS "source!: Source", tenant,
                  (SELECT is_test FROM tenants WHERE id = tenant) AS "test!"
           FROM webhook_sources WHERE id = $1"#,
        id as _,
    );
    Ok(database.look_up(deadline, query).await?.pop())
}
