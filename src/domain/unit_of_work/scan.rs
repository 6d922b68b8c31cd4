//! Reading loaded rows in index order. Each read costs a seek, plus the rows that it consumes.

use std::ops::ControlFlow;

use super::{CommandError, CommandResult, Indexed, OrderedRowQuery, UnitOfWork};

/// The depth to load when `depth` rows were too few. Each step costs a round trip and a pass over
/// the batch, so small depths grow fast. Large ones grow slower, to load few rows that go unused.
fn get_next_depth(depth: i64) -> i64 {
    depth * if depth < 256 { 16 } else { 4 }
}

impl UnitOfWork {
    /// The rows of the query's partition in rank order, from the rank `start` on. The caller must
    /// stop where the range that the query's SQL loads ends.
    pub fn scan_rows<L: Indexed>(
        &mut self,
        query: L,
        start: Option<L::Rank>,
    ) -> CommandResult<impl Iterator<Item = &L::Row>> {
        self.require_rows([query.clone()])?;
        Ok(self.table().scan_index(&query, start))
    }

    /// The first rows of a ranking, up to where an unloaded row could come next, and whether they
    /// are all of its rows.
    pub fn scan_prefix<L: OrderedRowQuery>(
        &mut self,
        query: L,
    ) -> CommandResult<(impl Iterator<Item = &L::Row>, bool)> {
        self.require_rows([query.clone()])?;
        let last_rank = self.table().get_last_loaded_rank(&query);
        let is_in_prefix = move |row: &&L::Row| last_rank.is_none_or(|it| L::get_rank(row) <= it);
        Ok((self.table().scan_index(&query, None).take_while(is_in_prefix), last_rank.is_none()))
    }

    /// Passes the rows of a ranking to `visit` until it breaks, and returns `RowsNotLoaded` if it
    /// does not. `build_query` makes the query for a depth.
    pub fn visit_ranked<L: OrderedRowQuery>(
        &mut self,
        build_query: impl Fn(i64) -> L,
        visit: impl FnMut(&L::Row) -> ControlFlow<()>,
    ) -> CommandResult<()> {
        let mut depth = 1;
        while self.is_loaded(&build_query(get_next_depth(depth))) {
            depth = get_next_depth(depth);
        }
        let next_query = build_query(get_next_depth(depth));
        // An earlier command ran out of rows, so this pass will be repeated anyway.
        if self.get_requested_queries::<L>().contains(&next_query) {
            return Err(CommandError::RowsNotLoaded);
        }
        let (mut rows, is_complete) = self.scan_prefix(build_query(depth))?;
        let is_finished = rows.try_for_each(visit).is_break() || is_complete;
        drop(rows);
        if is_finished { Ok(()) } else { self.require_rows([next_query]) }
    }

    /// The first row of a ranking.
    pub fn find_first<L: OrderedRowQuery>(
        &mut self,
        build_query: impl Fn(i64) -> L,
    ) -> CommandResult<Option<L::Row>> {
        let mut first = None;
        self.visit_ranked(build_query, |row| {
            first = Some(row.clone());
            ControlFlow::Break(())
        })?;
        Ok(first)
    }
}
