//! Each feature's routes.

mod assets;
mod batches;
mod clock;
mod coupons;
mod customers;
mod events;
mod gift_cards;
mod health;
mod jobs;
mod keys;
mod operators;
mod payments;
mod plans;
mod purchases;
mod users;
mod wallets;

pub use self::coupons::CodeLookup;
pub use self::events::ReplayDeliveries;
pub use self::jobs::ImportOptions;
use super::router::ApiRouter;

pub fn declare_routes() -> ApiRouter {
    let mut router = ApiRouter::default();
    wallets::add_routes(&mut router);
    plans::add_routes(&mut router);
    batches::add_routes(&mut router);
    coupons::add_routes(&mut router);
    gift_cards::add_routes(&mut router);
    purchases::add_routes(&mut router);
    payments::add_routes(&mut router);
    events::add_routes(&mut router);
    customers::add_routes(&mut router);
    users::add_routes(&mut router);
    jobs::add_routes(&mut router);
    assets::add_routes(&mut router);
    keys::add_routes(&mut router);
    clock::add_routes(&mut router);
    operators::add_routes(&mut router);
    health::add_routes(&mut router);
    router
}
