//! Items and purchases.

mod checkout;
mod items;

use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    items::add_routes(router);
    checkout::add_routes(router);
}
