//! Payments coming in, and events going out.

use std::cell::{Cell, RefCell};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use rand::seq::SliceRandom;
use serde_json::json;
use spendonce::domain::signatures::sign;
use tokio::time::Instant;

use super::CONNECTIONS;
use super::wallets::{self, ONE_CREDIT, WALLETS};
use crate::baseline::Baseline;
use crate::bench::{Bench, Deployment};
use crate::load::{Caller, Pace, Receiver};

const SECRET: &str = "whsec_for_the_load_test";

/// About the size of a real one, since every byte is signed, parsed, encrypted and stored.
fn checkout(number: usize, order: &str) -> String {
    let session = json!({
        "id": format!("cs_{number}"), "payment_intent": format!("pi_{number}"),
        "client_reference_id": order, "payment_status": "paid", "currency": "usd",
        "amount_subtotal": 500, "amount_total": 500, "metadata": {"other": "x".repeat(2500)},
    });
    let event = json!({
        "id": format!("evt_{number}"), "object": "event", "type": "checkout.session.completed",
        "livemode": true, "data": {"object": session},
    });
    event.to_string()
}

pub async fn payments(bench: &mut Bench) -> Result<()> {
    let (deployment, orders) = (bench.deploy(1).await?, bench.size(10_000));
    let source = json!({"provider": "stripe", "secrets": [SECRET]});
    let source =
        deployment.target.caller(0).await?.call("POST /v1/webhook-sources", source).await?;

    let events = RefCell::new(Vec::new());
    let order = async |caller: &mut Caller, number: usize| {
        let price = json!({"amount": 500, "currency": "usd"});
        let order = json!({"source": source["id"], "amount": 100, "price": price});
        caller.call(&format!("POST /v1/customers/team-{number}/orders"), order).await?;
        let event = checkout(number, caller.created());
        events.borrow_mut().extend([event.clone(), event]);
        Ok(())
    };
    deployment.target.drive(CONNECTIONS, Pace::Times(orders), order).await?;
    let mut events = events.into_inner();
    events.shuffle(&mut rand::rng());

    let line = format!("POST {}", source["path"].as_str().context("the source has no path")?);
    let deliver = async |caller: &mut Caller, number: usize| {
        let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs().to_string();
        let body = events[number].as_bytes();
        let signature = hex::encode(sign(SECRET.as_bytes(), &[now.as_bytes(), body]));
        let header = format!("stripe-signature: t={now},v1={signature}\r\n");
        caller.send_with(&line, header, body).await.map(drop)
    };
    let run = deployment.target.drive(CONNECTIONS, Pace::Times(events.len()), deliver).await?;

    ensure!(run.failures.is_empty(), "deliveries were refused: {:?}", run.failures);
    let once = "SELECT count(*) FROM wallets WHERE balance = 100 AND sequence = 1";
    let once: i64 = deployment.sql.query_one(once, &[]).await?.get(0);
    ensure!(once as usize == orders, "{once} of {orders} orders were credited exactly once");
    bench
        .stop_and_report(
            "Stripe deliveries, half of them repeats",
            deployment,
            &run,
            Baseline::Spends,
        )
        .await
}

/// Funded wallets, whose spends are pushed to the receiver.
async fn deploy_with_endpoint(bench: &Bench, wallets: usize) -> Result<(Deployment, Receiver)> {
    let allow = |service: loadtest::Service| service.with("SPENDONCE_ALLOW_NETWORKS", "127.0.0.1");
    let (deployment, receiver) = (bench.deploy_with(1, allow).await?, Receiver::start().await?);
    wallets::fund(&deployment.target, wallets).await?;
    let endpoint = json!({"url": receiver.url, "types": ["wallet.spent"]});
    deployment.target.caller(0).await?.call("POST /v1/webhook-endpoints", endpoint).await?;
    Ok((deployment, receiver))
}

/// The time includes making the events, in batches, so they queue faster than they are sent.
pub async fn events(bench: &mut Bench) -> Result<()> {
    let (wallets, count) = (bench.size(WALLETS), bench.size(50_000));
    let (deployment, receiver) = deploy_with_endpoint(bench, wallets).await?;
    let started = Instant::now();
    deployment
        .target
        .bulk(count, |_| (wallets::pick_customer_path(wallets) + "/spends", ONE_CREDIT))
        .await?;
    let run = receiver.finish(count as u64, started).await?;
    bench.stop_and_report("Events pushed, from a backlog", deployment, &run, Baseline::Spends).await
}

/// An event is dated a little before its commit, so the latency includes the commit.
pub async fn event_latency(bench: &mut Bench) -> Result<()> {
    let wallets = bench.size(WALLETS);
    let (deployment, receiver) = deploy_with_endpoint(bench, wallets).await?;
    let (started, pace) = (Instant::now(), Pace::Steady(200, bench.duration));
    let spends = wallets::spend(&deployment.target, wallets, 32, pace).await?;
    let run = receiver.finish(spends.count, started).await?;
    deployment.finish().await?;
    bench.report.row("Events at 200 a second, from change to receipt", &run, None, None);
    Ok(())
}

/// Numbering runs in every scenario. Here a reader also follows the feed.
pub async fn spends_with_a_reader(bench: &mut Bench) -> Result<()> {
    let wallets = bench.size(WALLETS);
    let deployment = wallets::deploy_funded(bench, 1, wallets).await?;
    let (target, is_spending) = (&deployment.target, Cell::new(true));
    let spend = async {
        let run = wallets::spend(target, wallets, CONNECTIONS, Pace::For(bench.duration)).await;
        is_spending.set(false);
        run
    };
    let follow = async {
        let (mut reader, mut read) = (target.caller(0).await?, 0);
        loop {
            let may_grow = is_spending.get();
            let line = format!("GET /v1/events?limit=1000&cursor={read}");
            ensure!(reader.send(line, "").await?, "the feed refused: {}", reader.json());
            let page: Page = serde_json::from_slice(reader.connection.body())?;
            read += page.data.len();
            match page.data.len() {
                0 if !may_grow => return Ok(read),
                ..1000 => tokio::time::sleep(Duration::from_millis(50)).await,
                _ => {}
            }
        }
    };
    let (run, read) = tokio::try_join!(spend, follow)?;
    let made = 2 * wallets + run.count as usize;
    ensure!(read == made, "{made} events were made and {read} were read");
    bench
        .stop_and_report("Spends, with a reader on the feed", deployment, &run, Baseline::Spends)
        .await
}

#[derive(serde::Deserialize)]
struct Page {
    data: Vec<serde::de::IgnoredAny>,
}
