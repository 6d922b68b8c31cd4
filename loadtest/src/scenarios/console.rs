//! Every page of the console, with 100,000 customers and 5,000,000 entries.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use reqwest::header::{COOKIE, SET_COOKIE};
use serde_json::{Value, json};

use super::wallets::{ONE_CREDIT, deploy_funded};
use crate::bench::{Bench, Deployment};

const CUSTOMERS: usize = 100_000;
const ENTRIES: usize = 5_000_000;
/// One entry in this many is `team-0`'s.
const BUSIEST_SHARE: usize = 5;
const REQUEST_COUNT: usize = 20;

pub async fn pages(bench: &mut Bench) -> Result<()> {
    let (customers, entries) = (bench.size(CUSTOMERS), bench.size(ENTRIES));
    let deployment = deploy_funded(bench, 1, customers).await?;
    let browser = Browser::sign_in(&deployment).await?;
    let mut pages = browser.seed_fixtures(&deployment, customers).await?;
    let spend = |n: usize| {
        // Runs of one customer's spends make the history quick to write.
        let team = if (n / 40).is_multiple_of(BUSIEST_SHARE) { 0 } else { n / 50 % customers };
        (format!("/v1/customers/team-{team}/spends"), ONE_CREDIT)
    };
    deployment.target.bulk(entries - 2 * customers, spend).await?;
    until_totals_are_current(&deployment).await?;
    deployment.sql.batch_execute("VACUUM ANALYZE").await?;

    let fixed = [
        "",
        "?days=90",
        "/customers",
        "/customers?q=team-77",
        "/customers?q=nobody",
        "/customers/view?id=team-7",
        "/customers/view?id=team-0",
        "/customers/view?id=team-0&kind=refund",
        "/coupons",
        "/gift-cards",
        "/plans",
        "/payments",
        "/webhooks",
        "/jobs",
        "/keys",
        "/operators",
        "/audit",
    ];
    pages.splice(..0, fixed.map(String::from));
    for page in pages {
        let mut millis = Vec::new();
        for _ in 0..REQUEST_COUNT {
            let started = Instant::now();
            browser.visit(&page).await?;
            millis.push(started.elapsed().as_secs_f64() * 1000.0);
        }
        millis.sort_by(f64::total_cmp);
        let (median, slowest) = (millis[REQUEST_COUNT / 2], millis[REQUEST_COUNT - 1]);
        bench
            .report
            .note(format_args!("`/console{page}`: median {median:.0} ms, slowest {slowest:.0} ms"));
    }
    deployment.finish().await
}

/// The overview would be no slower before then, but the worker would share the cores with it.
async fn until_totals_are_current(deployment: &Deployment) -> Result<()> {
    let query =
        "SELECT coalesce(sum(total), 0) = (SELECT count(*) FROM entries WHERE kind = 'spend')
                 FROM daily_totals WHERE measure = 'spent'";
    for _ in 0..120 {
        if deployment.sql.query_one(query, &[]).await?.get(0) {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
    bail!("the daily totals never came to match the ledger")
}

struct Browser {
    http: reqwest::Client,
    url: String,
    key: String,
    cookie: String,
}

impl Browser {
    async fn sign_in(deployment: &Deployment) -> Result<Self> {
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]);
        let http = http.redirect(reqwest::redirect::Policy::none()).build()?;
        let (url, key) = (deployment.instances[0].url(), deployment.target.key.clone());
        let mut browser = Self { http, url, key, cookie: String::new() };

        let operator =
            browser.create("operators", json!({"name": "bench", "role": "admin"})).await?;
        let (path, token) =
            operator["link"].as_str().and_then(|it| it.split_once('?')).context("no link")?;
        let welcome = browser.http.post(format!("{}{path}", browser.url));
        let entered = welcome.body(format!("{token}&password=a-throwaway-password")).send().await?;
        let cookie = entered.headers().get(SET_COOKIE).context("no session")?.to_str()?;
        browser.cookie = cookie.split(';').take(1).collect();
        Ok(browser)
    }

    async fn create(&self, path: &str, body: Value) -> Result<Value> {
        let request = self.http.post(format!("{}/v1/{path}", self.url)).bearer_auth(&self.key);
        Ok(request.json(&body).send().await?.error_for_status()?.json().await?)
    }

    /// Makes one of each thing that has a page of its own, and returns those pages.
    async fn seed_fixtures(
        &self,
        deployment: &Deployment,
        customers: usize,
    ) -> Result<Vec<String>> {
        let coupon = json!({"code": "ALL", "benefit": {"type": "percent", "basis_points": 1000}});
        let things = [
            ("coupons", "coupons", coupon),
            ("gift-cards", "gift-cards", json!({"amount": 100})),
            (
                "payments/sources",
                "webhook-sources",
                json!({"provider": "stripe", "secrets": ["whsec_bench"]}),
            ),
            // Disabled, so that nothing is ever sent.
            (
                "webhooks",
                "webhook-endpoints",
                json!({"url": "https://example.com/events", "enabled": false}),
            ),
            ("jobs", "exports", json!({"kind": "balances"})),
        ];
        let mut pages = Vec::new();
        for (page, path, body) in things {
            let made = self.create(path, body).await?;
            pages.push(format!("/{page}/{}", made["id"].as_str().context("no id")?));
        }
        let redeem =
            |n| (format!("/v1/customers/team-{n}/redemptions"), r#"{"code":"ALL","total":100}"#);
        deployment.target.bulk(customers, redeem).await?;
        Ok(pages)
    }

    async fn visit(&self, page: &str) -> Result<()> {
        let request =
            self.http.get(format!("{}/console{page}", self.url)).header(COOKIE, &self.cookie);
        let response = request.send().await?;
        ensure!(response.status() == 200, "/console{page} answered {}", response.status());
        Ok(response.bytes().await.map(drop)?)
    }
}
