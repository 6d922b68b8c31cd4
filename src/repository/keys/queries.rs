use sqlx::{query_as, query_scalar};
use uuid::Uuid;

use crate::db::Database;
use crate::db::Result;
use crate::deadline::Deadline;
use crate::domain::keys::{ApiKey, Role};
use crate::domain::values::TenantId;
use crate::repository::{Page, Paging, Scope};

pub async fn find_key(scope: Scope<'_>, id: Uuid) -> Result<Option<ApiKey>> {
    let query = query_scalar!(
        r#"SELECT api_keys AS "key!: ApiKey" FROM api_keys
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query).await
}

pub async fn list_keys(scope: Scope<'_>, paging: Paging) -> Result<Page<ApiKey>> {
    let query = query_scalar!(
        r#"SELECT api_keys AS "key!: ApiKey" FROM api_keys
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
    );
    scope.read_page(query, paging, |key| (key.id, key)).await
}

pub struct LiveKey {
    pub id: Uuid,
    pub role: Role,
    pub tenant: TenantId,
    pub test: bool,
}

pub async fn find_live_key(
    database: &Database,
    deadline: Deadline,
    digest: Uuid,
) -> Result<Option<LiveKey>> {
    let query = query_as!(
        LiveKey,
        r#"SELECT api_keys.id, role AS "role: Role", tenant,
                  (SELECT is_test FROM tenants WHERE tenants.id = tenant) AS "test!"
           FROM api_keys WHERE digest = $1 AND revoked_at IS NULL"#,
        digest,
    );
    Ok(database.look_up(deadline, query).await?.pop())
}
