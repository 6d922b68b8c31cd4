//! The parsers written here, fed mutations of good input. `FUZZ` multiplies the number of cases,
//! and `SEED` chooses others.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;
use spendonce::deadline::Deadline;
use spendonce::domain::coupons::CodeText;
use spendonce::domain::events::{addresses::Networks, endpoint::WebUrl};
use spendonce::domain::signatures::decode_standard_secret;
use spendonce::domain::values::{Currency, Email, Metadata, Price, Slug, TenantId, Timestamp};

use crate::harness::*;
use crate::jobs::Job;
use crate::jobs::files::workbook;

const SPLICES: &str = "0|-1|60|255|9999|0000|1e308|1e-9|NaN|4294967296|9223372036854775807|\
    99999999999999999999999999999999999999999|.|,|;|:|-|+|/|T|Z| |\t|\n|\r|\"|'|\\|\\u0000|\\ud800|\
    \0|%|%00|%ff|&|=|[|]|{|}|<|>|null|é|ß|İ|ﷺ|٣|\u{a0}|\u{feff}|\u{301}|😀|XFD1048576|PM|UTC";

struct Fuzzer(StdRng);

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |text| text.parse().unwrap())
}

impl Fuzzer {
    fn new() -> Self {
        Self(StdRng::seed_from_u64(setting("SEED")))
    }

    /// One of the samples, with up to three stretches replaced, removed or repeated.
    fn bytes(&mut self, samples: &[impl AsRef<[u8]>]) -> Vec<u8> {
        let (random, splices) = (&mut self.0, SPLICES.split('|').collect::<Vec<_>>());
        let mut bytes = samples.choose(random).unwrap().as_ref().to_vec();
        for _ in 0..random.random_range(1..=3) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..5));
            let replacement = match random.random_range(0..8) {
                0 => Vec::new(),
                1 => vec![random.random()],
                2 => bytes[start..end].repeat(random.random_range(2..40)),
                _ => splices.choose(random).unwrap().as_bytes().into(),
            };
            bytes.splice(start..end, replacement);
        }
        bytes
    }

    fn text(&mut self, samples: &[&str]) -> String {
        String::from_utf8_lossy_owned(self.bytes(samples))
    }

    /// Whatever is accepted must be written in a form that is read back as the same.
    fn round_trips<T: Serialize + DeserializeOwned>(&mut self, samples: &[&str]) {
        let mut accepted = 0;
        for _ in 0..5_000 * setting("FUZZ") {
            let input = self.text(samples);
            let Ok(value) = serde_json::from_str::<T>(&input) else { continue };
            let written = serde_json::to_string(&value).unwrap();
            let again = serde_json::from_str::<T>(&written).map(|it| json!(it));
            assert_eq!(again.ok(), Some(json!(value)), "{input}");
            accepted += 1;
        }
        assert!(accepted > 0, "no mutation of {samples:?} was accepted");
    }
}

