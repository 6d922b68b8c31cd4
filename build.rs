fn main() {
    // `sqlx::migrate!` tracks the files that it embeds, and would miss a new one.
    println!("cargo::rerun-if-changed=migrations");
}
