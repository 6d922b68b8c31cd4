//! The query parameters of lists.

use crate::domain::values::{Name, integer};
use crate::repository::Filter;

integer! {
    /// How many to return; 100 by default.
    Limit, 1..=1000
}

/// Declares a list's query, adding `cursor` and `limit` to its filters.
macro_rules! list_query {
    ($visibility:vis struct $name:ident { $($filters:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::IntoParams)]
        #[serde(deny_unknown_fields)]
        $visibility struct $name {
            $($filters)*
            /// The `next_cursor` of the page before.
            #[param(value_type = Option<String>)]
            cursor: Option<uuid::Uuid>,
            limit: Option<$crate::api::pagination::Limit>,
        }

        impl $name {
            pub fn paging(&self) -> $crate::repository::Paging {
                let limit = self.limit.map_or(100, |limit| limit.0);
                $crate::repository::Paging { after: self.cursor, limit }
            }
        }
    };
}
pub(super) use list_query;

list_query! {
    pub struct PageQuery {}
}

list_query! {
    pub struct ReferenceQuery {
        pub reference: Option<Name>,
    }
}

impl ReferenceQuery {
    pub fn filter(&self) -> Filter {
        Filter { id: None, reference: self.reference.clone() }
    }
}
