//! Finding PostgreSQL's programs.

use std::env;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use super::download;

const VERSIONS: RangeInclusive<u32> = 15..=19;

/// A directory that holds `postgres` and `initdb`.
pub struct Programs(PathBuf);

impl Programs {
    pub fn path(&self, program: &str) -> PathBuf {
        self.0.join(program)
    }

    /// The first installation of this major version, or of any that is supported.
    pub fn find(version: Option<u32>, data_directory: &Path) -> Option<Self> {
        let mut directories = search_path();
        directories.extend(download::list_installed(data_directory));
        let accepted_versions = version.map_or(VERSIONS, |version| version..=version);
        let is_accepted = |directory: &PathBuf| {
            read_version(directory).is_some_and(|it| accepted_versions.contains(&it))
        };
        directories.into_iter().find(is_accepted).map(Self)
    }

    pub(super) async fn obtain(
        version: Option<u32>,
        data_directory: &Path,
    ) -> anyhow::Result<Self> {
        if let Some(programs) = Self::find(version, data_directory) {
            return Ok(programs);
        }
        let name = version.map_or_default(|version| format!("-{version}"));
        let advice = format!(
            "no usable PostgreSQL{name} was found. Install it (`sudo apt install \
             postgresql{name}`, `brew install postgresql@{}`), or set DATABASE_URL",
            version.unwrap_or(download::MAJOR_VERSION)
        );
        ensure!(version.is_none_or(|version| version == download::MAJOR_VERSION), advice);
        download::install(data_directory).await.context(advice.clone())?;
        Self::find(version, data_directory)
            .context("the downloaded build does not run on this system")
            .context(advice)
    }
}

fn search_path() -> Vec<PathBuf> {
    if let Some(chosen) = env::var_os("SPENDONCE_POSTGRES_PATH") {
        return env::split_paths(&chosen).collect();
    }
    let packaged = VERSIONS.rev().flat_map(|version| {
        [
            format!("/usr/lib/postgresql/{version}/bin"),
            format!("/usr/pgsql-{version}/bin"),
            format!("/opt/homebrew/opt/postgresql@{version}/bin"),
            format!("/usr/local/opt/postgresql@{version}/bin"),
        ]
    });
    let on_path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&on_path).chain(packaged.map(PathBuf::from)).collect()
}

fn read_version(directory: &Path) -> Option<u32> {
    directory.join("initdb").exists().then_some(())?;
    let output = Command::new(directory.join("postgres")).arg("--version").output().ok()?;
    // It says, for example, "postgres (PostgreSQL) 15.18".
    let number = str::from_utf8(&output.stdout).ok()?.split_whitespace().nth(2)?;
    number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
