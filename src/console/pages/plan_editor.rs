//! The form that creates or edits a plan.

use std::iter::repeat_n;

use axum::response::Response;
use maud::{Html, html};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::console::actions;
use crate::console::fields::Fields;
use crate::console::request::OperatorRequest;
use crate::console::view::{
    field, field_name, format_decimal, render_checkbox, render_hidden, render_select,
};
use crate::domain::ApiError;
use crate::domain::plans::limit::Limit;
use crate::domain::plans::period::Period;
use crate::domain::plans::plan::{AllowanceTerms, Plan};
use crate::domain::plans::plan_commands::DeclarePlan;
use crate::domain::values::Quantity;

const PERIODS: &[(&str, &str)] = &[
    ("month", "Month"),
    ("minute", "Minute"),
    ("hour", "Hour"),
    ("day", "Day"),
    ("week", "Week"),
    ("year", "Year"),
];
const KINDS: &[(&str, &str)] =
    &[("count", "At once"), ("metered", "Quota"), ("soft", "Soft quota"), ("flag", "Feature")];

/// Has a row for each term of `plan`, and some empty rows. Without a plan, it creates one.
pub fn render_editor(request: &OperatorRequest, plan: Option<&Plan>) -> Html {
    let form = match plan {
        Some(plan) => request
            .form("Edit", "PUT /v1/plans/{name}", "Plan saved")
            .title(&plan.name)
            .submit("Save"),
        None => request.form("Create plan", "PUT /v1/plans/{name}", "Plan created").primary(),
    };
    let allowances = plan.iter().flat_map(|it| &it.terms.allowances).map(Some).chain([None]);
    let limits =
        plan.iter().flat_map(|it| it.terms.limits.iter()).map(|(name, it)| (&**name, Some(*it)));
    let limits = limits.chain(repeat_n(("", None), if plan.is_some() { 2 } else { 3 }));
    form.with_handler("/console/plans").dialog(html! { div.fields.wide {
        @if let Some(plan) = plan { (render_hidden("_name", &plan.name)) }
        @else { (field("Name", "_name")) (render_hidden("_new", "true")) }
        (render_checkbox("The default, for customers who were given no plan", "default", plan.is_some_and(|it| it.default)))
        fieldset.fields {
            legend { "Allowances" small { "Credit that is given each period. Clear an amount to remove its row." } }
            @for (row, allowance) in allowances.enumerate() { (render_allowance_row(request, row, allowance)) }
        }
        fieldset.fields {
            legend { "Limits" small { "No maximum means unlimited, and only a quota has a period. Clear a name to remove its row." } }
            @for (row, (name, limit)) in limits.enumerate() { (render_limit_row(row, name, limit)) }
        }
    } })
}

fn render_allowance_row(
    request: &OperatorRequest,
    row: usize,
    allowance: Option<&AllowanceTerms>,
) -> Html {
    let asset = allowance.map_or(request.asset(), |it| &it.asset);
    let name = |field: &str| format!("allowances.{row:04}.{field}");
    let (amount, rollover_max, period) = allowance.map_or_default(|it| {
        let scale = request.scale(asset);
        (
            format_decimal(it.amount.0, scale),
            format_decimal(it.rollover_max.0, scale),
            it.period.to_string(),
        )
    });
    html! { div.row {
        (field("Amount", &name(field_name!(AllowanceTerms { amount }, "amount"))).value(&amount).in_a_row())
        (request.render_asset_field(&name(field_name!(AllowanceTerms { asset })), asset))
        (render_select("Each", &name(field_name!(AllowanceTerms { period })), &period, PERIODS))
        (field("Rolls over, at most", &name(field_name!(AllowanceTerms { rollover_max }, "amount"))).value(&rollover_max).in_a_row())
    } }
}

fn render_limit_row(row: usize, limit_name: &str, limit: Option<Limit>) -> Html {
    let name = |field: &str| format!("limits.{row:04}.{field}");
    let (kind, max, period) = match limit {
        None => ("", None, None),
        Some(Limit::Flag {}) => ("flag", None, None),
        Some(Limit::Count { max }) => ("count", max, None),
        Some(Limit::Metered { max, period, soft }) => {
            (if soft { "soft" } else { "metered" }, max, Some(period))
        }
    };
    let (max, period) =
        (max.map_or_default(|it| it.0.to_string()), period.map_or_default(|it| it.to_string()));
    html! { div.row {
        (field("Limit", &name("name")).value(limit_name).in_a_row())
        (render_select("Kind", &name("kind"), kind, KINDS))
        (field("Maximum", &name("max:number")).value(&max).in_a_row())
        (render_select("Period", &name("period"), &period, PERIODS))
    } }
}

/// Reads the fields of [`render_limit_row`].
fn parse_limit_row(row: &Value) -> Result<Limit, ApiError> {
    let max = row["max"].as_i64().map(Quantity);
    Ok(match row["kind"].as_str() {
        Some("flag") => Limit::Flag {},
        Some("count") => Limit::Count { max },
        kind => {
            let period = Period::deserialize(&row["period"])
                .map_err(|it| ApiError::invalid("period", it))?;
            Limit::Metered { max, period, soft: kind == Some("soft") }
        }
    })
}

pub async fn submit_plan(request: OperatorRequest, fields: Fields) -> Response {
    actions::submit_with(request, fields, async |request, fields, body| {
        let list_rows = |list: &str| body[list].as_object().into_iter().flat_map(Map::values);
        let allowances: Vec<_> =
            list_rows("allowances").filter(|row| !row["amount"].is_null()).collect();
        let mut limits = Map::new();
        for row in list_rows("limits") {
            let Some(name) = row["name"].as_str().map(str::trim) else { continue };
            if limits.insert(name.into(), json!(parse_limit_row(row)?)).is_some() {
                return Err(ApiError::invalid("limits", format!("{name} is listed twice")).into());
            }
        }

        // The route would update a plan of the same name, even a retired one.
        if !fields.get("_new").is_empty()
            && request.client.get::<Plan>(fields.route().trim_prefix("PUT ")).await.is_ok()
        {
            return Err(
                ApiError::invalid("name", "a plan has this name already; edit that one").into()
            );
        }
        Ok(json!({
            (field_name!(DeclarePlan { default })): body["default"] == true,
            (field_name!(DeclarePlan { limits })): limits,
            (field_name!(DeclarePlan { allowances })): allowances,
        }))
    })
    .await
}
