//! Collects each feature's handlers, with their policies and OpenAPI operations.

use std::sync::Arc;

use axum::http::Method;
use axum::routing::MethodRouter;
use utoipa::ToSchema;
use utoipa::openapi::Paths;
use utoipa::openapi::path::{Operation, PathItem};
use utoipa_axum::router::UtoipaMethodRouter;

use super::openapi::{DescribeHandler, OperationBuilder, Schemas};
use super::policy::RoutePolicy;
use super::registry::Route;
use super::state::App;

/// A function with `#[utoipa::path]`, as [`ApiRouter::add_route`] takes it.
macro_rules! handler {
    ($function:ident) => {
        $crate::api::router::Handler::new(utoipa_axum::routes!($function), $function)
    };
}
pub(super) use handler;

pub struct Handler {
    routes: UtoipaMethodRouter<Arc<App>>,
    describe: fn(&mut OperationBuilder),
}

impl Handler {
    pub fn new<H: DescribeHandler<A>, A>(
        routes: UtoipaMethodRouter<Arc<App>>,
        _function: H,
    ) -> Self {
        Self { routes, describe: H::describe }
    }
}

#[derive(Default)]
pub struct ApiRouter {
    pub(super) routes: Vec<(&'static Route, Paths, MethodRouter<Arc<App>>)>,
    pub(super) schemas: Schemas,
    tag: &'static str,
}

impl ApiRouter {
    /// Sets the OpenAPI tag of the routes that follow.
    pub fn set_tag(&mut self, tag: &'static str) {
        self.tag = tag;
    }

    /// Adds a schema that only a query parameter refers to.
    pub fn add_schema<T: ToSchema>(&mut self) {
        self.schemas.add_type::<T>();
    }

    pub fn add_route(&mut self, handler: Handler, policy: RoutePolicy) {
        let (schemas, mut paths, method_router) = handler.routes;
        self.schemas.add_all(schemas);
        let (path, item) = paths.paths.iter_mut().next().expect("a handler has a path");
        let (method, operation) = find_operation(item).expect("a handler has a method");
        operation.tags = Some(vec![self.tag.into()]);

        let schemas = &mut self.schemas;
        let mut builder = OperationBuilder {
            method,
            path,
            operation,
            schemas,
            has_query: false,
            parse_command: None,
        };
        builder.add_path_parameters();
        (handler.describe)(&mut builder);
        builder.add_policy(&policy);

        let OperationBuilder { method, operation, has_query, parse_command, .. } = builder;
        let summary = operation.summary.clone().unwrap_or_default();
        let route = Route { method, path: path.clone(), summary, policy, has_query, parse_command };
        // Routes are declared once, and last as long as the process.
        self.routes.push((Box::leak(Box::new(route)), paths, method_router));
    }
}

fn find_operation(item: &mut PathItem) -> Option<(Method, &mut Operation)> {
    let PathItem { get, post, put, delete, .. } = item;
    [(Method::GET, get), (Method::POST, post), (Method::PUT, put), (Method::DELETE, delete)]
        .into_iter()
        .find_map(|(method, operation)| Some((method, operation.as_mut()?)))
}
