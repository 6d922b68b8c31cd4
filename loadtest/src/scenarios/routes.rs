//! Every route and the quick subcommands, on a nearly empty tenant and on a large one.

use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use loadtest::route_fixtures::{Step, steps, stripe_signature};
use serde_json::{Value, json};

use super::plans::{ONE_CALL, set_quota};
use super::scale::add_history;
use super::wallets::{ONE_CREDIT, fund};
use crate::bench::{Bench, Deployment};
use crate::load::Target;

const SECRET: &str = "whsec_bench";
const MAX_ROWS_SHOWN: usize = 12;

pub async fn run(bench: &mut Bench) -> Result<()> {
    let allow =
        |service: loadtest::Service| service.with("SPENDONCE_ALLOW_NETWORKS", "127.0.0.1/32");
    let deployment = bench.deploy_with(1, allow).await?;
    // The first play only warms the connections' statements.
    RouteFixture::begin(&deployment, "warm").await?.run_steps().await?;
    let small = RouteFixture::begin(&deployment, "small").await?.run_steps().await?;
    subcommands(bench, &deployment, "small")?;

    let fixture = RouteFixture::begin(&deployment, "large").await?;
    fixture.add_history(&deployment, bench.size(100_000)).await?;
    let large = fixture.run_steps().await?;
    subcommands(bench, &deployment, "large")?;

    let mut rows: Vec<_> = large.into_iter().zip(small).collect();
    rows.sort_by_key(|((_, large), _)| std::cmp::Reverse(*large));
    let ((_, median), _) = rows[rows.len() / 2];
    bench
        .report
        .note(format!("{} requests; on the large tenant the median took {median:.1?}", rows.len()));
    for ((route, large), (_, small)) in &rows[..MAX_ROWS_SHOWN] {
        bench.report.note(format!("`{route}`: {small:.1?} small, {large:.1?} large"));
    }
    deployment.finish().await
}

fn subcommands(bench: &Bench, deployment: &Deployment, size: &str) -> Result<()> {
    let commands = [
        format!("tenant create another-{size}"),
        format!("operator create ops --tenant {size}"),
        "verify".into(),
    ];
    for command in commands {
        let started = Instant::now();
        deployment.service.succeed(&command.split(' ').collect::<Vec<_>>())?;
        bench.report.note(format!("`spendonce {command}`, {size}: {:.1?}", started.elapsed()));
    }
    Ok(())
}

struct RouteFixture {
    target: Target,
    http: reqwest::Client,
    token: String,
    values: BTreeMap<String, String>,
}

impl RouteFixture {
    async fn begin(deployment: &Deployment, tenant: &str) -> Result<Self> {
        let key = deployment.service.create_tenant(tenant, true)?;
        let target = Target { key, ..deployment.target.clone() };
        let login = json!({"email": "text@example.com", "password": "four words are plenty"});
        let mut admin = target.caller(0).await?;
        let user = admin.call("POST /v1/users", login.clone()).await?;
        let session = admin.call("POST /v1/sessions", login).await?;
        let values = [
            ("customer", text(&user["customer"])),
            ("user", text(&user["id"])),
            ("private", "text".into()),
            ("signing_secret", SECRET.into()),
            ("receiver", format!("{}/healthz", deployment.instances[0].url())),
        ];
        let values = values.map(|(name, value)| (name.into(), value)).into();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
        Ok(Self { target, http, token: text(&session["token"]), values })
    }

    /// Gives the tenant `size` customers with ten entries each, and the fixtures' own customer
    /// `size` spends, quota uses and redemptions.
    async fn add_history(&self, deployment: &Deployment, size: usize) -> Result<()> {
        fund(&self.target, size).await?;
        add_history(deployment, 8).await?;
        set_quota(&self.target, 1_000_000_000).await?;
        let (mut admin, own) = (self.target.caller(0).await?, &self.values["customer"]);
        let benefit = json!({"type": "percent", "basis_points": 1000});
        let coupon = json!({"code": "ALL", "benefit": benefit, "max_uses_per_customer": size});
        admin.call("POST /v1/coupons", coupon).await?;
        admin.call(&format!("POST /v1/customers/{own}/grants"), json!({"amount": size})).await?;
        let redeem = r#"{"code":"ALL","total":100}"#;
        for (path, body) in [("spends", ONE_CREDIT), ("usage", ONE_CALL), ("redemptions", redeem)] {
            self.target.bulk(size, |_| (format!("/v1/customers/{own}/{path}"), body)).await?;
        }
        Ok(deployment.sql.batch_execute("VACUUM ANALYZE").await?)
    }

    async fn run_steps(mut self) -> Result<Vec<(String, Duration)>> {
        let mut times = Vec::new();
        for step in steps() {
            let took = self.time(&step).await.with_context(|| format!("{step:?}"))?;
            times.extend(
                (!step.is_preparation()).then(|| (format!("{} {}", step.method, step.path), took)),
            );
        }
        Ok(times)
    }

    /// A write is timed once, and a read is the best of three that found their work done.
    async fn time(&mut self, step: &Step) -> Result<Duration> {
        let (path, body) = step.fill_placeholders(&self.values);
        let url = format!("http://{}{path}", self.target.addresses[0]);
        let key = if step.callers == "user" { &self.token } else { &self.target.key };
        let (mut times, begun) = (Vec::new(), Instant::now());
        while times.len() < if step.method == "GET" { 3 } else { 1 } {
            ensure!(begun.elapsed() < Duration::from_secs(300), "it never became ready");
            let signature =
                stripe_signature(SECRET, SystemTime::UNIX_EPOCH.elapsed()?.as_secs(), &body);
            let request = self.http.request(step.method.parse()?, &url).bearer_auth(key);
            let request = request.header("idempotency-key", rand::random::<u64>());
            let started = Instant::now();
            let response =
                request.header("stripe-signature", signature).body(body.clone()).send().await?;
            let (status, bytes) = (response.status(), response.bytes().await?);
            let took = started.elapsed();

            let reply: Value = serde_json::from_slice(&bytes).unwrap_or_default();
            let found =
                step.pointers().map(|(name, at)| Some((name.into(), text(reply.pointer(at)?))));
            match found.collect::<Option<Vec<_>>>() {
                Some(found) if status.is_success() || reply["code"] == step.outcome() => {
                    self.values.extend(found);
                    times.push(took);
                }
                _ if step.method == "GET" && [200, 409].contains(&status.as_u16()) => {
                    tokio::time::sleep(Duration::from_millis(50)).await;
                }
                _ => anyhow::bail!("{status} {reply}"),
            }
        }
        times.into_iter().min().context("it was not sent")
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or(value.to_string(), Into::into)
}
