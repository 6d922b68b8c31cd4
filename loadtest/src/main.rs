//! Times spendonce beside the usual recipe, on one throwaway PostgreSQL and in one run.

mod baseline;
mod bench;
mod fault_injection;
mod load;
mod report;
mod scenarios;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    bench: bench::Options,
    /// The program to test [default: builds it, in this program's own profile]
    #[arg(long, global = true)]
    binary: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Time scenarios (the default)
    Bench(bench::Options),
    /// Break things under load, and check that nothing was lost or done twice
    Campaign(fault_injection::Options),
}

// One thread is enough to send the load, and leaves the other cores to what is measured.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Arguments { task, bench, binary } = Arguments::parse();
    let binary = binary.map_or_else(build, Ok)?;
    match task.unwrap_or(Task::Bench(bench)) {
        Task::Bench(options) => bench::run(options, binary).await,
        Task::Campaign(options) => fault_injection::run(options, binary).await,
    }
}

fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet"]).args((!cfg!(debug_assertions)).then_some("--release"));
    let built = cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).status();
    ensure!(built.context("cannot run cargo")?.success(), "spendonce does not build");
    Ok(std::env::current_exe()?.with_file_name("spendonce"))
}
