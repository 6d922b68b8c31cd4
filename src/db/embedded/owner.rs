//! The user that the private server runs as. PostgreSQL refuses to run as root.

use std::path::Path;
use std::process::Stdio;

use anyhow::Context;
use nix::unistd::{Uid, User};
use tokio::process::Command;

/// `None` is whoever runs this process.
pub struct Owner(Option<User>);

impl Owner {
    pub fn choose() -> anyhow::Result<Self> {
        if !Uid::effective().is_root() {
            return Ok(Self(None));
        }
        let mut users = ["postgres", "nobody"].into_iter();
        let user = users.find_map(|name| User::from_name(name).ok().flatten());
        let user = user.context("as root, PostgreSQL needs a user called postgres or nobody")?;
        Ok(Self(Some(user)))
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir("/").stdin(Stdio::null());
        if let Some(user) = &self.0 {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }

    pub fn change_owner(&self, path: &Path) -> std::io::Result<()> {
        let Some(user) = &self.0 else { return Ok(()) };
        std::os::unix::fs::chown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))
    }

    pub fn describe_initdb_failure(&self, directory: &Path) -> String {
        let failure = format!("initdb failed in {}", directory.display());
        let Some(User { name, .. }) = &self.0 else { return failure };
        format!(
            "{failure}. As root, PostgreSQL runs as {name}, who must be able to reach its \
             programs and that directory; SPENDONCE_DATA_DIR chooses another"
        )
    }
}
