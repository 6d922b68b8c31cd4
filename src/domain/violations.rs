//! Lets tests break the rules' decisions, to show that the database rejects the result.

/// Whether `is_violated` should refuse the command: always, in a release build.
#[cfg(not(debug_assertions))]
pub fn detect_violation(is_violated: bool) -> bool {
    is_violated
}

#[cfg(debug_assertions)]
pub fn detect_violation(is_violated: bool) -> bool {
    is_violated && std::env::var_os("SPENDONCE_TEST_IGNORE_VIOLATIONS").is_none()
}
