//! The harness that the load test and the integration tests both run spendonce on.

mod harness;
pub mod route_fixtures;

pub use harness::{Cluster, Cut, Instance, Proxy, SECRET_KEY, Service};
