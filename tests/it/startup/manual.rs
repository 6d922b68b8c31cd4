//! The commands of the README and of the pages on installing and configuring.

use std::process::Command;

use loadtest::Service;

use crate::harness::*;

#[tokio::test]
async fn the_readmes_first_spend_goes_as_shown() {
    let app = App::start().await;
    let blocks = include_str!("../../../README.md").split("```sh\n");
    let script =
        blocks.filter_map(|rest| rest.split("```").next()).find(|it| it.starts_with("post()"));
    let script = script.unwrap().replace("curl ", "curl --noproxy '*' -w '\\n' ");
    let mut shell = Command::new("sh");
    let ran = shell.args(["-ec", &script]).env("KEY", &app.key).env("URL", app.instances[0].url());
    let printed = String::from_utf8(ran.output().unwrap().stdout).unwrap();

    let shown: Vec<_> = script.lines().filter_map(|line| Some(line.split_once("→ ")?.1)).collect();
    assert_eq!((printed.lines().count(), shown.len()), (4, 4));
    printed
        .lines()
        .zip(shown)
        .for_each(|(answer, shown)| assert!(answer.contains(shown), "{answer}"));
}

#[test]
fn every_setting_is_documented_and_completed() {
    let program = Service::bare(BINARY);
    let help = program.succeed(&["serve", "--help"]).unwrap();
    let completions = program.succeed(&["completions", "bash"]).unwrap();
    let flags: Vec<_> =
        help.split_whitespace().filter(|it| it.starts_with("--") && *it != "--help").collect();
    assert!(flags.contains(&"--listen"));
    for flag in flags {
        assert!(
            include_str!("../../../docs/reference/configuration.md").contains(&format!("`{flag}`")),
            "{flag}"
        );
        assert!(completions.contains(flag), "{flag}");
    }
}
