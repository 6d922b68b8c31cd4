//! `spendonce tenant`

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::storage::{self, Storage};
use crate::deadline::Deadline;
use crate::domain::values::Name;
use crate::repository::tenants;

const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a tenant, and print its admin key as JSON
    Create {
        name: Name,
        /// Give it a clock that the API can move
        #[arg(long, env = "SPENDONCE_TEST")]
        test: bool,
    },
}

pub async fn run(command: Command, storage: storage::Options) -> anyhow::Result<ExitCode> {
    let Command::Create { name, test } = command;
    let api_key = storage.with(async |storage| create(storage, &name, test).await).await?;
    println!("{}", serde_json::json!({"tenant": name, "api_key": api_key}));
    Ok(ExitCode::SUCCESS)
}

/// Returns the new tenant's admin key.
pub async fn create(storage: &Storage, name: &str, test: bool) -> anyhow::Result<String> {
    let (name, deadline) = (name.parse().map_err(anyhow::Error::msg)?, Deadline::after(TIMEOUT));
    let issued =
        tenants::create_tenant(&storage.database, deadline, &storage.secrets, &name, test).await?;
    Ok(issued.with_context(|| format!("a tenant called {name} exists already"))?.api_key)
}
