//! Events: the feed, and webhook endpoints.

mod endpoints;
mod feed;

pub use self::endpoints::ReplayDeliveries;
use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    feed::add_routes(router);
    endpoints::add_routes(router);
}
