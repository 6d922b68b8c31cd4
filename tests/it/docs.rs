//! The requests that the manual shows.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::*;

fn list_files(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| list_files(&entry.unwrap().path())).collect()
}

#[tokio::test]
async fn documented_examples_pass() {
    let files = list_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"));
    let pages = files.iter().filter_map(|file| Some((file, fs::read_to_string(file).ok()?)));
    let mut pages: Vec<_> = pages.filter(|(_, text)| text.contains("```http\n")).collect();
    assert!(pages.len() > 20, "only {} pages have requests", pages.len());
    // The instance must stop before it could deliver anything to an example's endpoint.
    pages.sort_by_key(|(file, text)| (text.contains("POST /v1/webhook-endpoints"), *file));

    let app = App::start().await;
    for (index, (file, text)) in pages.iter().enumerate() {
        println!("{}", file.display());
        let client = app.tenant(&format!("page-{index}"));
        client.set_clock(START).await;
        run_documented_examples(&client, text).await;
    }
}
