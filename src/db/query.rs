//! One interface for the types that sqlx's query functions and macros return.

use futures_util::stream::BoxStream;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::{Map, QueryScalar};
use sqlx::{FromRow, PgConnection, Postgres, RawSql};

pub type RowStream<'c, Row> = BoxStream<'c, sqlx::Result<Row>>;

pub trait Query: Send {
    type Row: Send + Unpin;

    fn stream<'c>(self, connection: &'c mut PgConnection) -> RowStream<'c, Self::Row>
    where
        Self: 'c;
}

impl Query for RawSql {
    type Row = PgRow;

    fn stream<'c>(self, connection: &'c mut PgConnection) -> RowStream<'c, PgRow>
    where
        Self: 'c,
    {
        self.fetch(connection)
    }
}

impl Query for sqlx::query::Query<'_, Postgres, PgArguments> {
    type Row = PgRow;

    fn stream<'c>(self, connection: &'c mut PgConnection) -> RowStream<'c, PgRow>
    where
        Self: 'c,
    {
        self.fetch(connection)
    }
}

impl<F, Row> Query for Map<'_, Postgres, F, PgArguments>
where
    F: FnMut(PgRow) -> sqlx::Result<Row> + Send,
    Row: Send + Unpin + 'static,
{
    type Row = Row;

    fn stream<'c>(self, connection: &'c mut PgConnection) -> RowStream<'c, Row>
    where
        Self: 'c,
    {
        self.fetch(connection)
    }
}

impl<Value> Query for QueryScalar<'_, Postgres, Value, PgArguments>
where
    Value: Send + Unpin + 'static,
    (Value,): for<'r> FromRow<'r, PgRow>,
{
    type Row = Value;

    fn stream<'c>(self, connection: &'c mut PgConnection) -> RowStream<'c, Value>
    where
        Self: 'c,
    {
        self.fetch(connection)
    }
}
