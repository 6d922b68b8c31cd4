//! Tenants, their clocks, and the master key that they all share.

use std::sync::Arc;

use anyhow::Context as _;
use sqlx::{query, query_scalar};

use super::Scope;
use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;
use crate::domain::assets::{credits, derive_asset_id};
use crate::domain::keys::{IssuedKey, Role};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::Context;
use crate::domain::values::{Name, TenantId, Timestamp};

const MASTER_KEY_LABEL: &[u8] = b"master key";

/// Decrypts the master key with the operator's secret key, making it if the database is new.
pub async fn load_secrets(
    database: &Database,
    deadline: Deadline,
    secret_key: &str,
) -> anyhow::Result<Secrets> {
    let outer = Secrets::derive(secret_key.as_bytes());
    let find = || query_scalar!("SELECT ciphertext FROM master_key");
    let mut found = database.read(deadline, find()).await?;
    if found.is_empty() {
        let fresh = outer.encrypt(rand::random(), MASTER_KEY_LABEL, &rand::random::<[u8; 32]>());
        let insert =
            query!("INSERT INTO master_key (ciphertext) VALUES ($1) ON CONFLICT DO NOTHING", fresh);
        database.execute(deadline, insert).await?;
        found = database.read(deadline, find()).await?;
    }
    let master =
        outer.decrypt(MASTER_KEY_LABEL, found.first().context("the master key is missing")?);
    Ok(Secrets::derive(&master.context(
        "SPENDONCE_SECRET_KEY is not the secret key that this database was first started with",
    )?))
}

/// False while there are only test tenants, such as the demo's, and none is called `default`.
pub async fn has_live_tenant(database: &Database, deadline: Deadline) -> Result<bool> {
    let query =
        query_scalar!("SELECT id FROM tenants WHERE NOT is_test OR name = 'default' LIMIT 1");
    Ok(!database.read(deadline, query).await?.is_empty())
}

/// The id of the tenant with this name, or else of the only one, and whether it is a test tenant.
pub async fn find_tenant(
    database: &Database,
    deadline: Deadline,
    name: Option<&str>,
) -> Result<Option<(TenantId, bool)>> {
    let query =
        query!("SELECT id, is_test FROM tenants WHERE name = coalesce($1, name) LIMIT 2", name);
    let rows = database.read(deadline, query).await?;
    let [row] = rows.as_slice() else { return Ok(None) };
    Ok(Some((row.id, row.is_test)))
}

/// Makes a tenant with the asset `credits`, and returns its first admin key. `None` means that
/// the name is taken.
pub async fn create_tenant(
    database: &Database,
    deadline: Deadline,
    secrets: &Arc<Secrets>,
    name: &Name,
    test: bool,
) -> Result<Option<IssuedKey>> {
    let mut transaction = database.begin(Access::Write, deadline).await?;
    let insert_tenant = query!(
        "INSERT INTO tenants (name, is_test) VALUES ($1, $2)
         ON CONFLICT DO NOTHING RETURNING id, created_at",
        name as _,
        test,
    );
    let Some(tenant) = transaction.fetch_optional(insert_tenant).await? else { return Ok(None) };

    let mut context = Context::new(tenant.id, secrets.clone(), rand::random());
    (context.clock.real, context.clock.test) = (tenant.created_at, test);
    let issued = IssuedKey::new(&mut context, Role::Admin, None);
    let insert_key = query!(
        "INSERT INTO api_keys (tenant, id, digest, role, hint, created_at)
         VALUES ($1, $2, $3, $4, $5, now())",
        tenant.id,
        issued.key.id,
        issued.key.digest,
        issued.key.role as _,
        issued.key.hint,
    );
    transaction.execute(insert_key).await?;
    let insert_asset = query!(
        "INSERT INTO assets (tenant, id, name, scale, used) VALUES ($1, $2, $3, 0, false)",
        tenant.id,
        derive_asset_id(secrets, tenant.id, &credits()),
        credits() as _,
    );
    transaction.execute(insert_asset).await?;
    transaction.commit().await.map(|()| Some(issued))
}

/// The tenant's time for rules.
pub async fn read_clock(scope: Scope<'_>) -> Result<Timestamp> {
    let query = query_scalar!("SELECT tenant_time($1)", scope.tenant);
    Ok(scope.find(query).await?.flatten().unwrap_or_default())
}

/// Moves a test tenant's clock, unless that would be backwards. Returns whether it moved.
/// A tenant that has no customers yet has seen no time, so its clock can start anywhere.
pub async fn set_clock(scope: Scope<'_>, now: Timestamp) -> Result<bool> {
    let update = query!(
        "UPDATE tenants SET test_clock = $2, config_version = config_version + 1
         WHERE id = $1
           AND $2 >= coalesce(test_clock, (SELECT now() FROM customers WHERE tenant = $1 LIMIT 1), $2)",
        scope.tenant,
        now,
    );
    Ok(scope.execute(update).await? > 0)
}
