//! Requests that Schemathesis invents from the OpenAPI description. `SCHEMATHESIS` names the
//! program if it is not on the path, and `EXAMPLES` how many it tries on each route.

use std::env::var;
use std::process::Command;

use crate::harness::*;

const CHECKS: &str = "not_a_server_error,status_code_conformance,content_type_conformance,\
                      response_headers_conformance,response_schema_conformance,\
                      negative_data_rejection";
/// The last could revoke the test's key, and the others would make the service call an address.
const LEFT_OUT: [(&str, &str); 4] = [
    ("post", "/v1/webhook-endpoints"),
    ("put", "/v1/webhook-endpoints/{id}"),
    ("post", "/v1/webhook-sources/{id}/syncs"),
    ("delete", "/v1/keys/{id}"),
];

#[tokio::test]
#[ignore = "needs schemathesis"]
async fn invented_requests_meet_no_server_error_and_every_answer_is_as_described() {
    let (app, scratch) = (App::start().await, tempfile::tempdir().unwrap());
    let mut description = app.get("/openapi.json").await.ok();
    for (method, path) in LEFT_OUT {
        description["paths"][path].as_object_mut().unwrap().remove(method).unwrap();
    }
    // A dry run needs no idempotency key, which OpenAPI cannot say.
    let paths = description["paths"].as_object_mut().unwrap().values_mut();
    for parameters in paths.filter_map(|path| path.pointer_mut("/post/parameters")) {
        parameters.as_array_mut().unwrap().retain(|parameter| parameter["name"] != "dry_run");
    }
    std::fs::write(scratch.path().join("openapi.json"), description.to_string()).unwrap();

    let setting = |name, default: &str| var(name).unwrap_or(default.into());
    let mut command = Command::new(setting("SCHEMATHESIS", "schemathesis"));
    command.args(["run", "openapi.json", "--url", &app.instances[0].url(), "--checks", CHECKS]);
    command.args(["--header", &format!("Authorization: Bearer {}", app.key)]);
    command.args(["--phases", &setting("PHASES", "examples,fuzzing")]);
    command.args(["--max-examples", &setting("EXAMPLES", "10"), "--seed", &setting("SEED", "1")]);
    command.args(["--max-redirects", "0", "--no-shrink", "--suppress-health-check", "all"]);
    assert!(command.current_dir(&scratch).status().unwrap().success());
}
