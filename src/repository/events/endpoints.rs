use sqlx::query_scalar;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::events::endpoint::Endpoint;
use crate::repository::{Page, Paging, Scope};

pub async fn find_endpoint(scope: Scope<'_>, id: Uuid) -> Result<Option<Endpoint>> {
    let query = query_scalar!(
        r#"SELECT webhook_endpoints AS "endpoint!: Endpoint" FROM webhook_endpoints
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query).await
}

pub async fn list_endpoints(scope: Scope<'_>, paging: Paging) -> Result<Page<Endpoint>> {
    let query = query_scalar!(
        r#"SELECT webhook_endpoints AS "endpoint!: Endpoint" FROM webhook_endpoints
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
    );
    scope.read_page(query, paging, |endpoint| (endpoint.id, endpoint)).await
}
