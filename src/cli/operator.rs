//! `spendonce operator`

use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use serde_json::{Value, json};

use super::storage::{self, Storage};
use crate::api::{Api, App, InProcessClient};
use crate::auth::Caller;
use crate::deadline::Deadline;
use crate::domain::keys::Role;
use crate::domain::operators::derive_operator_id;
use crate::domain::unit_of_work::Actor;
use crate::domain::values::Name;
use crate::engine::Engine;
use crate::repository::tenants;

const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add someone to the console, and print their one-time link as JSON
    Create {
        #[command(flatten)]
        target: OperatorName,
        #[arg(long, env = "SPENDONCE_ROLE", default_value = "viewer")]
        #[arg(value_parser = ["viewer", "support", "admin"])]
        role: String,
        /// How much of each asset they may grant in a day, as support [default: 100]
        #[arg(long, env = "SPENDONCE_DAILY_CAP")]
        daily_cap: Option<u64>,
    },
    /// Remove someone's password and sessions, and print a new one-time link as JSON
    Reset(OperatorName),
}

#[derive(clap::Args)]
pub struct OperatorName {
    /// What they sign in with, such as an e-mail address
    name: Name,
    /// [default: the only tenant]
    #[arg(long, env = "SPENDONCE_TENANT")]
    tenant: Option<Name>,
    #[command(flatten)]
    site: PublicUrl,
}

#[derive(clap::Args)]
pub struct PublicUrl {
    /// Where people reach the service, for the link that is printed
    #[arg(long, env = "SPENDONCE_URL", default_value = "http://127.0.0.1:8080")]
    url: String,
}

impl PublicUrl {
    pub fn link(&self, operator: &Value) -> String {
        link(self.url.trim_end_matches('/'), operator)
    }
}

fn link(origin: &str, operator: &Value) -> String {
    format!("{origin}{}", operator["link"].as_str().unwrap_or_default())
}

pub async fn run(command: Command, storage: storage::Options) -> anyhow::Result<ExitCode> {
    let (Command::Create { target, .. } | Command::Reset(target)) = &command;
    let work = async |storage: &mut Storage| {
        let client = create_client(create_api(storage).await?, target.tenant.as_deref()).await?;
        let (line, body) = match &command {
            Command::Create { role, daily_cap, .. } => {
                let body = json!({"name": target.name, "role": role, "daily_cap": daily_cap});
                ("POST /v1/operators".into(), body)
            }
            Command::Reset(_) => {
                let id = derive_operator_id(&storage.secrets, client.caller.tenant, &target.name);
                (format!("POST /v1/operators/{id}/reset"), json!({}))
            }
        };
        Ok(client.send(&line, "", &body).await?)
    };
    let operator = storage.with(work).await?;
    let link = target.site.link(&operator);
    println!("{}", json!({"operator": operator["name"], "role": operator["role"], "link": link}));
    Ok(ExitCode::SUCCESS)
}

/// Gives a new private installation its first operator, and says where to sign in.
pub async fn create_first_operator(api: Api, mut address: SocketAddr) -> anyhow::Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let body = json!({"name": "admin", "role": "admin"});
    let operator =
        create_client(api, Some("default")).await?.send("POST /v1/operators", "", &body).await?;
    println!("Choose a password for the console's operator \"admin\". This link works once:\n");
    println!("  {}\n", link(&format!("http://{address}"), &operator));
    Ok(())
}

/// The API, for a command that calls it without serving it.
pub async fn create_api(storage: &Storage) -> anyhow::Result<Api> {
    let (database, secrets) = (storage.database.clone(), storage.secrets.clone());
    let engine = Engine::start(database.clone(), secrets.clone(), TIMEOUT.as_secs() as i64).await?;
    Ok(Api::new(App::new(database, secrets, engine, Default::default(), Default::default())))
}

/// Whoever can run this program owns the database, and so is every tenant's admin.
pub async fn create_client(api: Api, tenant: Option<&str>) -> anyhow::Result<InProcessClient> {
    let found = tenants::find_tenant(&api.app.database, Deadline::after(TIMEOUT), tenant).await?;
    let (tenant, test) = found.with_context(|| match tenant {
        Some(name) => format!("no tenant is called {name}"),
        None => "name the tenant with --tenant, since there is not exactly one".into(),
    })?;
    Ok(InProcessClient {
        api,
        caller: Caller { tenant, test, role: Role::Admin, actor: Actor::SYSTEM },
    })
}
