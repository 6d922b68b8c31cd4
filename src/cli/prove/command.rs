//! `spendonce prove`

use std::cell::Cell;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use futures_util::future::LocalBoxFuture;
use reqwest::Url;

use super::{RACES, Race, RaceRun, Reply, Request, Transport};
use crate::deadline::Deadline;

/// A little more than the service gives a request.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(12);
const RETRY_TIMEOUT: Duration = Duration::from_secs(60);
const RETRY_DELAY: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "SPENDONCE_API_KEY must hold the admin key of a test tenant.")]
pub struct Options {
    /// The deployment: its load balancer, or several instances for requests to take turns over
    #[arg(long, env = "SPENDONCE_URL", required = true, value_delimiter = ',')]
    url: Vec<Url>,
    /// Run only these races
    #[arg(long, env = "SPENDONCE_ONLY", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(RACES.iter().map(|race| race.name)))]
    only: Vec<String>,
    /// How many requests race at once
    #[arg(long, env = "SPENDONCE_REQUESTS", default_value_t = 20)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(RaceRun::MIN_CONCURRENCY as u64..=500))]
    requests: usize,
    /// How often each race is run, unless it finds a breach
    #[arg(long, env = "SPENDONCE_ROUNDS", default_value_t = 3, value_parser = 1..=1000)]
    rounds: i64,
}

pub async fn run(options: Options) -> Result<ExitCode> {
    let key = std::env::var("SPENDONCE_API_KEY");
    let key = key.context("set SPENDONCE_API_KEY to the admin key of a test tenant")?;
    let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
    let http = http.timeout(ATTEMPT_TIMEOUT).build()?;
    let api = Deployment { http, key, urls: options.url.clone(), sent: Cell::new(0) };

    // No retries yet, so that a wrong address fails at once.
    let clock = Request::get("/v1/clock".into());
    ensure!(
        api.attempt(&clock).await?.expect(&clock)?["test"] == true,
        "this key is a live tenant's, and the races leave customers and credit behind; \
         `spendonce tenant create NAME --test` makes a test tenant"
    );

    println!("{:<20}{:>6}{:>9}{:>8}{:>10}", "race", "sent", "allowed", "stored", "expected");
    let is_chosen =
        |race: &&Race| options.only.is_empty() || options.only.iter().any(|name| name == race.name);
    let mut violation_count = 0;
    for race in RACES.iter().filter(is_chosen) {
        let holds = run_rounds(race, &api, &options).await;
        violation_count +=
            usize::from(!holds.with_context(|| format!("{} cannot be run", race.name))?);
    }
    println!(
        "{violation_count} of {} races found a breach",
        RACES.iter().filter(is_chosen).count()
    );
    Ok(if violation_count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the race's line, and returns whether its rule held in every round.
async fn run_rounds(race: &Race, api: &Deployment, options: &Options) -> Result<bool> {
    let (mut sent, mut allowed, mut stored, mut expected, mut violation) = (0, 0, 0, 0, None);
    for _ in 0..options.rounds {
        let result = (race.run)(&RaceRun::new(api, options.requests)).await?;
        sent += result.sent;
        allowed += result.allowed;
        stored += result.stored;
        expected += result.expected;
        if !result.is_correct() {
            violation =
                Some(format!("BREACH: see {}, {:?}", result.counter.path, result.error_counts));
            break;
        }
    }
    let summary = violation.as_deref().unwrap_or("ok");
    println!("{:<20}{sent:>6}{allowed:>9}{stored:>8}{expected:>10}  {summary}", race.name);
    Ok(violation.is_none())
}

struct Deployment {
    http: reqwest::Client,
    urls: Vec<Url>,
    key: String,
    sent: Cell<usize>,
}

impl Deployment {
    async fn attempt(&self, request: &Request) -> Result<Reply> {
        let request_index = self.sent.replace(self.sent.get() + 1);
        let base = self.urls[request_index % self.urls.len()].as_str().trim_end_matches('/');
        let sending = self.http.request(request.method.parse()?, format!("{base}{}", request.path));
        let sending =
            request.headers.iter().fold(sending, |it, (name, text)| it.header(*name, text));
        let sending = sending.bearer_auth(request.bearer.as_ref().unwrap_or(&self.key));
        let sending = sending.header("content-type", "application/json").body(request.body.clone());
        let response = sending.send().await?;
        Ok(Reply { status: response.status().as_u16(), body: response.bytes().await?.into() })
    }
}

impl Transport for Deployment {
    fn send_until_final<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Result<Reply>> {
        Box::pin(async move {
            let deadline = Deadline::after(RETRY_TIMEOUT);
            loop {
                match self.attempt(request).await {
                    Ok(reply) if reply.is_final() => return Ok(reply),
                    last if deadline.has_passed() => {
                        let last = last?;
                        return last.expect(request).map(|_| last);
                    }
                    _ => tokio::time::sleep(RETRY_DELAY.mul_f64(rand::random())).await,
                }
            }
        })
    }
}
