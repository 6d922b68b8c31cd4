//! `spendonce import`, `export` and `jobs`: the job routes of a running service.

mod remote;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use self::remote::{Address, Remote, exit_code};
use crate::domain::jobs::{JobStatus, JobView};
use crate::domain::values::Timestamp;

const HELP: &str = "SPENDONCE_API_KEY must hold a key. Ctrl-C cancels the job, and a second one \
    stops waiting for that.\n\nExit codes: 0 completed, 1 failed, 2 the command could not do its \
    work, 3 needs review, 124 timed out, 130 cancelled.";

#[derive(clap::Args)]
struct Start {
    #[command(flatten)]
    address: Address,
    /// How many seconds the job has in all
    #[arg(long, env = "SPENDONCE_TIMEOUT", default_value_t = 3600)]
    timeout: u32,
}

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Import {
    file: PathBuf,
    #[arg(long, default_value = "grants", value_parser = ["grants", "codes"])]
    kind: String,
    /// A value for a column, or an option: category=paid, decimal=comma, ignore=notes
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_pair)]
    set: Vec<(String, String)>,
    /// Check the file and report its totals, and apply nothing
    #[arg(long)]
    dry_run: bool,
    /// Save what became of each row, or the row errors, in this file
    #[arg(long, short)]
    output: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
}

fn parse_pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.into(), value.into()))
        .ok_or("must be NAME=VALUE")
}

impl Import {
    pub async fn run(self) -> Result<ExitCode> {
        let remote = Remote::new(self.start.address)?;
        let file = tokio::fs::File::open(&self.file).await;
        let file = file.with_context(|| format!("cannot open {}", self.file.display()))?;
        let request = remote.request(Method::POST, "imports").query(&[("kind", &self.kind)]);
        let request = request.query(&[("dry_run", self.dry_run)]).query(&self.set);
        let request = request.query(&[("timeout", self.start.timeout)]);
        let job = remote.follow(remote.upload(request, file).await?, true).await?;
        match &self.output {
            Some(path) => remote.save(job.id, Some(path)).await?,
            None if job.counts.get("errors") > Some(&1) => {
                eprintln!("`spendonce jobs result {}` lists the errors", job.id);
            }
            None => {}
        }
        Ok(print_job(&job))
    }
}

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Export {
    #[arg(value_parser = ["entries", "balances", "redemptions", "codes", "statement"])]
    kind: String,
    /// The first moment that counts, in RFC 3339
    #[arg(long)]
    from: Option<Timestamp>,
    /// The first moment that no longer counts
    #[arg(long)]
    to: Option<Timestamp>,
    /// The file to write; it appears only once it is whole [default: standard output]
    #[arg(long, short)]
    output: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
}

impl Export {
    pub async fn run(self) -> Result<ExitCode> {
        let remote = Remote::new(self.start.address)?;
        let body = json!({"kind": self.kind, "from": self.from, "to": self.to});
        let job = remote.start("exports", self.start.timeout, &body).await?;
        if job.status == JobStatus::Completed {
            remote.save(job.id, self.output.as_deref()).await?;
        }
        Ok(exit_code(job.status))
    }
}

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Jobs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    address: Address,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the latest 100 jobs (the default)
    List,
    /// Wait for a job to end; here Ctrl-C leaves it running
    Watch { id: Uuid },
    /// Cancel a job, and wait until it has stopped
    Cancel { id: Uuid },
    /// Go on from a job's last confirmed chunk
    Resume {
        id: Uuid,
        /// How many seconds the job now has
        #[arg(long, env = "SPENDONCE_TIMEOUT", default_value_t = 3600)]
        timeout: u32,
    },
    /// Fetch the events that a source's webhooks missed from Stripe
    Sync {
        source: Uuid,
        /// How many seconds the job has in all
        #[arg(long, env = "SPENDONCE_TIMEOUT", default_value_t = 3600)]
        timeout: u32,
    },
    /// Download a job's file or its row errors
    Result {
        id: Uuid,
        /// The file to write [default: standard output]
        #[arg(long, short)]
        output: Option<PathBuf>,
    },
}

impl Jobs {
    pub async fn run(self) -> Result<ExitCode> {
        let (remote, nothing) = (Remote::new(self.address)?, json!({}));
        let job = match self.command.unwrap_or(Command::List) {
            Command::List => return list_jobs(&remote).await.map(|()| ExitCode::SUCCESS),
            Command::Result { id, output } => {
                return remote.save(id, output.as_deref()).await.map(|()| ExitCode::SUCCESS);
            }
            Command::Watch { id } => remote.follow(remote.read(id).await?, false).await?,
            Command::Cancel { id } => remote.follow(remote.cancel(id).await?, false).await?,
            Command::Resume { id, timeout } => {
                remote.start(&format!("jobs/{id}/resume"), timeout, &nothing).await?
            }
            Command::Sync { source, timeout } => {
                remote.start(&format!("webhook-sources/{source}/syncs"), timeout, &nothing).await?
            }
        };
        Ok(print_job(&job))
    }
}

fn print_job(job: &JobView) -> ExitCode {
    println!("{}", json!(job));
    exit_code(job.status)
}

async fn list_jobs(remote: &Remote) -> Result<()> {
    let mut page: Value = remote.call(remote.request(Method::GET, "jobs")).await?;
    for job in serde_json::from_value::<Vec<JobView>>(page["data"].take())? {
        let JobView { id, kind, status, done, created_at, .. } = job;
        let total = job.total.map_or("?".into(), |total| total.to_string());
        let (kind, status, reason) =
            (kind.to_string(), status.to_string(), job.reason.unwrap_or_default());
        println!(
            "{id}  {:.19}Z  {kind:<18}  {status:<12}  {done}/{total}  {reason}",
            created_at.to_string()
        );
    }
    Ok(())
}
