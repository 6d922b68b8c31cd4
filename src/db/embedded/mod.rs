//! A PostgreSQL server of our own, in a data directory, reached only through a private socket.

mod download;
mod machine_settings;
mod owner;
mod programs;
#[cfg(target_os = "linux")]
mod writeback;

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rand::distr::{Alphanumeric, SampleString};
use rustix::fs::OFlags;
use rustix::process::{Pid, Signal, kill_process};
use tokio::process::Child;

use self::owner::Owner;
pub use self::programs::Programs;
use crate::deadline::Deadline;

const USER: &str = "spendonce";
/// Recovery after a crash replays up to `max_wal_size` of log.
const START_TIMEOUT: Duration = Duration::from_secs(600);
const STOP_TIMEOUT: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// `sun_path` holds 104 bytes on macOS and 108 on Linux, with the socket's name and a NUL.
const MAX_SOCKET_DIRECTORY: usize = 103 - "/.s.PGSQL.5432".len();

/// On the command line, these outrank anything in `postgresql.conf`.
const FIXED_SETTINGS: &[&str] = &["listen_addresses=", "port=5432", "fsync=on"];

/// Where the private database and its secret key are kept.
#[derive(Clone, Debug)]
pub struct DataDirectory(PathBuf);

impl DataDirectory {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let context = || format!("cannot use {} as the data directory", path.display());
        // Others may pass through, as the server's user must, but can read nothing inside.
        fs::DirBuilder::new().recursive(true).mode(0o711).create(path).with_context(context)?;
        let directory = Self(path.canonicalize().with_context(context)?);
        ensure!(
            directory.cluster().as_os_str().len() <= MAX_SOCKET_DIRECTORY,
            "the path {} is too long to hold a socket; set SPENDONCE_DATA_DIR to a shorter one",
            path.display()
        );
        Ok(directory)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn cluster(&self) -> PathBuf {
        self.0.join("postgres")
    }

    pub fn url(&self, database: &str) -> String {
        let socket = self.cluster();
        let socket = socket.to_string_lossy();
        let socket = utf8_percent_encode(&socket, NON_ALPHANUMERIC);
        format!("postgresql:///{database}?host={socket}&user={USER}")
    }

    /// Made at random the first time.
    pub fn secret_key(&self) -> anyhow::Result<String> {
        let path = self.0.join("secret_key");
        if !path.exists() {
            let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
            writeln!(file, "{}", Alphanumeric.sample_string(&mut rand::rng(), 48))?;
            file.as_file().sync_all()?;
            // Losing a race to make it is fine: the winner's key is read below.
            let _ = file.persist_noclobber(&path);
            File::open(&self.0)?.sync_all()?;
        }
        let key = fs::read_to_string(&path);
        Ok(key.with_context(|| format!("cannot read {}", path.display()))?.trim().to_owned())
    }

    pub async fn is_serving(&self) -> bool {
        <sqlx::PgConnection as sqlx::Connection>::connect(&self.url("postgres")).await.is_ok()
    }

