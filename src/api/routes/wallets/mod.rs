//! Wallets, and the grants, spends, holds and transfers that move their credit.

mod balances;
mod entries;
mod grants;
mod holds;
mod spends;
mod transfers;

use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    grants::add_routes(router);
    spends::add_routes(router);
    holds::add_routes(router);
    transfers::add_routes(router);
    balances::add_routes(router);
}
