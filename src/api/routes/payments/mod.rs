//! Payments: sources, deliveries and orders.

mod orders;
mod sources;

use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    sources::add_routes(router);
    orders::add_routes(router);
}