    /// Starts the server, unless another live process has this directory.
    pub async fn start(&self, settings: &[&str]) -> anyhow::Result<Option<Server>> {
        let lock_file = File::create(self.0.join("lock"))
            .with_context(|| format!("cannot write in {}", self.0.display()))?;
        if lock_file.try_lock().is_err() {
            return Ok(None);
        }
        self.stop_orphan().await?;

        let version = fs::read_to_string(self.cluster().join("PG_VERSION")).ok();
        let version = version.map(|text| text.trim().parse()).transpose()?;
        let programs = Programs::obtain(version, &self.0).await?;
        let owner = Owner::choose()?;
        if version.is_none() {
            self.initialise(&programs, &owner).await?;
        }

        machine_settings::write(&self.0)?;

        let log = self.0.join("postgres.log");
        let mut command = owner.command(&programs.path("postgres"));
        command.arg("-D").arg(self.cluster());
        // Quoted, or a comma in the path would name two directories.
        command.arg("-k").arg(format!("\"{}\"", self.cluster().display()));
        command.args(FIXED_SETTINGS.iter().chain(settings).flat_map(|setting| ["-c", setting]));
        // In a group of its own it misses Ctrl-C, and so outlasts the requests in flight.
        command.process_group(0).stdout(Stdio::null()).stderr(create_log_file(&log)?);
        let mut server = Server {
            #[cfg(target_os = "linux")]
            _writeback: writeback::Writeback::start(&self.cluster())?,
            process: command.spawn()?,
            programs,
            log,
            _lock_file: lock_file,
        };

        let deadline = Deadline::after(START_TIMEOUT);
        while !self.is_serving().await {
            if server.process.try_wait()?.is_some() || deadline.has_passed() {
                bail!("PostgreSQL did not start:\n{}", server.read_log_tail());
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        Ok(Some(server))
    }

    /// The cluster appears under its name only once it is whole.
    async fn initialise(&self, programs: &Programs, owner: &Owner) -> anyhow::Result<()> {
        let temporary_directory = tempfile::Builder::new().prefix("initdb-").tempdir_in(&self.0)?;
        owner.change_owner(temporary_directory.path())?;
        let mut command = owner.command(&programs.path("initdb"));
        command.args(["--auth=trust", "--encoding=UTF8", "--locale=C", "--data-checksums"]);
        let output =
            command.args(["-U", USER, "-D"]).arg(temporary_directory.path()).output().await;
        let output = output.with_context(|| owner.describe_initdb_failure(&self.0))?;
        if !output.status.success() {
            let stderr = String::from_utf8_lossy(&output.stderr);
            bail!("{}\n{}", owner.describe_initdb_failure(&self.0), stderr.trim());
        }
        // The directory is another user's now, so root must follow no link in it.
        let mut options = File::options();
        options.append(true).custom_flags(OFlags::NOFOLLOW.bits() as i32);
        let mut settings = options.open(temporary_directory.path().join("postgresql.conf"))?;
        writeln!(settings, "include_if_exists '../{}'", machine_settings::FILE)?;
        fs::rename(temporary_directory.keep(), self.cluster())?;
        Ok(File::open(&self.0)?.sync_all()?)
    }

    /// A server outlives a parent that was killed. Its socket answering proves that the recorded
    /// process id is still its own.
    async fn stop_orphan(&self) -> anyhow::Result<()> {
        let pid_file = self.cluster().join("postmaster.pid");
        let socket = self.cluster().join(".s.PGSQL.5432");
        if tokio::net::UnixStream::connect(socket).await.is_err() {
            return Ok(());
        }
        let id = fs::read_to_string(&pid_file)?.lines().next().and_then(|line| line.parse().ok());
        let id = id.and_then(Pid::from_raw).context("postmaster.pid names no process")?;
        kill_process(id, Signal::INT)?;
        let deadline = Deadline::after(STOP_TIMEOUT);
        while pid_file.exists() {
            ensure!(!deadline.has_passed(), "the PostgreSQL left by an earlier run will not stop");
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        Ok(())
    }
}

fn create_log_file(path: &Path) -> std::io::Result<File> {
    File::options().create(true).write(true).truncate(true).mode(0o600).open(path)
}

pub struct Server {
    process: Child,
    programs: Programs,
    log: PathBuf,
    _lock_file: File,
    #[cfg(target_os = "linux")]
    _writeback: writeback::Writeback,
}

impl Server {
    pub fn id(&self) -> Option<u32> {
        self.process.id()
    }

    pub fn programs(&self) -> &Programs {
        &self.programs
    }

    /// Returns only if the server ends by itself.
    pub async fn wait_for_failure(&mut self) -> anyhow::Error {
        let _ = self.process.wait().await;
        anyhow::anyhow!("PostgreSQL stopped unexpectedly:\n{}", self.read_log_tail())
    }

    /// Asks for a fast shutdown, and returns once the process has exited.
    pub async fn stop(mut self) -> anyhow::Result<()> {
        self.interrupt();
        let exit = Deadline::after(STOP_TIMEOUT).limit(self.process.wait()).await;
        exit.context("PostgreSQL has not exited")??;
        Ok(())
    }

    fn interrupt(&self) {
        if let Some(id) = self.id().and_then(|id| Pid::from_raw(id as i32)) {
            let _ = kill_process(id, Signal::INT);
        }
    }

    fn read_log_tail(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(10)..].join("\n")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.interrupt();
    }
}
