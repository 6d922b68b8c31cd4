//! Pages, export chunks and unread responses are bounded in bytes.

use std::collections::BTreeSet;

use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};

use crate::harness::*;
use crate::jobs::Job;

const ROW_COUNT: usize = 300;
const BATCH_SIZE: usize = 25;
/// 1 MiB of rows, the row that passes that, and JSON's field names.
const MAX_PAGE_BYTES: usize = 1_150_000;
const GRANTS: &str = "/v1/customers/team-1/grants";

fn build_large_grants() -> Value {
    let body = json!({"amount": 1, "metadata": {"padding": "x".repeat(8000)}});
    let build_grant = |_| json!({"path": GRANTS, "idempotency_key": rand::random::<u64>().to_string(), "body": body});
    json!({"requests": (0..BATCH_SIZE).map(build_grant).collect::<Value>()})
}

async fn start_with_large_rows() -> App {
    let app = App::start().await;
    for _ in 0..ROW_COUNT / BATCH_SIZE {
        app.post("batch", build_large_grants()).await.ok();
    }
    assert_eq!(app.customer("team-1").balance().await, ROW_COUNT as i64);
    app
}

async fn export_entries(app: &App) -> Job {
    let job = Job::start(app, app.post("exports", json!({"kind": "entries"}))).await;
    job.wait_for_status("completed").await;
    job
}

/// Asserts that the list takes several pages, and returns the distinct ids in all of them.
async fn list_ids_in_bounded_pages(app: &App, path: &str) -> BTreeSet<String> {
    let first_page = app.get(path).query("limit=1000").await;
    assert!(first_page.ok()["next_cursor"].is_string());
    assert!(
        (1 << 20..MAX_PAGE_BYTES).contains(&first_page.text.len()),
        "{}",
        first_page.text.len()
    );
    let items = app.list(path).await;
    let ids: BTreeSet<_> = items.iter().map(|item| item["id"].text().to_owned()).collect();
    assert_eq!(ids.len(), items.len());
    ids
}

/// Pipelines `count` requests and reads nothing. The responses must exceed the kernel's buffers.
async fn send_without_reading(app: &App, line: &str, body: &str, count: usize) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut stream = socket.connect(app.instances[0].address).await.unwrap();
    let (key, length) = (&app.key, body.len());
    let request = format!(
        "{line} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {key}\r\n\
         content-length: {length}\r\n\r\n{body}"
    );
    stream.write_all(request.repeat(count).as_bytes()).await.unwrap();
    stream.peek(&mut [0]).await.unwrap();
    stream
}

/// Leaves responses unread until `probe` is refused, and asserts that only this tenant is affected.
async fn assert_unread_responses_are_bounded(
    app: &App,
    send: impl AsyncFn() -> TcpStream,
    probe: Request,
) {
    let (other_tenant, mut streams) = (app.tenant("other"), Vec::new());
    wait_until("the tenant's share is full", async || {
        assert!(streams.len() < 200, "unread responses are not limited");
        streams.extend(join_all((0..4).map(|_| send())).await);
        probe.clone().await.outcome() == "overloaded"
    })
    .await;
    let peak = app.instances[0].peak_megabytes().unwrap_or_default();
    assert!(peak < 250.0, "{peak} MB");
    app.customer("team-2").grant(1).await;
    other_tenant.post("batch", build_large_grants()).dry_run().await.ok();

    drop(streams);
    wait_until("the share is released", async || probe.clone().await.status == 200).await;
}

#[tokio::test]
async fn a_page_ends_at_its_byte_limit_and_no_row_is_skipped() {
    let app = start_with_large_rows().await;
    for path in [GRANTS, "/v1/customers/team-1/wallets/credits/entries"] {
        assert_eq!(list_ids_in_bounded_pages(&app, path).await.len(), ROW_COUNT);
    }
}

#[tokio::test]
async fn a_page_of_the_feed_ends_at_its_byte_limit_within_a_batch() {
    let app = start_with_large_rows().await;
    let event_count = app.list("events").await.len();
    let add_padding = r#"UPDATE event_batches SET events =
        replace(events, '"data":{', '"data":{"padding":"' || repeat('x', 8000) || '",')"#;
    app.database.run(add_padding).await;
    assert_eq!(list_ids_in_bounded_pages(&app, "events").await.len(), event_count);
}

#[tokio::test]
async fn an_export_is_written_in_chunks_of_bounded_size() {
    let app = start_with_large_rows().await;
    let rows = export_entries(&app).await.rows().await;
    let sequences: Vec<usize> = rows.iter().map(|row| row["sequence"].parse().unwrap()).collect();
    assert_eq!(sequences, Vec::from_iter(1..=ROW_COUNT));
    let max_bytes: i32 =
        app.database.value("SELECT max(length(ciphertext)) FROM job_file_parts").await;
    assert!(max_bytes < MAX_PAGE_BYTES as i32, "{max_bytes}");
}

#[tokio::test]
async fn unread_pages_are_bounded() {
    let app = start_with_large_rows().await;
    let path = format!("{GRANTS}?limit=130");
    let send = async || send_without_reading(&app, &format!("GET {path}"), "", 6).await;
    assert_unread_responses_are_bounded(&app, send, app.get(&path)).await;
}

#[tokio::test]
async fn unread_downloads_are_bounded() {
    let app = start_with_large_rows().await;
    let job = export_entries(&app).await;
    let send =
        async || send_without_reading(&app, &format!("GET {}/result", job.path), "", 3).await;
    assert_unread_responses_are_bounded(&app, send, job.download()).await;
}

#[tokio::test]
async fn unread_batch_responses_are_bounded() {
    let app = App::start().await;
    let grants = app.post("batch", build_large_grants()).await.ok();
    // Each replay of a void repeats the grant's metadata, so the response is about 5 MB.
    let path = format!("{GRANTS}/{}/void", grants["responses"][0]["body"]["id"].text());
    let void = json!({"path": path, "idempotency_key": "void"});
    let batch = json!({"requests": vec![&void; 600]}).to_string();
    let send = async || send_without_reading(&app, "POST /v1/batch", &batch, 1).await;
    let small_batch = app.post("batch", json!({"requests": [void]})).key("");
    assert_unread_responses_are_bounded(&app, send, small_batch).await;
}
