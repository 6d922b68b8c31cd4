//! Argon2id, on so few threads that a flood of sign-ins takes bounded memory and leaves the
//! processors to other work.

use std::sync::LazyLock;
use std::thread;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use tokio::sync::{Semaphore, oneshot};
use unicode_normalization::UnicodeNormalization;

use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::error::{DEADLINE_EXCEEDED, INTERNAL, OVERLOADED};

/// Each takes 19 MiB while it hashes.
const MAX_THREADS: usize = 4;
const MAX_WAITING: usize = 1024;

static THREADS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(get_thread_count()));
static WAITING: Semaphore = Semaphore::const_new(MAX_WAITING);

/// How many passwords are hashed at once: one for every two processors.
pub fn get_thread_count() -> usize {
    thread::available_parallelism().map_or(1, |count| count.get() / 2).clamp(1, MAX_THREADS)
}

/// A salted hash in PHC form, which names its own cost.
pub async fn hash(password: &str, deadline: Deadline) -> Result<String, ApiError> {
    hash_with_salt(password, rand::random(), deadline).await
}

/// Nobody must be able to foresee the salt.
pub async fn hash_with_salt(
    password: &str,
    salt: [u8; 16],
    deadline: Deadline,
) -> Result<String, ApiError> {
    let password = normalize_password(password);
    let work = move || Argon2::default().hash_password_with_salt(password.as_bytes(), &salt);
    run(deadline, work)
        .await?
        .map(|hash| hash.to_string())
        .map_err(|error| INTERNAL.with_detail(error.to_string()))
}

/// Whether the password made this hash. With no hash it says no, and takes as long.
pub async fn verify(
    password: &str,
    stored: Option<&str>,
    deadline: Deadline,
) -> Result<bool, ApiError> {
    let Some(stored) = stored.map(str::to_owned) else {
        return hash(password, deadline).await.map(|_| false);
    };
    let password = normalize_password(password);
    let check = move || Argon2::default().verify_password(password.as_bytes(), stored.as_str());
    Ok(run(deadline, check).await?.is_ok())
}

/// Keyboards differ in how they encode one accented letter.
fn normalize_password(password: &str) -> String {
    password.nfkc().collect()
}

async fn run<T: Send + 'static>(
    deadline: Deadline,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    let _queue_permit = WAITING
        .try_acquire()
        .map_err(|_| OVERLOADED.with_detail("too many passwords are waiting"))?;
    let permit = deadline.limit(THREADS.acquire()).await.map_err(|_| DEADLINE_EXCEEDED)?;
    let (reply, outcome) = oneshot::channel();
    let worker = thread::Builder::new().name("passwords".into()).spawn(move || {
        // The thread keeps the permit, so a caller who disconnects does not free it.
        let _permit = permit;
        // Only Linux gives a thread a priority of its own.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        let _ = reply.send(work());
    });
    worker.map_err(|_| OVERLOADED.with_detail("no thread could be started"))?;
    Ok(deadline.limit(outcome).await.map_err(|_| DEADLINE_EXCEEDED)?.map_err(|_| INTERNAL)?)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn a_hash_fits_only_its_password_however_that_is_encoded() {
        let deadline = Deadline::after(Duration::from_secs(600));
        let stored = hash("caf\u{e9} au lait", deadline).await.unwrap();
        assert!(stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(verify("cafe\u{301} au lait", Some(&stored), deadline).await.unwrap());
        assert!(!verify("cafe au lait", Some(&stored), deadline).await.unwrap());
        assert!(!verify("caf\u{e9} au lait", None, deadline).await.unwrap());
    }
}
