//! Erasure, after every route has had its chance to store something.

use super::fixture::{PRIVATE, SETTINGS};
use super::*;
use crate::users::erasure::erase;

/// Every column whose type can hold text, as `table.column`.
const TEXT_COLUMNS: &str = "
    SELECT array_agg(relname || '.' || attname)
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid JOIN pg_type ON pg_type.oid = atttypid
    WHERE relnamespace = 'spendonce'::regnamespace AND relkind IN ('r', 'p', 'c') AND attnum > 0
      AND NOT attisdropped
      AND (SELECT typcategory NOT IN ('B', 'C', 'D', 'N', 'T') AND typname <> 'uuid' FROM pg_type it
           WHERE it.oid = coalesce(nullif(pg_type.typelem, 0), pg_type.oid))";

/// The columns of `columns.txt`, each with its verdict.
fn list_reviewed_columns() -> impl Iterator<Item = (&'static str, String)> {
    let lines = include_str!("columns.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter(|line| !line.is_empty()).flat_map(|line| {
        let mut words = line.split_whitespace();
        let (verdict, table) = (words.next().unwrap(), words.next().unwrap());
        words.map(move |column| (verdict, format!("{table}.{column}")))
    })
}

#[tokio::test]
async fn every_column_that_can_hold_text_has_been_considered() {
    let app = App::start().await;
    let columns = BTreeSet::from_iter(app.database.value::<Vec<String>>(TEXT_COLUMNS).await);
    let listed: BTreeSet<_> = list_reviewed_columns().map(|(_, column)| column).collect();
    let differing: Vec<_> = columns.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "bring tests/it/routes/columns.txt up to date: {differing:#?}");
}

#[tokio::test]
async fn a_dump_holds_no_trace_of_an_erased_person() {
    let app = App::with(1, SETTINGS).await;
    let fixture = RouteFixture::run_all_steps(&app).await;
    let customer = app.customer(&fixture.user.customer);
    let count_filled = async |column: &str| {
        let table = column.split('.').next().unwrap();
        app.database.count(&format!("{table} WHERE length({column}::text) > 2")).await
    };
    let mut erased = Vec::new();
    for (_, column) in list_reviewed_columns().filter(|(verdict, _)| *verdict == "erased") {
        erased.push((count_filled(&column).await, column));
    }
    let (balance, entries) = (customer.balance().await, customer.entries().await.len());

    erase(&customer).await;
    let dump = app.database.dump().to_lowercase();
    for trace in [PRIVATE, &fixture.user.customer] {
        let found = dump.lines().find(|it| it.contains(trace) || it.contains(&hex::encode(trace)));
        assert_eq!(found, None);
    }
    for (before, column) in erased {
        assert!(count_filled(&column).await < before, "nothing was erased from {column}");
    }
    assert_eq!((customer.balance().await, customer.entries().await.len()), (balance, entries));

    // Whatever could be read before can still be asked for, and shows none of it.
    for step in steps().filter(|step| step.method == "GET") {
        let (reply, route) = (fixture.request(&app, &step).await, fixture.route(&step).0);
        assert!(reply.status < 500, "{route}: {}", reply.text);
        let is_file = route.ends_with("/result");
        assert!(is_file || !reply.text.contains(PRIVATE), "{route}: {}", reply.text);
    }
}
