//! The fragments as whole statements with empty arguments, for tests to prepare and explain.

use super::load::compose_load;
use super::shapes::Shape;
use super::statement::Statement;
use super::table::{Tables, Verb};
use super::write::{Durability, WriteStatement};
use crate::db::Result;
use crate::domain::UnitOfWork;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::Context;

fn create_empty_unit() -> UnitOfWork {
    UnitOfWork::new(Context::new(0, Secrets::derive(&[]).into(), [0; 32]))
}

/// A load statement for each type of row query, beside that query's own SQL.
pub fn compose_each_load(tables: &Tables) -> Result<Vec<(&str, Statement)>> {
    let mut statements = Vec::new();
    for (table_index, table) in tables.iter().enumerate() {
        for (index, select) in table.selects().iter().enumerate() {
            let shape = Shape::from([(table_index, index)]);
            let (statement, _) = compose_load(tables, &mut create_empty_unit(), &shape)?;
            statements.push((select.sql.as_str(), statement));
        }
    }
    Ok(statements)
}

/// A write statement for each table, beside the table's name.
pub fn compose_each_write(tables: &Tables) -> Result<Vec<(&str, Statement)>> {
    let mut statements = Vec::new();
    for table in tables {
        let mut write = WriteStatement::new(0)?;
        for verb in Verb::ALL {
            table.add_write(verb, &create_empty_unit(), &mut write)?;
        }
        statements.extend(write.finish("true", Durability::Writes).map(|it| (table.name(), it)));
    }
    Ok(statements)
}
