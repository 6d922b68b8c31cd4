//! A lookup is planned once, often while its table is nearly empty and every index looks as good
//! as any other. A wrong choice then would make each lookup scan the tenant's rows as they grow.

use std::time::Duration;

use spendonce::db::{self, Connection};
use spendonce::deadline::Deadline;
use spendonce::repository::REGISTRY;
use spendonce::repository::batch::{Statement, examples};
use sqlx::AssertSqlSafe;
use tokio_postgres::Row;

use crate::harness::*;

/// The indexes of the table that the index `$1` belongs to: name, key columns, and if it is partial.
const SIBLING_INDEXES: &str = "
    SELECT indexrelid::regclass::text, ARRAY(
        SELECT pg_get_indexdef(indexrelid, place, false) FROM generate_series(1, indnkeyatts) AS place
    ), indpred IS NOT NULL
    FROM pg_index WHERE indrelid = (SELECT indrelid FROM pg_index WHERE indexrelid = $1::text::regclass)
        AND (NOT indisexclusion OR indexrelid = $1::text::regclass)";

fn nodes(plan: &Value) -> Vec<&Value> {
    let below = plan["Plans"].as_array().into_iter().flatten().flat_map(nodes);
    std::iter::once(plan).chain(below).collect()
}

/// How far an index narrows a lookup: by each of its first columns that the condition fixes, and
/// wholly if that is all of them. Otherwise, a partial index is taken to be for something else.
fn compute_selectivity(condition: &str, index: &Row, is_chosen: bool) -> usize {
    let (condition, columns) = (condition.replace('"', ""), index.get::<_, Vec<String>>(1));
    let is_fixed =
        |column: &&String| condition.contains(&format!(" {} = ", column.replace('"', "")));
    match columns.iter().take_while(is_fixed).count() {
        fixed if fixed == columns.len() && columns != ["tenant"] => usize::MAX,
        _ if index.get(2) && !is_chosen => 0,
        fixed => fixed,
    }
}

/// Prepares and runs `statement` with the service's settings, and returns its generic plan.
async fn explain_statement(connection: &mut Connection, statement: Statement) -> Value {
    // Planned through EXPLAIN, a statement's parameters would be replaced by their values.
    let text = statement.text.clone();
    connection.execute(statement.into_query()).await.unwrap();
    let find = sqlx::query_scalar(
        "SELECT format('EXPLAIN (FORMAT JSON) EXECUTE %I(%s)', name,
                       array_to_string(array_fill('NULL'::text, ARRAY[cardinality(parameter_types)]), ', '))
         FROM pg_prepared_statements WHERE statement = $1",
    );
    let explain: String = connection.fetch_one(find.bind(text)).await.unwrap();
    connection.fetch_one(sqlx::query_scalar(AssertSqlSafe(explain))).await.unwrap()
}

/// The writes that find a row other than by its `ctid`, and the lookups that sort or that pass
/// over an index which would narrow them further.
async fn list_bad_plans(app: &App) -> Vec<String> {
    let (session, mut found) = (app.database.session().await, Vec::new());
    let database = db::Database::connect(&app.database.url, 2).await.unwrap();
    let mut connection = database.acquire(Deadline::after(Duration::from_secs(90))).await.unwrap();
    for (table, statement) in examples::compose_each_write(&REGISTRY.tables).unwrap() {
        let plan = explain_statement(&mut connection, statement).await;
        for node in nodes(&plan[0]["Plan"]) {
            let is_scan = node["Alias"].as_str().is_some_and(|alias| alias.starts_with("stored"));
            if is_scan && !["ModifyTable", "Tid Scan"].contains(&node["Node Type"].text()) {
                found.push(format!("{} for a write to {table}", node["Node Type"]));
            }
        }
    }
    for (lookup, statement) in examples::compose_each_load(&REGISTRY.tables).unwrap() {
        let plan = explain_statement(&mut connection, statement).await;
        let condition = lookup.split_once(" FROM").unwrap().1;
        for node in nodes(&plan[0]["Plan"]) {
            if node["Node Type"] == "Sort" {
                found.push(format!("a sort for{condition}"));
            }
            let Some(chosen) = node["Index Name"].as_str().filter(|it| *it != "tenants_pkey")
            else {
                continue;
            };
            let siblings = session.query(SIBLING_INDEXES, &[&chosen]).await.unwrap();
            let rank = |index: &&Row| {
                let is_chosen = index.get::<_, &str>(0) == chosen;
                (compute_selectivity(condition, index, is_chosen), is_chosen)
            };
            let best: &str = siblings.iter().max_by_key(rank).unwrap().get(0);
            found.extend((best != chosen).then(|| format!("{chosen}, not {best}, for{condition}")));
        }
    }
    found
}

#[tokio::test]
async fn every_fragment_prepares_and_takes_its_own_index_however_small_its_table_is() {
    let app = App::start().await;
    let mut found = vec![list_bad_plans(&app).await];
    app.database.run("VACUUM ANALYZE").await;
    found.push(list_bad_plans(&app).await);
    app.service.succeed(&["demo"]).unwrap();
    app.database.run("VACUUM ANALYZE").await;
    found.push(list_bad_plans(&app).await);
    assert!(found.iter().all(Vec::is_empty), "when new, empty and small: {found:#?}");
}
