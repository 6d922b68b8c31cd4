//! Turns the changes and events of a unit of work into the write statement.

use super::shapes::{FragmentId, Shape, SharedShape};
use super::table::{Tables, Verb};
use super::versions;
use super::write::WriteStatement;
use crate::db::{Error, Result};
use crate::domain::UnitOfWork;
use crate::domain::ids::CustomerId;

/// Stands for [`versions::advance_versions`], which runs last.
const ADVANCE_VERSIONS: FragmentId = (usize::MAX, 0);

static SHARED_SHAPE: SharedShape = SharedShape::new();

/// `customers` are those whose locks the write holds, sorted.
pub fn compose_write(
    tables: &Tables,
    unit: &UnitOfWork,
    customers: &[CustomerId],
) -> Result<WriteStatement> {
    let mut shape = find_needed_writes(tables, unit)?;
    let has_writes = !shape.is_empty() || unit.events.count() > 0;
    let unchanged = versions::list_unchanged_customers(unit, customers);
    shape.extend((has_writes && !unchanged.is_empty()).then_some(ADVANCE_VERSIONS));

    let mut write = WriteStatement::new(unit.context.tenant)?;
    for fragment in SHARED_SHAPE.widen_shape(shape, customers.len()) {
        match fragment {
            ADVANCE_VERSIONS => versions::advance_versions(&mut write, &unchanged)?,
            (table, verb) => tables[table].add_write(Verb::ALL[verb], unit, &mut write)?,
        }
    }
    write.add_events(unit)?;
    Ok(write)
}

fn find_needed_writes(tables: &Tables, unit: &UnitOfWork) -> Result<Shape> {
    let mut shape = Shape::new();
    for row_type in unit.list_touched_row_types() {
        let index = tables.iter().position(|table| table.row_type() == row_type);
        let index = index
            .ok_or_else(|| Error::Bug("a rule changed a type of row that has no table".into()))?;
        let verbs = tables[index].list_needed_verbs(unit);
        // Checked here, since the shared shape would pass the fault on to other batches.
        if let Some(verb) = verbs.iter().find(|verb| !tables[index].declares_verb(**verb)) {
            return Err(Error::Bug(format!("table {} declares no {verb:?}", tables[index].name())));
        }
        shape.extend(verbs.into_iter().map(|verb| (index, verb as usize)));
    }
    Ok(shape)
}
