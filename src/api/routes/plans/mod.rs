//! Plans, and each customer's limits under them.

mod catalogue;
mod limits;
mod resources;
mod usage;

use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    catalogue::add_routes(router);
    limits::add_routes(router);
    usage::add_routes(router);
    resources::add_routes(router);
}
