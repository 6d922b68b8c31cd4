//! The SQL with which commit batches load and write reservations.

use crate::domain::reservations::{Reservation, ReservationStatus, ReservationsByExpiry};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(ReservationStatus);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_reservations());
}

fields!(Reservation { pool, id, amount, expires_at });

fn define_reservations() -> Table<Reservation> {
    Table::new("reservations")
        .select_by_key(
            "SELECT ctid, xmin, reservations FROM reservations
             WHERE tenant = $1 AND pool = $2 AND id = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, reservations FROM reservations WHERE tenant = $1 AND pool = $2",
        )
        .select(
            |query: &ReservationsByExpiry| (query.pool, query.depth),
            "SELECT ctid, xmin, reservations FROM reservations
             WHERE tenant = $1 AND pool = $2 ORDER BY expires_at, id LIMIT $3",
        )
        .insert(
            "INSERT INTO reservations (tenant, pool, id, amount, expires_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE reservations AS stored
             SET expires_at = changed.expires_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
        .delete(
            "DELETE FROM reservations AS stored USING changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
