//! The SQL with which commit batches load and write assets.

use crate::domain::assets::{Asset, Scale};
use crate::repository::batch::Table;
use crate::repository::columns::integer_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

integer_columns!(Scale);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_assets());
}

fields!(Asset { id, name, scale, used });

fn define_assets() -> Table<Asset> {
    Table::new("assets")
        .select_by_id("SELECT ctid, xmin, assets FROM assets WHERE tenant = $1 AND id = $2")
        .select_by_owner("SELECT ctid, xmin, assets FROM assets WHERE tenant = $1")
        .insert(
            "INSERT INTO assets (tenant, id, name, scale, used)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE assets AS stored
             SET scale = changed.scale, used = changed.used
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND NOT stored.used",
        )
        .delete(
            "DELETE FROM assets AS stored USING changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND NOT stored.used",
        )
}
