//! The `spendonce` program, pointed at one database.

use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, ensure};

use super::Instance;

pub const SECRET_KEY: &str = "a secret key for throwaway databases only";

#[derive(Clone)]
pub struct Service {
    binary: PathBuf,
    variables: Vec<(String, String)>,
}

impl Service {
    /// With nothing configured, whatever this process's own environment says.
    pub fn bare(binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), variables: Vec::new() }
    }

    pub fn new(binary: impl Into<PathBuf>, url: &str) -> Self {
        Self::bare(binary).with("DATABASE_URL", url).with("SPENDONCE_SECRET_KEY", SECRET_KEY)
    }

    /// Sets an environment variable.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.variables.push((name.into(), value.to_string()));
        self
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy();
            let is_ours = text == "DATABASE_URL" || text.starts_with("SPENDONCE_");
            if is_ours && text != "SPENDONCE_POSTGRES_PATH" {
                command.env_remove(name);
            }
        }
        command.args(arguments).envs(self.variables.iter().cloned()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Result<Output> {
        let output = self.command(arguments).output();
        output.with_context(|| format!("cannot run {}", self.binary.display()))
    }

    /// Starts an instance on a free port, and returns once it listens.
    pub fn serve(&self) -> Result<Instance> {
        self.serve_at("127.0.0.1:0")
    }

    pub fn serve_at(&self, address: &str) -> Result<Instance> {
        Instance::start(self.command(&["serve", "--listen", address]))
    }

    /// Returns the new tenant's admin key.
    pub fn create_tenant(&self, name: &str, test: bool) -> Result<String> {
        let arguments = ["tenant", "create", name, "--test"];
        let printed = self.succeed(&arguments[..3 + usize::from(test)])?;
        let printed: serde_json::Value = serde_json::from_str(&printed)?;
        Ok(printed["api_key"].as_str().context("no key was printed")?.into())
    }

    /// Fails unless every invariant holds.
    pub fn verify(&self) -> Result<String> {
        self.succeed(&["verify"])
    }

    /// Returns what the command printed, and fails if it does.
    pub fn succeed(&self, arguments: &[&str]) -> Result<String> {
        let Output { status, stdout, stderr } = self.run(arguments)?;
        let (printed, errors) = (String::from_utf8(stdout)?, String::from_utf8_lossy(&stderr));
        ensure!(status.success(), "spendonce {}: {status}\n{printed}{errors}", arguments.join(" "));
        Ok(printed)
    }
}
