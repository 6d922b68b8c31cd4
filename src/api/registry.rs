//! The declared routes by method and path, for the requests inside batches and transactions.

use std::collections::BTreeMap;

use axum::http::Method;

use super::context::RequestContext;
use super::input::PathParams;
use super::policy::RoutePolicy;
use crate::domain::error::{METHOD_NOT_ALLOWED, NOT_FOUND};
use crate::domain::ids::CustomerId;
use crate::domain::{ApiError, DynCommand};

/// Builds a command from a path's parameters and a body.
pub type CommandParser =
    fn(&RequestContext, &MatchedRoute, &[u8]) -> Result<Box<dyn DynCommand>, ApiError>;

pub struct Route {
    pub method: Method,
    /// The template, such as `/v1/customers/{customer}/spends`.
    pub path: String,
    pub summary: String,
    pub policy: RoutePolicy,
    pub has_query: bool,
    /// Present if the route is a single command, which can also be part of a batch or transaction.
    pub parse_command: Option<CommandParser>,
}

pub struct RouteRegistry(matchit::Router<Vec<&'static Route>>);

#[derive(Clone)]
pub struct MatchedRoute {
    pub route: &'static Route,
    pub params: PathParams,
    pub registry: &'static RouteRegistry,
}

impl RouteRegistry {
    pub fn new(routes: impl Iterator<Item = &'static Route>) -> Self {
        let mut by_path = BTreeMap::<_, Vec<_>>::new();
        routes.for_each(|route| by_path.entry(&route.path).or_default().push(route));
        let mut router = matchit::Router::new();
        for (path, routes) in by_path {
            router.insert(path, routes).expect("routes do not overlap");
        }
        Self(router)
    }

    pub fn find_route(
        &'static self,
        method: &Method,
        path: &str,
    ) -> Result<MatchedRoute, ApiError> {
        let found = self.0.at(path).map_err(|_| NOT_FOUND.with_detail("no route has this path"))?;
        let Some(route) = found.value.iter().find(|route| route.method == method) else {
            let mut allowed: Vec<_> = found.value.iter().map(|it| it.method.as_str()).collect();
            allowed.extend(allowed.contains(&"GET").then_some("HEAD"));
            let allowed = allowed.join(", ");
            let detail = format!("this path takes {allowed}");
            return Err(METHOD_NOT_ALLOWED.with_detail(detail).with("allow", allowed));
        };
        Ok(MatchedRoute { route, params: PathParams::decode(found.params.iter())?, registry: self })
    }
}

impl MatchedRoute {
    /// The customer that the path names, if any.
    pub fn derive_customer_id(&self, context: &RequestContext) -> Option<CustomerId> {
        self.params.get("customer").map(|customer| context.derive_customer_id(customer))
    }

    /// What an idempotency key is bound to besides the body, however the path was encoded.
    pub fn list_target_parts(&self) -> Vec<&str> {
        let route = [self.route.method.as_str(), &self.route.path];
        route.into_iter().chain(self.params.values()).collect()
    }
}
