//! A database that release 0.1.0 wrote, and the responses that it gave. `v0_1_0/generate.py`
//! describes the data.

use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use loadtest::Service;
use spendonce::domain::values::Timestamp;

use crate::events::receiver::{LOOPBACK, ReceivedRequest};
use crate::harness::*;
use crate::payments::shop::now;

const DUMP: &str = include_str!("v0_1_0/database.sql");
const RECORDING: &str = include_str!("v0_1_0/recording.json");
const ORIGIN_PLACEHOLDER: &str = "{mock_origin}";

/// Adds `{offset}` seconds to every real timestamp. Test clocks stand after 2029, and stay.
const SHIFT_TIMESTAMPS: &str = "
    SET session_replication_role = replica;
    DO $$ DECLARE statement text; BEGIN
        FOR statement IN
            SELECT format('UPDATE %1$I SET %2$I = %2$I + %3$L::interval WHERE %2$I < %4$L',
                          table_name, column_name, '{offset} seconds', '2029-01-01Z')
            FROM information_schema.columns
            WHERE table_schema = current_schema AND udt_name = 'timestamptz'
            ORDER BY table_name, ordinal_position
        LOOP EXECUTE statement; END LOOP;
    END $$";

pub struct Fixture {
    recording: Value,
    /// The seconds between the recording and the load.
    time_offset: i64,
    mock_origin: String,
    webhook_requests: Arc<Mutex<Vec<ReceivedRequest>>>,
}

impl Fixture {
    /// Loads the dump into `schema` as if it had been taken a moment ago, so that no stored
    /// response, session or job has expired. Its endpoints point at a new mock server.
    pub async fn load(database: &Database, schema: &str) -> Self {
        let webhook_requests = Arc::default();
        let mock_origin = start_mock_server(Arc::clone(&webhook_requests)).await;
        let recording: Value = RECORDING.replace(ORIGIN_PLACEHOLDER, &mock_origin).parse().unwrap();
        let time_offset = now() as i64 - recording["recorded_at"].int();
        let scripts = [
            format!(r#"CREATE SCHEMA IF NOT EXISTS "{schema}"; SET search_path = "{schema}""#),
            "SET check_function_bodies = off".into(),
            DUMP.replace(ORIGIN_PLACEHOLDER, &mock_origin),
            SHIFT_TIMESTAMPS.replace("{offset}", &time_offset.to_string()),
        ];
        let session = database.session().await;
        for script in scripts {
            session.batch_execute(&script).await.unwrap();
        }
        Self { recording, time_offset, mock_origin, webhook_requests }
    }

    /// Loads the dump into `public`, and starts the current build on it.
    pub async fn start() -> (Self, App) {
        let database = Database::create().await;
        let (fixture, url) = (Self::load(&database, "public").await, database.url.clone());
        let app = fixture.start_app(database, &url);
        (fixture, app)
    }

    /// Starts the current build with `url` as its `DATABASE_URL`. The app's client is the admin of
    /// the tenant `shop`.
    pub fn start_app(&self, database: Database, url: &str) -> App {
        let service = Service::new(BINARY, url).with(LOOPBACK.0, LOOPBACK.1);
        let service = service.with("SPENDONCE_STRIPE_URL", &self.mock_origin);
        App::serve(database, service, 1, self.get_value("shop_key"))
    }

    /// An id, key or token from the recording's `values`.
    pub fn get_value(&self, name: &str) -> &str {
        self.recording["values"][name].text()
    }

    /// The admin of the tenant `shop`, `plans`, `jobs` or `live`.
    pub fn get_admin(&self, app: &App, tenant: &str) -> Client {
        app.with_key(self.get_value(&format!("{tenant}_key")))
    }

    pub fn get_webhook_requests(&self) -> Vec<ReceivedRequest> {
        self.webhook_requests.lock().unwrap().clone()
    }

    /// Asserts that every field that 0.1.0 returned has the same value.
    pub async fn assert_reads_unchanged(&self, app: &App) {
        let mut differences = Vec::new();
        for read in self.recording["reads"].items() {
            let (tenant, path) = (read["tenant"].text(), read["path"].text());
            let response = self.get_admin(app, tenant).get(path).await;
            let actual = if response.body.is_null() { response.text.into() } else { response.body };
            let location = format!("{tenant} {path} ");
            self.compare_json(&location, &read["response"], Some(&actual), &mut differences);
        }
        assert!(differences.is_empty(), "{}", differences.join("\n"));
    }

    /// Asserts that each recorded idempotency key replays its response byte for byte.
    pub async fn assert_responses_replay(&self, app: &App) {
        for replay in self.recording["replays"].items() {
            let path = replay["path"].text();
            let request = self.get_admin(app, replay["tenant"].text()).post(path, json!({}));
            let response = request.key(replay["key"].text()).bytes(replay["body"].text()).await;
            assert_eq!(response.text, replay["response"].text(), "POST {path}");
            assert_eq!(response.status, replay["status"], "POST {path}");
            assert!(response.is_replay(), "POST {path} ran again");
        }
    }

    /// Objects in `actual` may have further fields, and timestamps may differ by `time_offset`.
    fn compare_json(
        &self,
        location: &str,
        expected: &Value,
        actual: Option<&Value>,
        differences: &mut Vec<String>,
    ) {
        let shift_timestamp = |text: &str| {
            Some(text.parse::<Timestamp>().ok()?.plus_seconds(self.time_offset).to_string())
        };
        match (expected, actual) {
            (Value::Object(fields), Some(Value::Object(actual))) => {
                for (name, field) in fields {
                    let location = format!("{location}.{name}");
                    self.compare_json(&location, field, actual.get(name), differences);
                }
            }
            (Value::Array(items), Some(Value::Array(actual))) if items.len() == actual.len() => {
                for (index, item) in items.iter().enumerate() {
                    let location = format!("{location}[{index}]");
                    self.compare_json(&location, item, actual.get(index), differences);
                }
            }
            (Value::String(text), Some(Value::String(actual)))
                if shift_timestamp(text).as_ref() == Some(actual) => {}
            (_, Some(actual)) if actual == expected => {}
            (_, Some(actual)) => {
                differences.push(format!("{location}: expected {expected}, got {actual}"));
            }
            (_, None) => differences.push(format!("{location}: expected {expected}, got no field")),
        }
    }
}

/// Accepts every webhook, and lists no Stripe events. Returns the server's origin.
async fn start_mock_server(webhook_requests: Arc<Mutex<Vec<ReceivedRequest>>>) -> String {
    let receive_webhook = move |headers: HeaderMap, text: String| {
        let event = text.parse().unwrap_or_default();
        webhook_requests.lock().unwrap().push(ReceivedRequest { headers, text, event });
        std::future::ready(StatusCode::NO_CONTENT)
    };
    let list_events = async || axum::Json(json!({"data": [], "has_more": false}));
    let router = axum::Router::new().route("/v1/events", get(list_events));
    let router = router.fallback(post(receive_webhook));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    origin
}
