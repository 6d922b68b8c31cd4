//! One running `spendonce serve`.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parking_lot::{Condvar, Mutex};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

const TIMEOUT: Duration = Duration::from_secs(120);
const MAX_LOG_LINES: usize = 100_000;

/// Is killed when dropped.
pub struct Instance {
    pub address: SocketAddr,
    process: Child,
    log: Arc<(Mutex<Log>, Condvar)>,
}

#[derive(Default)]
struct Log {
    lines: Vec<String>,
    has_ended: bool,
}

impl Instance {
    /// Returns once the instance listens.
    pub fn start(mut command: Command) -> Result<Self> {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let errors = BufReader::new(process.stderr.take().context("no standard error")?);
        let log = Arc::new((Mutex::new(Log::default()), Condvar::new()));
        let shared = log.clone();
        std::thread::spawn(move || {
            for line in errors.lines().map_while(Result::ok) {
                let lines = &mut shared.0.lock().lines;
                lines.extend((lines.len() < MAX_LOG_LINES).then_some(line));
                shared.1.notify_all();
            }
            shared.0.lock().has_ended = true;
            shared.1.notify_all();
        });

        let mut instance = Self { address: ([0; 4], 0).into(), process, log };
        let listening = instance.await_log("listening")?;
        instance.address = listening["address"].as_str().context("no address")?.parse()?;
        Ok(instance)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn log(&self) -> String {
        self.log.0.lock().lines.join("\n")
    }

    /// Waits for the first line of the log that has this message.
    pub fn await_log(&self, message: &str) -> Result<Value> {
        let (mut log, limit) = (self.log.0.lock(), Instant::now() + TIMEOUT);
        loop {
            let mut records = log.lines.iter().flat_map(|line| line.parse::<Value>());
            if let Some(record) = records.find(|record| record["message"] == message) {
                return Ok(record);
            }
            let may_come = !log.has_ended && !self.log.1.wait_until(&mut log, limit).timed_out();
            ensure!(may_come, "{message:?} was never logged:\n{}", log.lines.join("\n"));
        }
    }

    pub fn take_output(&mut self) -> Option<ChildStdout> {
        self.process.stdout.take()
    }

    pub fn signal(&self, signal: Signal) -> Result<()> {
        Ok(kill_process(Pid::from_child(&self.process), signal)?)
    }

    /// Sends a signal that ends the instance, and waits for that.
    pub fn end(&mut self, signal: Signal) -> Result<ExitStatus> {
        self.signal(signal)?;
        self.wait()
    }

    pub fn has_ended(&self) -> bool {
        self.log.0.lock().has_ended
    }

    pub fn wait(&mut self) -> Result<ExitStatus> {
        Ok(self.process.wait()?)
    }

    /// The most memory that has been resident at once, in MB. Linux only.
    pub fn peak_megabytes(&self) -> Option<f64> {
        self.megabytes("VmHWM:")
    }

    pub fn resident_megabytes(&self) -> Option<f64> {
        self.megabytes("VmRSS:")
    }

    fn megabytes(&self, field: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let kibibytes = status.split_once(field)?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
