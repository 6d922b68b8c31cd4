//! Assembles the routes into one axum router.

use std::sync::Arc;

use axum::Router;
use axum::extract::FromRef;
use axum::http::{Method, Uri};
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, any};
use tower::layer::util::Identity;
use utoipa_axum::router::OpenApiRouter;

use super::layers::create_layers;
use super::middleware::{RouteState, apply_policy};
use super::registry::RouteRegistry;
use super::router::ApiRouter;
use super::state::App;
use super::{docs, routes};
use crate::domain::error::NOT_FOUND;

/// The API and its documentation, ready to serve.
#[derive(Clone)]
pub struct Api {
    pub app: Arc<App>,
    pub(super) router: Router,
}

impl FromRef<Api> for Arc<App> {
    fn from_ref(api: &Api) -> Self {
        api.app.clone()
    }
}

impl Api {
    pub fn new(app: Arc<App>) -> Self {
        let ApiRouter { routes, schemas, .. } = routes::declare_routes();
        let registry = RouteRegistry::new(routes.iter().map(|(route, ..)| *route));
        let registry = &*Box::leak(Box::new(registry));

        let mut router = OpenApiRouter::with_openapi(docs::create_document(schemas));
        for (route, paths, method_router) in routes {
            let policy =
                from_fn_with_state(RouteState { app: app.clone(), route, registry }, apply_policy);
            let method_router = method_router.route_layer(create_layers(Some(route), policy));
            router = router.routes((Vec::new(), paths, method_router));
        }
        let (router, document) = router.split_for_parts();

        let fallback = create_fallback(registry);
        let mut router = router.method_not_allowed_fallback(fallback.clone()).fallback(fallback);
        if let Some(cors) = &app.browsers.cors {
            router = router.layer(cors.clone());
        }
        let router =
            router.with_state(app.clone()).merge(docs::create_router(app.clone(), document));
        Self { app, router }
    }
}

/// Responds with 404, or with 405 and the methods that the path takes.
fn create_fallback(registry: &'static RouteRegistry) -> MethodRouter<Arc<App>> {
    let reject = async move |method: Method, uri: Uri| {
        registry.find_route(&method, uri.path()).err().unwrap_or_else(|| NOT_FOUND.into())
    };
    any(reject).layer(create_layers(None, Identity::new()))
}
