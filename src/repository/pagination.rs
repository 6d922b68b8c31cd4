//! The pages that lists come in.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Scope;
use crate::db::{Access, Connection, Query, Result};
use crate::domain::ApiError;
use crate::domain::values::Name;

/// A page, or a chunk of an export, ends with the row that takes it to this many bytes.
pub const MAX_PAGE_BYTES: usize = 1 << 20;

/// A cursor is the id of the last row seen.
#[derive(Clone, Copy)]
pub struct Paging {
    pub after: Option<Uuid>,
    pub limit: i64,
}

impl Paging {
    /// For a list that is filtered down to one thing.
    pub const ONE: Self = Self { after: None, limit: 1 };

    /// The query's `LIMIT`: one row more than the page shows whether another page follows.
    pub fn row_limit(self) -> i64 {
        self.limit + 1
    }
}

/// Narrows a list to one thing, or to those with a reference.
pub struct Filter {
    pub id: Option<Uuid>,
    pub reference: Option<Name>,
}

impl Filter {
    pub fn one(id: impl Into<Uuid>) -> Self {
        Self { id: Some(id.into()), reference: None }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Page<T> {
    pub data: Vec<T>,
    pub next_cursor: Option<String>,
}

impl<T> Page<T> {
    pub fn only(mut self, what: &str) -> std::result::Result<T, ApiError> {
        self.data.pop().ok_or_else(|| ApiError::not_found(what))
    }
}

/// The first rows of a result.
pub struct RowPage<T> {
    pub rows: Vec<T>,
    pub byte_count: usize,
    pub has_more: bool,
}

impl<T: Send> RowPage<T> {
    /// Stops reading at `max_rows` or [`MAX_PAGE_BYTES`], so the rest is never in memory.
    /// `convert` returns a row's size in bytes, and the row.
    pub async fn fetch<Q: Query>(
        connection: &mut Connection,
        query: Q,
        max_rows: i64,
        mut convert: impl FnMut(Q::Row) -> (usize, T) + Send,
    ) -> Result<Self> {
        let mut page = Self { rows: Vec::new(), byte_count: 0, has_more: false };
        let collect = |row| {
            page.has_more = page.rows.len() as i64 >= max_rows || page.byte_count >= MAX_PAGE_BYTES;
            if page.has_more {
                return Ok(ControlFlow::Break(()));
            }
            let (byte_count, row) = convert(row);
            page.rows.push(row);
            page.byte_count += byte_count;
            Ok(ControlFlow::Continue(()))
        };
        connection.for_each_row(query, collect).await?;
        Ok(page)
    }

    /// How many rows of this page's average size fill a page.
    pub fn estimate_row_capacity(&self) -> i64 {
        (self.rows.len() * MAX_PAGE_BYTES).div_ceil(self.byte_count.max(1)) as i64
    }
}

impl Scope<'_> {
    /// Runs a list's query. `to_view` returns a row's cursor and what the page shows of it.
    pub async fn read_page<Q: Query, Cursor: Into<Uuid>, T: Serialize + Send>(
        self,
        query: Q,
        paging: Paging,
        mut to_view: impl FnMut(Q::Row) -> (Cursor, T) + Send,
    ) -> Result<Page<T>> {
        let (mut cursor, mut json) = (Uuid::nil(), Vec::new());
        let convert = |row| {
            let (id, view) = to_view(row);
            cursor = id.into();
            json.clear();
            let _ = serde_json::to_writer(&mut json, &view);
            (json.len(), view)
        };
        let mut snapshot = self.begin(Access::Snapshot).await?;
        let page = RowPage::fetch(&mut snapshot, query, paging.limit, convert).await?;
        Ok(Page { data: page.rows, next_cursor: page.has_more.then(|| cursor.to_string()) })
    }
}
