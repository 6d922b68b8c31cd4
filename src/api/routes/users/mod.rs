//! Users and their sessions, invitations, votes and erasure.

mod accounts;
mod attempts;
mod erasure;
mod invitations;
mod sessions;
mod votes;

use crate::api::router::ApiRouter;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Users");
    accounts::add_routes(router);
    sessions::add_routes(router);
    router.set_tag("Invitations");
    invitations::add_routes(router);
    router.set_tag("Votes");
    votes::add_routes(router);
    router.set_tag("Erasure");
    erasure::add_routes(router);
}
