//! The OpenAPI document, and the page that shows it.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::middleware::map_response_with_state;
use axum::response::Response;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ComponentsBuilder, InfoBuilder, OpenApi, OpenApiBuilder};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::bodies::meter_response;
use super::budget::Share;
use super::openapi::{SECURITY_SCHEME, Schemas};
use super::pagination::Limit;
use super::responses::ApiResult;
use super::state::App;
use crate::domain::error::Problem;

const INTRODUCTION: &str = "Credit wallets, coupons and plan limits that stay right under races, \
    retries and crashes.\n\nAmounts are integers in the asset's smallest unit. Unknown fields are \
    refused. A POST about a customer needs an `Idempotency-Key`, and repeating it repeats the \
    first answer. Errors are RFC 9457 problems with a stable `code`.";

/// The document without its paths.
pub fn create_document(schemas: Schemas) -> OpenApi {
    let info = InfoBuilder::new().title("spendonce").version(env!("CARGO_PKG_VERSION"));
    let components = ComponentsBuilder::new()
        .schemas_from_iter(schemas.0)
        .schema_from::<Problem>()
        .schema_from::<Limit>()
        .security_scheme(SECURITY_SCHEME, SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let info = info.description(Some(INTRODUCTION));
    OpenApiBuilder::new().info(info).components(Some(components.build())).build()
}

pub fn create_router(app: Arc<App>, document: OpenApi) -> Router {
    // Without this, the page sends the document's address to an outside validator.
    let offline = Config::default().validator_url("none");
    Router::from(SwaggerUi::new("/docs").url("/openapi.json", document).config(offline))
        .route_layer(map_response_with_state(app, meter_docs_response))
}

async fn meter_docs_response(
    State(app): State<Arc<App>>,
    response: Response,
) -> ApiResult<Response> {
    meter_response(response, app.memory_budget.create_reservation(Share::ApiDocs), true)
}
