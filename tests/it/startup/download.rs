//! Without an installed PostgreSQL, a build is fetched: here, from a local mirror.

use std::env::consts::{ARCH, OS};

use axum::Router;
use loadtest::{Cluster, Service};
use sha2::{Digest, Sha256};

use super::{create_default_service, run_expecting_failure};
use crate::harness::Database;

/// An archive laid out like the real one, whose programs link to the installed ones.
fn archive() -> Vec<u8> {
    let system = if OS == "macos" { "apple-darwin" } else { "unknown-linux-gnu" };
    let mut archive =
        tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    for program in ["postgres", "initdb"] {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Symlink);
        header.set_size(0);
        let installed = Database::cluster().server.as_ref().unwrap().programs().path(program);
        let path = format!("postgresql-18.6.1-{ARCH}-{system}/bin/{program}");
        archive.append_link(&mut header, path, installed).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

async fn with_mirror(home: &Cluster, archive: Vec<u8>) -> Service {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mirror = format!("http://{}", listener.local_addr().unwrap());
    let files = Router::new().route("/18.6.1/{file}", axum::routing::get(async move || archive));
    tokio::spawn(axum::serve(listener, files).into_future());
    let service = create_default_service(home)
        .with("SPENDONCE_POSTGRES_PATH", home.root().join("none").display());
    service.with("SPENDONCE_POSTGRES_MIRROR", mirror).with("no_proxy", "*")
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_build_with_the_right_checksum_is_installed_and_run() {
    let (home, archive) = (Cluster::empty().unwrap(), archive());
    let checksum = hex::encode(Sha256::digest(&archive));
    let service = with_mirror(&home, archive).await.with("SPENDONCE_POSTGRES_SHA256", checksum);
    service.create_tenant("first", false).unwrap();
    let offline = service.with("SPENDONCE_POSTGRES_MIRROR", "file:///gone");
    assert!(
        run_expecting_failure(&offline, &["tenant", "create", "first"]).contains("exists already")
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn any_other_build_is_refused_and_the_install_command_is_named() {
    let home = Cluster::empty().unwrap();
    let said = run_expecting_failure(&with_mirror(&home, archive()).await, &["verify"]);
    assert!(said.contains("SHA-256") && said.contains("apt install postgresql"), "{said}");
    assert!(!home.root().join("postgresql-18.6.1").exists());
}
