mod download;
mod embedded;
mod manual;
mod own_server;

use loadtest::{Cluster, Service};

use crate::harness::BINARY;

/// The program with nothing configured but its data directory.
fn create_default_service(home: &Cluster) -> Service {
    Service::bare(BINARY).with("SPENDONCE_DATA_DIR", home.root().display())
}

/// What a command that must fail says.
fn run_expecting_failure(service: &Service, arguments: &[&str]) -> String {
    let output = service.run(arguments).unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}
