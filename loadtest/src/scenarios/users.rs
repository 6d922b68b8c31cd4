//! What signing in costs: the spends that go on beside it, and the spends that follow it.

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use super::CONNECTIONS;
use super::wallets::{ONE_CREDIT, WALLETS, deploy_funded, spend};
use crate::baseline::Baseline;
use crate::bench::Bench;
use crate::load::{Caller, Pace};

/// Fewer than may wait for a hash, so the hashing never rests and nobody is turned away.
const FLOOD_CONNECTIONS: usize = 100;
const USERS: usize = 200;

/// The same spends twice: alone, and while passwords are hashed as fast as the service allows.
/// Each attempt names a new address through the backend's key, so no throttle spares it a hash.
pub async fn spends_during_a_flood(bench: &mut Bench) -> Result<()> {
    let (wallets, pace) = (bench.size(WALLETS), Pace::For(bench.duration));
    let deployment = deploy_funded(bench, 1, wallets).await?;
    let target = &deployment.target;
    let calm = spend(target, wallets, CONNECTIONS, pace).await?;

    let guess = async |caller: &mut Caller, number: usize| {
        let body = json!({"email": format!("{number}@example.com"), "password": "a wrong guess"});
        caller.send("POST /v1/sessions", &body.to_string()).await.map(drop)
    };
    let flood = target.drive(FLOOD_CONNECTIONS, pace, guess);
    let (flooded, flood) = tokio::try_join!(spend(target, wallets, CONNECTIONS, pace), flood)?;
    let hashed = flood.failures.get(r#"401 "invalid_credentials""#).copied().unwrap_or(0);
    ensure!(hashed > 0, "the flood hashed no password: {:?}", flood.failures);

    let name = "Spends during a flood of sign-ins";
    bench.stop_and_report(name, deployment, &flooded, Baseline::Spends).await?;
    bench.report.note(format_args!(
        "That is {:.0}% of the {:.0} a second without the flood, which was answered {:?} in {:.0} s",
        100.0 * flooded.rate() / calm.rate(),
        calm.rate(),
        flood.failures,
        flood.elapsed.as_secs_f64(),
    ));
    Ok(())
}

/// Whether the time of a refusal tells an address that has an account from one that has none.
pub async fn wrong_passwords(bench: &mut Bench) -> Result<()> {
    let deployment = bench.deploy(1).await?;
    let (mut backend, mut times) = (deployment.target.caller(0).await?, [vec![], vec![]]);
    for number in 0..bench.size(USERS) {
        let email = |known: usize| format!("{known}-{number}@example.com");
        backend
            .call("POST /v1/users", json!({"email": email(1), "password": "long enough"}))
            .await?;
        // Each goes first in turn, since the first follows other work.
        for known in [number % 2, 1 - number % 2] {
            let body = json!({"email": email(known), "password": "a wrong guess"}).to_string();
            let started = Instant::now();
            backend.send("POST /v1/sessions", &body).await?;
            times[known].push(started.elapsed());
            ensure!(backend.json()["code"] == "invalid_credentials", "{}", backend.json());
        }
    }
    for (what, mut times) in ["An unknown address", "A wrong password"].into_iter().zip(times) {
        times.sort_unstable();
        let quartiles = [1, 2, 3].map(|quarter| times[times.len() * quarter / 4]);
        bench.report.note(format_args!("{what} is refused in {quartiles:.2?}, by quartile"));
    }
    deployment.finish().await
}

/// Each spend has its session looked up first.
pub async fn spends_by_users(bench: &mut Bench) -> Result<()> {
    let deployment = bench.deploy(1).await?;
    let (mut backend, mut users) = (deployment.target.caller(0).await?, Vec::new());
    for number in 0..bench.size(USERS) {
        let login = json!({"email": format!("{number}@example.com"), "password": "long enough"});
        let user = backend.call("POST /v1/users", login.clone()).await?;
        let customer = format!("POST /v1/customers/{}", user["customer"].as_str().unwrap_or(""));
        backend.call(&format!("{customer}/grants"), json!({"amount": 1_000_000_000})).await?;
        let token = backend.call("POST /v1/sessions", login).await?["token"].take();
        users.push((token.as_str().unwrap_or("").to_owned(), customer + "/spends"));
    }
    let turn = async |caller: &mut Caller, _| {
        let (token, line) = &users[rand::random_range(0..users.len())];
        caller.key.clone_from(token);
        caller.send(line, ONE_CREDIT).await.map(drop)
    };
    let run = deployment.target.drive(CONNECTIONS, Pace::For(bench.duration), turn).await?;
    bench.stop_and_report("Spends by signed-in users", deployment, &run, Baseline::Spends).await
}
