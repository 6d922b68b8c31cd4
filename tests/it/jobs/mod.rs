//! Imports, exports and syncs, and every way in which a job can end.

mod cli;
mod codes;
mod exports;
pub mod files;
mod imports;
mod races;
mod statements;
mod stop_reasons;
mod stripe;
mod syncs;

use std::collections::BTreeMap;

use crate::harness::*;

/// What a file leaves to the request, where the test is about something else.
const PLAIN: &str = "category=promotional&reference=r";

pub struct Job {
    client: Client,
    pub path: String,
}

impl Job {
    pub async fn start(client: &Client, request: Request) -> Self {
        let reply = request.await;
        assert_eq!(reply.status, 202, "{}", reply.text);
        Self::from_id(client, &reply.id())
    }

    pub fn from_id(client: &Client, id: &str) -> Self {
        Self { client: client.clone(), path: format!("/v1/jobs/{id}") }
    }

    pub async fn read(&self) -> Value {
        self.client.get(&self.path).await.ok()
    }

    pub async fn wait_until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let mut job = Value::Null;
        wait_until(what, async || {
            job = self.read().await;
            holds(&job) || !job["finished_at"].is_null()
        })
        .await;
        assert!(holds(&job), "the job ended before {what}: {job}");
        job
    }

    pub async fn wait_for_status(&self, status: &str) -> Value {
        let job = self.wait_until("it ends", |job| !job["finished_at"].is_null()).await;
        job.assert_contains(json!({"status": status}));
        job
    }

    pub fn build_action_request(&self, to: &str) -> Request {
        self.client.post(&format!("{}/{to}", self.path), json!({}))
    }

    pub fn download(&self) -> Request {
        self.client.get(&format!("{}/result", self.path))
    }

    /// The result's rows, by column.
    pub async fn rows(&self) -> Vec<BTreeMap<String, String>> {
        let reply = self.download().await;
        reply.ok();
        csv::Reader::from_reader(reply.text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

fn upload(client: &Client, query: &str, file: impl Into<Vec<u8>>) -> Request {
    client.post("/v1/imports?kind=grants", json!({})).query(query).bytes(file)
}

async fn import(client: &Client, query: &str, file: impl Into<Vec<u8>>) -> Job {
    Job::start(client, upload(client, query, file)).await
}

async fn export(client: &Client, body: Value) -> Job {
    Job::start(client, client.post("/v1/exports", body)).await
}

async fn exported(app: &App, body: Value) -> Job {
    let job = export(app, body).await;
    job.wait_for_status("completed").await;
    job
}

/// The file of an export that completes.
async fn file(app: &App, body: Value) -> String {
    exported(app, body).await.download().await.text
}

/// One credit for each of the customers c-1, c-2 and so on.
fn file_of(rows: usize) -> String {
    (1..=rows).fold("customer,amount\n".into(), |file, n| file + &format!("c-{n},1\n"))
}

async fn imported(app: &App) -> i64 {
    app.database.count("entries WHERE actor_kind = 'job'").await
}

/// Makes the customers of [`file_of`], so that a test can know in which order an import takes them.
async fn make_customers(app: &App, count: usize) {
    let describe = |n| {
        let path = format!("/v1/customers/c-{n}");
        json!({"method": "PUT", "path": path, "idempotency_key": "make", "body": {}})
    };
    app.post("batch", json!({"requests": (1..=count).map(describe).collect::<Value>()})).await.ok();
}

/// The customer who comes after this many others. An import's partitions take half of them each, in
/// order.
async fn customer_after(app: &App, others: usize) -> String {
    app.database
        .value(&format!("SELECT external_id FROM customers ORDER BY id OFFSET {others} LIMIT 1"))
        .await
}

/// Keeps an import from passing that customer, until the session is dropped.
async fn block_after(app: &App, others: usize) -> tokio_postgres::Client {
    app.database.lock_customer(&customer_after(app, others).await).await
}

/// An import of 600 rows whose first partition cannot apply its last chunk until the session is
/// dropped.
async fn stuck_import(app: &App, query: &str) -> (Job, tokio_postgres::Client) {
    make_customers(app, 600).await;
    let lock = block_after(app, 299).await;
    let job = import(app, &format!("{PLAIN}&{query}"), file_of(600)).await;
    job.wait_until("it is stuck", |job| job["stage"] == "applying" && job["done"] != 0).await;
    (job, lock)
}

/// How many rows a stuck import can apply.
const ALL_BUT_A_CHUNK: i64 = 555;

async fn wait_for_free_partition(app: &App) {
    wait_until("the free partition is done", async || imported(app).await == ALL_BUT_A_CHUNK).await;
}

/// Takes the reference of a row that a stuck import has not come to, and returns the row's number.
async fn spoil_a_later_row(app: &App) -> i64 {
    let customer = customer_after(app, 280).await;
    app.customer(&customer).post("grants", json!({"amount": 9, "reference": "r"})).await.ok();
    customer["c-".len()..].parse::<i64>().unwrap() + 1
}

/// Asserts that the job, its result and the ledger agree on which rows took effect.
async fn assert_applied(app: &App, job: &Job) -> i64 {
    let applied = job.read().await["counts"]["applied"].int();
    let rows = job.rows().await;
    assert!(rows.iter().all(|row| row["outcome"] == "applied"));
    let mut listed: Vec<i32> = rows.iter().map(|row| row["row"].parse().unwrap()).collect();
    listed.sort_unstable();
    let credited = "SELECT ARRAY(SELECT substr(external_id, 3)::int + 1
                    FROM wallets JOIN customers ON customers.id = customer WHERE balance = 1 ORDER BY 1)";
    assert_eq!(listed, app.database.value::<Vec<i32>>(credited).await);
    assert_eq!((imported(app).await, listed.len() as i64), (applied, applied));
    applied
}
