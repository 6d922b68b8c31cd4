//! The parts that pages are made of. `maud` escapes all that is put into them.

mod charts;
mod components;
mod format;
mod forms;
mod layout;

use axum::response::Response;

pub use self::charts::{render_balance_chart, render_daily_chart};
pub(super) use self::components::cells;
pub use self::components::{
    is_blank, render_badge, render_card, render_empty_state, render_facts, render_meter,
    render_stat, render_table,
};
pub use self::format::{
    capitalise, format_count, format_decimal, format_grouped, or_empty, render_date, render_expiry,
    render_time, to_sentence_case,
};
pub(super) use self::forms::field_name;
pub use self::forms::{field, render_checkbox, render_hidden, render_reason_field, render_select};
pub use self::layout::{render_public_error, render_public_page};
use crate::api::Problem;

pub type PageResult = Result<Response, Problem>;
