//! CORS.

use super::*;

const ALLOWED: &str = "access-control-allow-origin";

fn preflight(app: &App, origin: &str) -> Request {
    let request = app.with_key("").request(reqwest::Method::OPTIONS, "/v1/sessions");
    request.header("origin", origin).header("access-control-request-method", "POST")
}

#[tokio::test]
async fn no_origin_is_allowed_by_default() {
    let app = App::start().await;
    let origin = "https://app.example.com";
    for reply in [preflight(&app, origin).await, app.get("assets").header("origin", origin).await] {
        assert!(!reply.headers.keys().any(|name| name.as_str().starts_with("access-control")));
    }
}

#[tokio::test]
async fn the_configured_origins_are_allowed_and_can_read_refusals() {
    let origins = "https://App.example.com:443/, http://localhost:5173";
    let app = App::with(1, &[("SPENDONCE_CORS_ORIGINS", origins)]).await;
    for origin in ["https://app.example.com", "http://localhost:5173"] {
        let headers = preflight(&app, origin).await.headers;
        assert_eq!(headers[ALLOWED], origin);
        assert!(headers["access-control-allow-headers"].to_str().unwrap().contains("idempotency"));
        assert!(!headers.contains_key("access-control-allow-credentials"));

        let refused = app.with_key("").get("assets").header("origin", origin).await;
        assert_eq!((refused.status, refused.headers[ALLOWED].to_str().unwrap()), (401, origin));
    }
    for origin in ["https://app.example.com.example.org", "http://app.example.com", "null"] {
        assert!(!preflight(&app, origin).await.headers.contains_key(ALLOWED));
    }
}

#[test]
fn something_that_is_no_origin_stops_start_up() {
    for origin in ["app.example.com", "https://app.example.com/login", "https://*.example.com"] {
        let service = loadtest::Service::bare(BINARY).with("SPENDONCE_CORS_ORIGINS", origin);
        let error = service.succeed(&["serve"]).unwrap_err().to_string();
        assert!(error.contains("like https://app.example.com"), "{error}");
    }
}
