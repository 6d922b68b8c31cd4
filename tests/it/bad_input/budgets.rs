//! Request bodies are charged as they arrive, and one caller's share does not limit another's.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;
use crate::users::{email, key_with, login, sign_in};

const WEBHOOK: &str = "/webhooks/00000000-0000-0000-0000-000000000001";
const BATCH: &str = "/v1/batch";
const MIB: usize = 1 << 20;

async fn read_status(stream: &mut TcpStream) -> String {
    let mut buffer = [0; 4096];
    let length = stream.read(&mut buffer).await.unwrap();
    String::from_utf8_lossy(&buffer[..length]).split(' ').nth(1).unwrap().into()
}

/// Sends a request's head, and returns once the server reads the body.
async fn start_request(app: &App, key: &str, path: &str, length_header: &str) -> TcpStream {
    let mut stream = TcpStream::connect(app.instances[0].address).await.unwrap();
    let head = format!(
        "POST {path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {key}\r\n\
         expect: 100-continue\r\n{length_header}\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).await.unwrap();
    assert_eq!(read_status(&mut stream).await, "100");
    stream
}

/// An empty object of 1 MiB. Once read, it is `not_found` as a delivery and `invalid_value` as a batch.
fn post_large_body(client: &Client, path: &str) -> Request {
    client.post(path, json!({})).bytes(" ".repeat(MIB - 2) + "{}")
}

/// Opens requests that lack their last byte, until `client`'s share is full.
async fn fill_share(app: &App, client: &Client, path: &str) -> Vec<TcpStream> {
    let mut streams = Vec::new();
    wait_until("the share is full", async || {
        for _ in 0..4 {
            let length_header = format!("content-length: {MIB}");
            let stream = start_request(app, &client.key, path, &length_header).await;
            streams.push_mut(stream).write_all(&vec![b' '; MIB - 1]).await.unwrap();
        }
        post_large_body(client, path).await.outcome() == "overloaded"
    })
    .await;
    streams
}

#[tokio::test]
async fn a_declared_length_is_not_charged() {
    let app = App::start().await;
    let mut streams = Vec::new();
    for path in [WEBHOOK, BATCH, "/v1/imports?kind=grants"] {
        let length_header = format!("content-length: {MIB}");
        streams.extend(
            join_all((0..64).map(|_| start_request(&app, &app.key, path, &length_header))).await,
        );
    }
    post_large_body(&app, WEBHOOK).await.assert_error(404, "not_found");
    post_large_body(&app, BATCH).await.assert_error(422, "invalid_value");
    let file = format!("customer,amount\n{}", "team-1,1\n".repeat(4000));
    app.post("imports?kind=grants&dry_run=true", json!({})).bytes(file).await.ok();
}

#[tokio::test]
async fn concurrent_chunked_batches_all_run() {
    let app = App::start().await;
    let start_batch = |_| start_request(&app, &app.key, BATCH, "transfer-encoding: chunked");
    for (index, mut stream) in join_all((0..32).map(start_batch)).await.into_iter().enumerate() {
        let (path, key) = ("/v1/customers/team-1/grants", index.to_string());
        let grant = json!({"path": path, "idempotency_key": key, "body": {"amount": 1}});
        let body = json!({"requests": [grant]}).to_string();
        let chunks = format!("{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
        stream.write_all(chunks.as_bytes()).await.unwrap();
        assert_eq!(read_status(&mut stream).await, "200");
    }
    assert_eq!(app.customer("team-1").balance().await, 32);
}

#[tokio::test]
async fn anonymous_callers_and_users_do_not_use_the_backends_share() {
    let app = App::start().await;
    let public = key_with(&app, "public").await;
    public.post("users", login("ada")).await.ok().assert_contains(json!({"email": email("ada")}));
    let user = sign_in(&public, "ada").await;

    let deliveries = fill_share(&app, &app.with_key(""), WEBHOOK).await;
    app.post(WEBHOOK, json!({})).await.assert_error(404, "not_found");
    post_large_body(&user, BATCH).await.assert_error(422, "invalid_value");
    let _batches = fill_share(&app, &user, BATCH).await;
    post_large_body(&app, BATCH).await.assert_error(422, "invalid_value");

    drop(deliveries);
    wait_until("the share is released", async || {
        post_large_body(&app, WEBHOOK).await.status == 404
    })
    .await;
}

#[tokio::test]
async fn a_tenants_full_share_limits_only_its_own_large_bodies() {
    let app = App::start().await;
    let other_tenant = app.tenant("other");
    let _batches = fill_share(&app, &app, BATCH).await;
    post_large_body(&other_tenant, BATCH).await.assert_error(422, "invalid_value");
    post_large_body(&app, WEBHOOK).await.assert_error(404, "not_found");
    app.customer("team-1").grant(1).await;
}
