//! The command line, which wires everything together.

mod demo;
mod jobs;
mod log_limit;
mod operator;
pub mod prove;
mod serve;
mod storage;
mod telemetry;
mod tenant;
mod verify;
mod workers;

use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use tokio::runtime::Builder;

const EXAMPLES: &str = "Examples:
  spendonce                               serve, with a private PostgreSQL
  spendonce serve --listen 0.0.0.0:8080   serve on every interface
  spendonce tenant create shop --test     make a tenant that has a test clock
  spendonce demo                          fill a test tenant, to look at in the console
  spendonce import grants.csv --dry-run   check a file of grants
  spendonce verify                        check the ledger";

/// Credit wallets, coupons and plan limits that stay right under races, retries and crashes.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
    #[command(flatten)]
    storage: storage::Options,
}

impl Arguments {
    /// Refuses an option of serving that stands before a subcommand, where it would be ignored.
    fn read() -> Self {
        let mut program = Self::command();
        let serving = serve::Options::augment_args(clap::Command::default());
        let given = program.get_matches_mut();
        let is_typed = |it: &&clap::Arg| {
            given.value_source(it.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        if given.subcommand().is_some()
            && let Some(option) =
                serving.get_arguments().find(is_typed).and_then(clap::Arg::get_long)
        {
            program
                .error(ErrorKind::ArgumentConflict, format!("--{option} belongs after `serve`"))
                .exit();
        }
        Self::from_arg_matches(&given).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database, serve the API and run the workers (the default)
    Serve(serve::Options),
    /// Manage tenants
    #[command(subcommand)]
    Tenant(tenant::Command),
    /// Manage the people who can sign in to the console
    #[command(subcommand)]
    Operator(operator::Command),
    /// Fill a test tenant with a month of examples, to look at in the console
    Demo(demo::Options),
    /// Check every invariant on a live database; exit 1 if one is broken
    Verify,
    /// Import grants or codes from a CSV, TSV or xlsx file
    Import(jobs::Import),
    /// Export entries, balances, redemptions, codes or a statement as CSV
    Export(jobs::Export),
    /// List, watch, cancel or resume jobs, or start a sync
    Jobs(jobs::Jobs),
    /// Race a running deployment, with a test tenant's key; exit 1 on a breach
    Prove(prove::Options),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// Exit 2 means that the command could not do its work.
pub fn main() -> ExitCode {
    let Arguments { command, serve, storage } = Arguments::read();
    let command = command.unwrap_or(Command::Serve(serve));
    let threads = if let Command::Serve(options) = &command { options.threads() } else { 1 };
    let work = async {
        match command {
            Command::Serve(options) => serve::run(options, storage).await,
            Command::Tenant(command) => tenant::run(command, storage).await,
            Command::Operator(command) => operator::run(command, storage).await,
            Command::Demo(options) => demo::run(options, storage).await,
            Command::Verify => verify::run(storage).await,
            Command::Import(options) => options.run().await,
            Command::Export(options) => options.run().await,
            Command::Jobs(options) => options.run().await,
            Command::Prove(options) => prove::run(options).await,
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "spendonce", &mut script);
                Ok(std::io::stdout().write_all(&script).map(|()| ExitCode::SUCCESS)?)
            }
        }
    };
    let runtime = Builder::new_multi_thread().worker_threads(threads).enable_all().build();
    let runtime = runtime.map_err(anyhow::Error::from);
    runtime.and_then(|runtime| runtime.block_on(work)).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
