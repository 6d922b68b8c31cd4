//! The text and arguments of a statement that is being composed.

use sqlx::postgres::PgArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Postgres, Type};

use crate::db::{Error, Result};
use crate::domain::values::TenantId;
use crate::repository::fields::BindResult;

/// `$1` is the tenant. The text is built from constants only; every value is an argument.
pub struct Statement {
    pub text: String,
    arguments: PgArguments,
}

impl Statement {
    pub fn new(tenant: TenantId) -> Result<Self> {
        let mut statement =
            Self { text: String::with_capacity(4096), arguments: Default::default() };
        statement.arguments.reserve(64, 4096);
        statement.bind(tenant)?;
        Ok(statement)
    }

    /// Returns the parameter's number.
    pub fn bind<'a>(&mut self, value: impl Encode<'a, Postgres> + Type<Postgres>) -> Result<usize> {
        self.bind_with(|arguments| arguments.add(value))
    }

    /// Returns the number of the last parameter that `bind` added.
    pub fn bind_with(
        &mut self,
        bind: impl FnOnce(&mut PgArguments) -> BindResult,
    ) -> Result<usize> {
        bind(&mut self.arguments)
            .map_err(|error| Error::Bug(format!("cannot encode an argument: {error}")))?;
        Ok(self.arguments.len())
    }

    pub fn into_query(self) -> sqlx::query::Query<'static, Postgres, PgArguments> {
        sqlx::query_with(AssertSqlSafe(self.text), self.arguments)
    }
}

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! append {
    ($text:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $text, format_args!($($format)*));
    }};
}
pub(super) use append;