#[test]
fn values_are_refused_or_read_back_as_they_are_written() {
    let mut fuzzer = Fuzzer::new();
    fuzzer.round_trips::<Timestamp>(&[
        r#""2031-03-01T00:00:00.123456-05:00""#,
        r#""9999-12-31T23:59:59.9999999Z""#,
        r#""1970-01-01T00:00:60+00:00""#,
    ]);
    fuzzer.round_trips::<Metadata>(&[r#"{"a": {"b": [1.5, null, "text"]}, "c": 123456789}"#]);
    fuzzer.round_trips::<Price>(&[r#"{"amount": 500, "currency": "usd"}"#]);
    fuzzer.round_trips::<Currency>(&[r#""usd""#]);
    fuzzer.round_trips::<Slug>(&[r#""api-calls_2""#]);
    fuzzer.round_trips::<Email>(&[r#""Member.1+tag@example.com""#]);
    fuzzer.round_trips::<CodeText>(&[r#""SPRING-25 ｏｆｆ""#]);
    fuzzer.round_trips::<WebUrl>(&[r#""https://example.com:8443/a?b=c""#, r#""http://[::1]/""#]);
}

#[test]
fn ranges_secrets_and_stripe_events_never_panic() {
    let event = |kind: &str, object: Value| {
        let data = json!({"object": object});
        json!({"id": "evt_1", "type": kind, "livemode": false, "created": 1, "data": data})
    };
    let object = json!({
        "id": "cs_1", "payment_intent": "pi_1", "payment_status": "paid", "status": "succeeded",
        "amount": 5, "amount_subtotal": 5, "amount_total": 5, "amount_received": 5, "created": 1,
        "amount_refunded": 5, "currency": "usd", "client_reference_id": "1", "metadata": {},
    });
    let kinds = "checkout.session.completed payment_intent.succeeded charge.refunded \
                 refund.updated charge.dispute.closed";
    let events: Vec<_> = kinds.split(' ').map(|it| event(it, object.clone()).to_string()).collect();
    let (mut fuzzer, mut accepted) = (Fuzzer::new(), [0; 2]);
    for _ in 0..5_000 * setting("FUZZ") {
        accepted[0] +=
            fuzzer.text(&["10.0.0.0/8, ::1, 127.0.0.1"]).parse::<Networks>().iter().len();
        let secret = fuzzer.text(&["whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="]);
        accepted[1] += decode_standard_secret(&secret).iter().len();
        let (event, never) = (fuzzer.bytes(&events), Deadline::after(Default::default()));
        spendonce::webhooks::inbound::build_fetched_request(
            TenantId::default(),
            true,
            Default::default(),
            &event,
            never,
        );
    }
    assert!(accepted.iter().all(|count| *count > 0));
}

#[track_caller]
fn assert_no_fault_was_logged(app: &App) {
    let log = app.instances[0].log();
    let is_fault = |line: &&str| line.contains("panicked") || line.contains(r#""level":"ERROR""#);
    assert_eq!(log.lines().find(is_fault), None);
}

#[tokio::test]
async fn mangled_paths_queries_and_headers_get_no_server_error() {
    let (app, mut fuzzer) = (App::start().await, Fuzzer::new());
    let team = app.customer("team-1");
    let grant = format!("grants/{}", team.grant(100).await);
    let source = async |provider: &str| {
        let secrets = ["whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="];
        let made = app.post("webhook-sources", json!({"provider": provider, "secrets": secrets}));
        format!("/webhooks/{}", made.await.id())
    };
    let sources = [source("stripe").await, source("standard").await];
    let entries = "wallets/credits/entries?order=desc&from=2030-01-01T00:00:00Z&member=m&limit=5";
    let signatures = [
        ("stripe-signature", "t=1893456000,v1=00ff,v0=1"),
        ("webhook-signature", "v1,AAECAw== v1a,AA=="),
        ("webhook-timestamp", "1893456000"),
        ("webhook-id", "event-1"),
    ];
    for _ in 0..100 * setting("FUZZ") {
        let mut header = |sample| fuzzer.text(&[sample]).replace(|c| !matches!(c, ' '..='~'), "");
        let sign = |to: Request, (name, text): &(&str, String)| to.header(name, text);
        let signed = signatures.map(|(name, sample)| (name, header(sample)));
        let mut requests = vec![
            team.spend(1).key(&header(r#""a \"quoted\" key""#)),
            team.spend(1).header("request-timeout", &format!("9{}", header(".25"))),
            team.spend(1).header("authorization", &header("Bearer so_session_0123")),
            team.get(&format!("./{}", fuzzer.text(&[&grant, entries]))),
            app.get(&format!("events?{}", fuzzer.text(&["cursor=1&limit=10"]))),
            app.get(&format!("customers?{}", fuzzer.text(&["q=team&limit=10"]))),
        ];
        requests.extend(sources.iter().map(|it| signed.iter().fold(app.post(it, json!({})), sign)));
        for reply in join_all(requests.into_iter().map(Request::into_future)).await {
            assert!(reply.status < 500 || reply.outcome() == "deadline_exceeded", "{reply:?}");
        }
    }
    assert_no_fault_was_logged(&app);
}

#[tokio::test]
async fn mangled_files_and_cells_end_their_job_with_a_reason() {
    let (app, mut fuzzer) = (App::start().await, Fuzzer::new());
    let header = "customer,amount,category,reference,expires_at\n";
    let amounts = ["1,234.00", "1.234,00", "1 234", "+12", "12,34,567"];
    let dates = ["2031-03-14T13:30:00+05:30", "14-Mar-2031 1:30 pm", "3/14/2031 23:59:59.5 UTC-8"];
    let mut cells = header.to_owned();
    for row in 0..3_000 * setting("FUZZ") {
        let mut cell = |samples| fuzzer.text(samples).replace('"', "\"\"");
        let (amount, date) =
            if row % 2 == 0 { (cell(&amounts), "".into()) } else { ("1".into(), cell(&dates)) };
        cells += &format!("team-1,\"{amount}\",paid,{row},\"{date}\"\n");
    }

    let text = format!("Title\n\n{header}team-1,\"1,000\",paid,a,2031-03-14\r\nteam-2,5,paid,b,\n");
    let words = |words: &str| -> String {
        words.split(',').map(|it| format!(r#"<c t="inlineStr"><is><t>{it}</t></is></c>"#)).collect()
    };
    let names = words("customer,category,reference,amount,expires_at");
    let numbers = r#"<c r="D2" s="2"><v>12</v></c><c r="E2" s="1"><v>47921.5</v></c>"#;
    let sheet = format!(
        r#"<sheetData><row r="1">{names}</row><row r="2">{}{numbers}</row></sheetData>
           <mergeCells><mergeCell ref="G1:H1"/></mergeCells>"#,
        words("team-1,paid,a")
    );
    let mut files = vec![cells.into_bytes()];
    for _ in 0..8 * setting("FUZZ") {
        files.push(fuzzer.bytes(&[&text, &text.replace(',', ";")]));
        files.push(workbook(&[&sheet.replace(numbers, &fuzzer.text(&[numbers]))]));
        files.push(workbook(&[&fuzzer.text(&[&sheet])]));
        files.push(fuzzer.bytes(&[workbook(&[&sheet])]));
    }
    for files in files.chunks(8) {
        let import = async |file: &Vec<u8>| {
            let request = app.request(Method::POST, "imports?kind=grants&dry_run=true");
            let job = Job::start(&app, request.bytes(file.clone())).await;
            let job = job.wait_until("it ends", |job| !job["finished_at"].is_null()).await;
            assert!(job["status"] == "completed" || job["reason"].is_string(), "{job}");
        };
        join_all(files.iter().map(import)).await;
    }
    assert_no_fault_was_logged(&app);
}
