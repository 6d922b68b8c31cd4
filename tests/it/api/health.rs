use reqwest::Method;

use crate::harness::*;

#[tokio::test]
async fn head_gets_the_status_and_headers_of_get_without_a_body() {
    let app = App::start().await;
    app.customer("team-1").grant(5).await;
    for path in [
        "/healthz",
        "/readyz",
        "/openapi.json",
        "/console",
        "/v1/customers/team-1/wallets/credits",
        "/v1/customers/team-1/grants",
        "/v1/assets/unknown",
    ] {
        let (get, head) = (app.get(path).await, app.request(Method::HEAD, path).await);
        assert_eq!((head.status, &*head.text), (get.status, ""), "{path}");
        assert_eq!(head.headers.get("content-type"), get.headers.get("content-type"), "{path}");
    }
    let head = app.request(Method::HEAD, "/healthz").await;
    assert_eq!(head.headers["content-length"], app.get("/healthz").await.headers["content-length"]);
    assert_eq!(app.request(Method::HEAD, "batch").await.status, 405);
    assert_eq!(app.with_key("").request(Method::HEAD, "assets").await.status, 401);
}

#[tokio::test]
async fn an_unavailable_database_is_not_reported_as_overload() {
    let app = App::start().await;
    app.database.set_down(true).await;
    app.get("/readyz").await.assert_error(503, "database_unavailable");
    app.get("assets").await.assert_error(503, "database_unavailable");
    app.database.set_down(false).await;
    wait_until("it is ready", async || app.get("/readyz").await.status == 200).await;
}
