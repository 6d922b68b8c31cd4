//! `spendonce demo`

mod shop;

use std::process::ExitCode;

use serde_json::json;

use super::operator::{self, PublicUrl};
use super::storage::{self, Storage};
use super::tenant;
use crate::domain::keys::ApiKey;
use crate::domain::unit_of_work::{Actor, ActorKind};
use crate::domain::values::Name;
use crate::repository::Page;

#[derive(clap::Args)]
#[group(id = "demo")]
pub struct Options {
    /// What to call the test tenant, and its operator
    #[arg(default_value = "demo")]
    name: Name,
    #[command(flatten)]
    site: PublicUrl,
}

pub async fn run(
    Options { name, site }: Options,
    storage: storage::Options,
) -> anyhow::Result<ExitCode> {
    let fill = async |storage: &mut Storage| {
        let key = tenant::create(storage, &name, true).await?;
        let mut client =
            operator::create_client(operator::create_api(storage).await?, Some(&name)).await?;
        let keys: Page<ApiKey> = client.get("/v1/keys").await?;
        let id = keys.data.first().map(|key| key.id);
        client.caller.actor = Actor { kind: ActorKind::Key, id };
        shop::simulate_month(&client).await?;
        let admin =
            client.send("POST /v1/operators", "", &json!({"name": name, "role": "admin"})).await?;
        Ok((key, site.link(&admin)))
    };
    let (key, link) = storage.with(fill).await?;
    println!(
        r#"The test tenant "{name}" has a month of history. Its admin key is:

  {key}

With `spendonce serve` running, choose a password for the operator "{name}" at:

  {link}
"#
    );
    Ok(ExitCode::SUCCESS)
}
