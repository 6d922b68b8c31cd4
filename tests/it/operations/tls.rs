//! TLS to PostgreSQL, against a server that accepts nothing else over TCP.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use loadtest::{Cluster, Service};

use super::{prove_two_instances, succeed};
use crate::harness::*;

/// Writes `NAME.crt` and `NAME.key`.
fn create_certificate(directory: &Path, name: &str, options: &str) {
    let command = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN={name} \
         -keyout {name}.key -out {name}.crt {options}"
    );
    succeed(Command::new("openssl").args(command.split_whitespace()).current_dir(directory));
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn the_server_is_checked_as_sslmode_and_sslrootcert_ask() {
    let mut cluster = Cluster::start(&["shared_buffers=16MB"]).await.unwrap();
    let data = cluster.directory.cluster();
    create_certificate(&data, "authority", "");
    create_certificate(&data, "stranger", "");
    let signed = "-CA authority.crt -CAkey authority.key -addext subjectAltName=IP:127.0.0.1 \
                  -addext basicConstraints=CA:FALSE";
    create_certificate(&data, "server", signed);
    chown(data.join("server.key"), Some(data.metadata().unwrap().uid()), None).unwrap();
    let access = "local all all trust\nhostssl all all 127.0.0.1/32 trust\n";
    fs::write(data.join("pg_hba.conf"), access).unwrap();

    // The harness waits on the usual socket, whose name holds the port, so TCP gets its own server.
    let pg_ctl = cluster.program("pg_ctl").unwrap();
    let mut postgres = Command::new(&pg_ctl);
    cluster.server.take().unwrap().stop().await.unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let options = format!("-p {port} -h 127.0.0.1 -k '' -c ssl=on -c shared_buffers=16MB");
    postgres.args(["start", "--log=tls.log", "-o", &options, "-D", "."]).current_dir(&data);
    succeed(postgres.uid(data.metadata().unwrap().uid()));

    let service = |host: &str, options: &str| {
        let options = options.replace("DATA", data.to_str().unwrap());
        Service::new(BINARY, &format!("postgresql://spendonce@{host}:{port}/postgres?{options}"))
    };
    let trusting = "sslmode=verify-full&sslrootcert=DATA/authority.crt";
    prove_two_instances(&service("127.0.0.1", trusting));
    for unchecked in ["", "sslmode=require"] {
        service("127.0.0.1", unchecked).verify().unwrap();
    }
    // Parameters that other drivers know are logged and ignored.
    service("127.0.0.1", "schema=public&pgbouncer=true").verify().unwrap();
    for (host, options, cause) in [
        ("127.0.0.1:1,127.0.0.1", "", "several hosts are not supported"),
        ("127.0.0.1", "sslmode=disable", "no encryption"),
        ("127.0.0.1", "sslmode=verify-full", "certificate"),
        ("127.0.0.1", "sslmode=verify-full&sslrootcert=DATA/stranger.crt", "certificate"),
        ("localhost", &format!("{trusting}&hostaddr=127.0.0.1"), "hostname mismatch"),
    ] {
        let refusal = service(host, options).verify().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{options}: {refusal}");
    }

    let install_certificate = |name: &str| {
        for extension in ["crt", "key"] {
            let content = fs::read(data.join(format!("{name}.{extension}"))).unwrap();
            fs::write(data.join(format!("server.{extension}")), content).unwrap();
        }
        let mut restart = Command::new(&pg_ctl);
        restart.args(["restart", "--log=tls.log", "-D", "."]).current_dir(&data);
        succeed(restart.uid(data.metadata().unwrap().uid()));
    };
    create_certificate(&data, "self-signed", "-addext subjectAltName=IP:127.0.0.1");
    install_certificate("self-signed");
    service("127.0.0.1", "sslmode=verify-full&sslrootcert=DATA/self-signed.crt").verify().unwrap();

    // A request that is signed without extensions gives an X.509 version 1 certificate.
    for command in [
        "req -new -newkey rsa:2048 -nodes -subj /CN=v1 -keyout v1.key -out v1.csr",
        "x509 -req -in v1.csr -signkey v1.key -days 1 -out v1.crt",
    ] {
        succeed(Command::new("openssl").args(command.split(' ')).current_dir(&data));
    }
    install_certificate("v1");
    service("127.0.0.1", "").verify().unwrap();
}
