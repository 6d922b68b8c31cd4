//! The links in the sidebar.

use crate::domain::operators::OperatorRole::{self, Admin, Viewer};

pub struct Section {
    pub name: &'static str,
    pub path: &'static str,
    /// Who is shown the link. What the page may read is the API's decision.
    pub role: OperatorRole,
    /// Strokes on a square of 24.
    pub icon: &'static str,
}

macro_rules! sections {
    ($($name:literal $path:literal $role:ident $icon:literal)*) => {
        &[$(Section { name: $name, path: concat!("/console", $path), role: $role, icon: $icon }),*]
    };
}

pub const SECTIONS: &[Section] = sections! {
    "Overview" "" Viewer "M4 4v16h16M9 16v-5M14 16V7M19 16v-3"
    "Customers" "/customers" Viewer "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c1-7 15-7 16 0"
    "Coupons" "/coupons" Viewer "M3 6h18v4c-3 0-3 4 0 4v4H3v-4c3 0 3-4 0-4zM14 9l-4 6"
    "Gift cards" "/gift-cards" Viewer "M4 9h16v11H4zM12 9v11M12 9C4 8 9 0 12 9c3-9 8-1 0 0"
    "Plans" "/plans" Viewer "M12 4l9 5-9 5-9-5zM3 15l9 5 9-5"
    "Payments" "/payments" Viewer "M3 5h18v14H3zM3 10h18M7 15h3"
    "Webhooks" "/webhooks" Admin "M21 3L3 10l7 4 4 7zM21 3L10 14"
    "Jobs" "/jobs" Viewer "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3 3"
    "Keys" "/keys" Admin "M3 16a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 12l8-8M17 7l3 3"
    "Operators" "/operators" Admin "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4"
    "Audit log" "/audit" Admin "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3"
};
