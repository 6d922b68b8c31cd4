use sqlx::query_scalar;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::assets::Asset;
use crate::repository::{Page, Paging, Scope};

pub async fn find_asset(scope: Scope<'_>, id: Uuid) -> Result<Option<Asset>> {
    let query = query_scalar!(
        r#"SELECT assets AS "asset!: Asset" FROM assets
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query).await
}

pub async fn list_assets(scope: Scope<'_>, paging: Paging) -> Result<Page<Asset>> {
    let query = query_scalar!(
        r#"SELECT assets AS "asset!: Asset" FROM assets
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
    );
    scope.read_page(query, paging, |asset| (asset.id, asset)).await
}
