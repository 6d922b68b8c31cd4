//! The HTTP API: axum handlers, each declared with its [`policy::RoutePolicy`].
//!
//! The same declarations yield the router, the OpenAPI document and the registry in which batches
//! and transactions find their commands.

mod audit;
mod backoff;
mod bodies;
mod browsers;
mod budget;
mod client;
mod commands;
mod context;
mod docs;
mod extractors;
mod idempotency;
mod input;
mod layers;
mod middleware;
mod observer;
mod openapi;
mod pagination;
mod policy;
mod registry;
mod responses;
mod router;
mod routes;
mod server;
mod service;
mod state;
mod timeout_stream;

pub use self::browsers::{Browsers, Origin};
pub use self::client::{InProcessClient, Problem, parse_response};
pub use self::context::RequestContext;
pub use self::routes::{CodeLookup, ImportOptions, ReplayDeliveries};
pub use self::server::serve;
pub use self::service::Api;
pub use self::state::App;
