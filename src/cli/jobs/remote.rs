//! Calling a running service, and following a job there with a progress bar.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use reqwest::{Client, Method, RequestBuilder, Response, Url};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::signal::unix::{SignalKind, signal};
use uuid::Uuid;

use crate::deadline::Deadline;
use crate::domain::jobs::{JobStatus, JobView};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A little more than the service gives a request, or a part of a file.
const CALL_TIMEOUT: Duration = Duration::from_secs(12);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(620);
/// A job outlives its instance, so a restart is waited for.
const OUTAGE_TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub struct Address {
    /// The running service
    #[arg(long, global = true, env = "SPENDONCE_URL", default_value = "http://127.0.0.1:8080")]
    url: Url,
}

pub fn exit_code(status: JobStatus) -> ExitCode {
    ExitCode::from(match status {
        JobStatus::Completed => 0,
        JobStatus::NeedsReview => 3,
        JobStatus::TimedOut => 124,
        JobStatus::Cancelled => 130,
        _ => 1,
    })
}

fn progress_bar(counts: &str) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template(&format!("{{msg:12}} {{wide_bar}} {counts} {{elapsed}}"))?;
    Ok(ProgressBar::no_length().with_style(style))
}

pub struct Remote {
    http: Client,
    url: Url,
    key: String,
}

impl Remote {
    pub fn new(Address { url }: Address) -> Result<Self> {
        let key = std::env::var("SPENDONCE_API_KEY").context("set SPENDONCE_API_KEY to a key")?;
        let http = Client::builder().redirect(reqwest::redirect::Policy::none());
        Ok(Self { http: http.connect_timeout(CONNECT_TIMEOUT).build()?, url, key })
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = format!("{}/v1/{path}", self.url.as_str().trim_end_matches('/'));
        self.http.request(method, url).bearer_auth(&self.key)
    }

    async fn send(&self, request: RequestBuilder, timeout: Duration) -> Result<Response> {
        let exchange = async {
            let response = request.send().await?;
            let status = response.status();
            if status.is_success() {
                return Ok(response);
            }
            let problem: Value = response.json().await.unwrap_or_default();
            bail!(
                "{status}: {}",
                problem["detail"].as_str().unwrap_or("the service did not say why")
            )
        };
        Deadline::after(timeout).limit(exchange).await.context("the service did not answer")?
    }

    pub async fn call<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T> {
        Ok(self.send(request.timeout(CALL_TIMEOUT), CALL_TIMEOUT).await?.json().await?)
    }

    pub async fn read(&self, id: Uuid) -> Result<JobView> {
        self.call(self.request(Method::GET, &format!("jobs/{id}"))).await
    }

    pub async fn cancel(&self, id: Uuid) -> Result<JobView> {
        self.call(self.request(Method::POST, &format!("jobs/{id}/cancel"))).await
    }

    /// Starts a job, and follows it to its end.
    pub async fn start(&self, path: &str, timeout: u32, body: &Value) -> Result<JobView> {
        let request = self.request(Method::POST, path).query(&[("timeout", timeout)]).json(body);
        self.follow(self.call(request).await?, true).await
    }

    pub async fn upload(&self, request: RequestBuilder, file: tokio::fs::File) -> Result<JobView> {
        let bar = progress_bar("{bytes}/{total_bytes}")?.with_message("sending");
        bar.set_length(file.metadata().await?.len());
        let stream = tokio_util::io::ReaderStream::with_capacity(file, 64 << 10);
        let stream =
            futures_util::TryStreamExt::inspect_ok(stream, move |it| bar.inc(it.len() as u64));
        let request = request.body(reqwest::Body::wrap_stream(stream));
        Ok(self.send(request, UPLOAD_TIMEOUT).await?.json().await?)
    }

    /// Returns the job once it has ended. If `is_owned` is true, the first Ctrl-C cancels it.
    pub async fn follow(&self, mut job: JobView, mut is_owned: bool) -> Result<JobView> {
        let (id, mut interrupts) = (job.id, signal(SignalKind::interrupt())?);
        eprintln!("job {id}");
        let bar = progress_bar("{human_pos}/{human_len}")?;
        let (mut outage_deadline, mut must_cancel) = (Deadline::after(OUTAGE_TIMEOUT), false);
        while job.finished_at.is_none() {
            let is_running = job.status == JobStatus::Running;
            bar.set_message(if is_running {
                job.stage.to_string()
            } else {
                job.status.to_string()
            });
            job.total.map_or_else(|| bar.unset_length(), |total| bar.set_length(total as u64));
            bar.set_position(job.done as u64);

            let poll = async {
                tokio::time::sleep(POLL_INTERVAL).await;
                // It is asked again if it fails, and refused if the job has just ended.
                if must_cancel {
                    let _ = self.cancel(id).await;
                }
                self.read(id).await
            };
            let update = tokio::select! {
                update = poll => update,
                _ = interrupts.recv() => {
                    if !std::mem::take(&mut is_owned) {
                        bail!("stopped waiting; `spendonce jobs watch {id}` shows how it ends");
                    }
                    must_cancel = true;
                    continue;
                }
            };
            match update {
                Ok(update) => (job, outage_deadline) = (update, Deadline::after(OUTAGE_TIMEOUT)),
                Err(error) if outage_deadline.has_passed() => {
                    return Err(error.context("the job may go on"));
                }
                Err(_) => bar.set_message("no answer"),
            }
        }
        bar.finish_and_clear();
        eprintln!("{}: {}", job.status, job.reason.clone().unwrap_or(format!("{} done", job.done)));
        Ok(job)
    }

    /// Writes a job's result to standard output, or to a file that appears once it is whole.
    pub async fn save(&self, id: Uuid, path: Option<&Path>) -> Result<()> {
        let request = self.request(Method::GET, &format!("jobs/{id}/result"));
        let response = self.send(request, CALL_TIMEOUT).await?;
        let Some(path) = path else { return copy_body(response, std::io::stdout()).await };
        let written = async {
            let draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
            copy_body(response, draft.as_file()).await?;
            draft.as_file().sync_all()?;
            anyhow::Ok(draft.persist(path)?)
        };
        written
            .await
            .map(drop)
            .with_context(|| format!("cannot save {} (job {id})", path.display()))
    }
}

async fn copy_body(mut response: Response, mut output: impl Write) -> Result<()> {
    let copying = async {
        while let Some(bytes) = Deadline::after(CALL_TIMEOUT).limit(response.chunk()).await?? {
            output.write_all(&bytes)?;
        }
        Ok(output.flush()?)
    };
    tokio::select! {
        copied = copying => copied,
        _ = tokio::signal::ctrl_c() => bail!("the download was interrupted"),
    }
}
