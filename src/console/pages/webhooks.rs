//! The endpoints that events are sent to, and what became of each delivery.

use maud::{Html, html};
use uuid::Uuid;

use super::customers;
use crate::api::{Problem, ReplayDeliveries};
use crate::console::request::OperatorRequest;
use crate::console::view::{
    PageResult, cells, field, field_name, render_badge, render_card, render_date,
    render_empty_state, render_hidden, render_select, render_table, render_time,
};
use crate::domain::events::attempts::Attempt;
use crate::domain::events::endpoint::{
    ChangeEndpoint, Endpoint, EndpointSettings, EndpointStatus, EndpointWithSecret,
};
use crate::repository::console as reads;
use crate::repository::events::deliveries::OutboundDelivery;

/// The ids of the endpoints that deliveries have not reached.
pub struct EndpointHealth(Vec<Uuid>);

impl EndpointHealth {
    pub async fn load(request: &OperatorRequest) -> Result<Self, Problem> {
        Ok(Self(request.create_context().run_query(reads::list_failing_endpoints).await?))
    }

    pub fn is_failing(&self, endpoint: &Endpoint) -> bool {
        endpoint.status == EndpointStatus::Enabled && self.0.contains(&endpoint.id)
    }

    fn render_badge(&self, endpoint: &Endpoint) -> Html {
        if self.is_failing(endpoint) {
            render_badge("failing")
        } else {
            render_badge(endpoint.status)
        }
    }
}

pub fn render_link(endpoint: &Endpoint) -> Html {
    html! { a href={ "/console/webhooks/" (endpoint.id) } { (endpoint.url) } }
}

fn format_types(endpoint: &Endpoint) -> String {
    endpoint.types.iter().flatten().map(|it| &**it).collect::<Vec<_>>().join(", ")
}

fn describe_events(endpoint: &Endpoint) -> String {
    if endpoint.types.is_none() { "Every event".into() } else { format_types(endpoint) }
}

fn render_settings(endpoint: Option<&Endpoint>) -> Html {
    html! {
        (field("URL", field_name!(EndpointSettings { url })).kind("url").value(endpoint.map_or_default(|it| &*it.url)))
        (field("Event types", field_name!(EndpointSettings { types }, "list?")).value(&endpoint.map_or_default(format_types)).optional()
            .hint("Such as wallet.low, coupon.exhausted. Leave it empty for every event."))
    }
}

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let page = request.get_page("/v1/webhook-endpoints", &[]).await?;
    let health = EndpointHealth::load(&request).await?;
    let render_row = |endpoint: &Endpoint| {
        cells! {
            { (render_link(endpoint)) }
            { (describe_events(endpoint)) }
            { (render_date(endpoint.created_at)) }
            { (health.render_badge(endpoint)) }
        }
    };
    let if_empty = render_empty_state(
        "No endpoints yet",
        "Add one to hear when a balance runs low, or of any other event.",
    );
    let table = render_table(
        ["Endpoint", "Gets", "Added", "Status"],
        page.data.iter().map(render_row),
        if_empty,
    );
    let add =
        request.form("Add endpoint", "POST /v1/webhook-endpoints", "The endpoint's signing secret");
    let add = add
        .reveal(field_name!(EndpointWithSecret { secret }))
        .primary()
        .dialog(render_settings(None));
    request
        .page("Webhooks")
        .about("Where events are sent.")
        .actions(add)
        .show(request.render_listing(&page, table))
}

pub async fn show_endpoint(request: OperatorRequest) -> PageResult {
    let path = format!("/v1/webhook-endpoints/{}", request.id());
    let endpoint: Endpoint = request.client.get(&path).await?;
    let health = EndpointHealth::load(&request).await?;
    let deliveries = request
        .get_page(&format!("{path}/deliveries"), &[("status", request.query.get("status"))])
        .await?;

    let replay =
        |label| request.form(label, format!("POST {path}/replay"), "Queued to be sent again");
    let render_row = |delivery: &OutboundDelivery| {
        let (event, attempts) = (&delivery.event, &delivery.attempts);
        cells! {
            { (event.r#type) small { (render_time(event.timestamp)) } }
            { @if let Some(customer) = event.customer.as_deref() { (customers::render_link(customer)) } }
            { (render_badge(delivery.status)) }
            {
                @if let Some(last) = attempts.last() { (render_attempt(last)) }
                @if attempts.len() > 1 { small { "after " (attempts.len() - 1) " before it" } }
            }
            { (render_time(delivery.next_attempt_at)) }
            { (replay("Replay").button(render_hidden(field_name!(ReplayDeliveries { event }), &event.id.to_string()))) }
        }
    };
    let if_empty = render_empty_state(
        "No deliveries here",
        "Each event that this endpoint gets is listed, with its attempts.",
    );
    let headings = ["Event", "Customer", "Status", "Last attempt", "Next (UTC)", ""];
    let table = render_table(headings, deliveries.data.iter().map(render_row), if_empty);
    let filter = html! {
        (request.render_filter("status", &["pending", "failed", "succeeded"]))
        (replay("Replay all that failed").button(html! {}))
    };
    let about = html! { (describe_events(&endpoint)) " " (health.render_badge(&endpoint)) };
    let actions = html! { @if endpoint.status != EndpointStatus::Retired { (render_actions(&request, &path, &endpoint)) } };
    request.page(&endpoint.url).about(about).actions(actions).show(render_card(
        "Deliveries",
        filter,
        html! { (table) (request.render_pager(&deliveries)) },
    ))
}

fn render_attempt(attempt: &Attempt) -> Html {
    html! { @match (attempt.status, attempt.error.as_deref()) {
        (Some(status), _) => { "HTTP " (status) }
        (_, Some(error)) => (error),
        _ => "Outcome unknown",
    } }
}

fn render_actions(request: &OperatorRequest, path: &str, endpoint: &Endpoint) -> Html {
    let enabled = (endpoint.status != EndpointStatus::Disabled).to_string();
    let rotate =
        request.form("Rotate secret", format!("POST {path}/rotate"), "The new signing secret");
    html! {
        (request.form("Edit", format!("PUT {path}"), "Endpoint saved").submit("Save").dialog(html! {
            (render_settings(Some(endpoint)))
            (render_select("Sending", field_name!(ChangeEndpoint { enabled }, "flag"), &enabled, &[("true", "Enabled"), ("false", "Disabled")]))
        }))
        (rotate.reveal(field_name!(EndpointWithSecret { secret })).dialog(html! { p { "For a day, deliveries are signed with the old secret too." } }))
        (request.form("Send a test event", format!("POST {path}/test"), "Test event queued").button(html! {}))
    }
}
