//! `spendonce import`, `export` and `jobs`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::*;

struct Shell {
    service: loadtest::Service,
    folder: tempfile::TempDir,
}

impl Shell {
    fn new(app: &App, file: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("in.csv"), file).unwrap();
        let service = loadtest::Service::bare(BINARY).with("SPENDONCE_URL", app.instances[0].url());
        Self { service: service.with("SPENDONCE_API_KEY", &app.key).with("NO_PROXY", "*"), folder }
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.service.command(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(&self.folder).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The exit code, and what was printed.
    fn run(&self, line: &str) -> (i32, String) {
        let output = self.command(line).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), printed)
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

const IMPORT: &str = "import in.csv --set category=paid --set reference=r";

#[tokio::test]
async fn a_file_goes_in_and_comes_out() {
    let app = App::start().await;
    let shell = Shell::new(&app, "customer;amount\na;1.000\n");
    let (code, printed) = shell.run(&format!("{IMPORT} -o errors.csv"));
    assert!(code == 1 && printed.contains("row 2, column amount"), "{printed}");
    assert!(shell.file("errors.csv").contains("2,error,amount,1.000,"));
    assert_eq!(shell.run(&format!("{IMPORT} --set colour=red")).0, 2);

    assert_eq!(shell.run(&format!("{IMPORT} --set decimal=comma")).0, 0);
    assert_eq!(shell.run("export balances -o out.csv").0, 0);
    assert_eq!(shell.file("out.csv").lines().last(), Some("a,credits,1000,1000,0,0"));
    assert!(shell.run("export statement").1.contains("credits,paid,credit,0,1000,"));
    assert_eq!(shell.run("jobs").1.matches("completed").count(), 3);
}

#[tokio::test]
async fn ctrl_c_cancels_and_each_ending_has_its_own_exit_code() {
    let app = App::start().await;
    make_customers(&app, 600).await;
    let lock = block_after(&app, 299).await;
    let shell = Shell::new(&app, &file_of(600));
    let mut import = shell.command(IMPORT).spawn().unwrap();
    let mut lines = BufReader::new(import.stderr.take().unwrap()).lines();
    let id = lines.next().unwrap().unwrap().replace("job ", "");
    let job = Job { client: app.clone(), path: format!("/v1/jobs/{id}") };
    job.wait_until("it applies rows", |job| job["stage"] == "applying" && job["done"] != 0).await;
    rustix::process::kill_process(rustix::process::Pid::from_child(&import), Signal::INT).unwrap();
    assert_eq!(import.wait().unwrap().code(), Some(130));
    job.wait_for_status("cancelled").await;

    assert_eq!(shell.run(&format!("jobs resume {id} --timeout 1")).0, 124);
    lock.batch_execute("SELECT pg_advisory_unlock_all()").await.unwrap();
    spoil_a_later_row(&app).await;
    assert_eq!(shell.run(&format!("jobs resume {id}")).0, 3);
    assert_eq!(shell.run(&format!("jobs watch {id}")).0, 3);
    assert_eq!(shell.run(&format!("jobs result {id}")).1.matches("applied").count(), 599);
}

#[tokio::test]
async fn a_download_that_breaks_off_fails_and_leaves_no_file() {
    let app = App::start().await;
    import(&app, PLAIN, file_of(2100)).await.wait_for_status("completed").await;
    let job = exported(&app, json!({"kind": "balances"})).await;
    let id = job.path.trim_prefix("/v1/jobs/");
    app.database
        .run("UPDATE job_file_parts SET ciphertext = 'damaged' WHERE id = part_id(1)")
        .await;
    assert!(job.download().send().await.is_err());

    let shell = Shell::new(&app, "");
    assert_eq!(shell.run(&format!("jobs result {id} -o out.csv")).0, 2);
    assert_eq!(std::fs::read_dir(&shell.folder).unwrap().count(), 1, "only in.csv is there");
}

#[tokio::test]
async fn a_job_can_be_cancelled_by_its_id() {
    let app = App::start().await;
    let (job, _lock) = stuck_import(&app, "").await;
    let (code, printed) = Shell::new(&app, "").run(&job.path.replace("/v1/jobs/", "jobs cancel "));
    assert_eq!(code, 130, "{printed}");
    job.wait_for_status("cancelled").await;
}
