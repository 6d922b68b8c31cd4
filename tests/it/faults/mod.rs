//! Single faults, each at a chosen moment. The campaign in `loadtest` mixes them at random.

pub mod commits;
mod server;
mod standby;
