//! Coupons, their codes and their redemptions.

mod definitions;
mod redemptions;

pub use self::definitions::CodeLookup;
use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    definitions::add_routes(router);
    redemptions::add_routes(router);
}
