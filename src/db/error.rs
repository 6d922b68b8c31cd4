use sqlx::postgres::{PgDatabaseError, PgSeverity};

use crate::domain::ApiError;
use crate::domain::error::{DATABASE_UNAVAILABLE, DEADLINE_EXCEEDED, INTERNAL, OUTCOME_UNKNOWN};

pub type Result<T> = std::result::Result<T, Error>;

/// Only `CommitUnknown` leaves it open whether the transaction took effect.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The connection is unusable. Another one may work.
    #[error("PostgreSQL is unavailable: {0}")]
    Unavailable(String),
    /// The server cannot run any write, for example because its disk is full.
    #[error("PostgreSQL has a fault: {0}")]
    ServerFault(String),
    #[error("the deadline passed")]
    Deadline,
    #[error("a lock was not granted within lock_timeout")]
    LockTimeout,
    /// The error's detail is left out, since it quotes rows.
    #[error("PostgreSQL rejected a statement: {message} ({code})")]
    Rejected { code: String, message: String },
    #[error("the commit was sent and not confirmed")]
    CommitUnknown,
    #[error("{0}")]
    Bug(String),
}

impl Error {
    /// Classifies the error of a statement that commits. Only an `ERROR` from the server proves a
    /// rollback: a connection can end after the commit record is written.
    pub(super) fn from_commit(error: sqlx::Error) -> Self {
        match get_server_error(&error).map(PgDatabaseError::severity) {
            Some(PgSeverity::Error) => error.into(),
            _ => Self::CommitUnknown,
        }
    }

    pub(super) fn is_lock_timeout(error: &sqlx::Error) -> bool {
        // lock_not_available, deadlock_detected
        matches!(get_server_error(error).map(PgDatabaseError::code), Some("55P03" | "40P01"))
    }
}

fn get_server_error(error: &sqlx::Error) -> Option<&PgDatabaseError> {
    error.as_database_error()?.try_downcast_ref()
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Protocol, Tls};
        let Some(server_error) = get_server_error(&error) else {
            return match error {
                Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed => {
                    Self::Unavailable(error.to_string())
                }
                _ => Self::Bug(error.to_string()),
            };
        };
        let (code, message) = (server_error.code(), server_error.message().to_owned());
        match code {
            _ if server_error.severity() != PgSeverity::Error => Self::Unavailable(message),
            _ if Self::is_lock_timeout(&error) => Self::LockTimeout,
            // query_canceled
            "57014" => Self::Deadline,
            // read_only_sql_transaction
            "25006" => Self::Unavailable(message),
            // The classes "insufficient resources" and "system error".
            _ if code.starts_with("53") || code.starts_with("58") => Self::ServerFault(message),
            _ => Self::Rejected { code: code.to_owned(), message },
        }
    }
}

impl From<crate::deadline::DeadlineExceeded> for Error {
    fn from(_: crate::deadline::DeadlineExceeded) -> Self {
        Self::Deadline
    }
}

/// The cause goes to the log; the caller learns only what became of the request.
impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        match error {
            Error::Deadline | Error::LockTimeout => DEADLINE_EXCEEDED.into(),
            Error::CommitUnknown => OUTCOME_UNKNOWN.into(),
            Error::Unavailable(_) | Error::ServerFault(_) => {
                tracing::warn!(%error);
                DATABASE_UNAVAILABLE.into()
            }
            Error::Rejected { .. } | Error::Bug(_) => {
                tracing::error!(%error);
                INTERNAL.into()
            }
        }
    }
}
