//! What waits for a person.

use maud::{Html, html};
use tokio::try_join;

use super::{jobs, webhooks};
use crate::api::Problem;
use crate::console::request::OperatorRequest;
use crate::console::urls::url;
use crate::console::view::{is_blank, render_badge, render_empty_state, render_time};
use crate::deadline::wall_clock;
use crate::domain::events::endpoint::Endpoint;
use crate::domain::jobs::{JobStatus, JobView};
use crate::domain::payments::payment::PaymentView;
use crate::repository::Page;

pub async fn render_list(request: &OperatorRequest) -> Result<Html, Problem> {
    let (to_review, unmatched, running, ended) = try_join!(
        request.get_first_page("/v1/payments", &[("status", "needs_review")]),
        request.get_first_page("/v1/payments", &[("status", "unmatched")]),
        request.client.get::<Page<JobView>>("/v1/jobs?finished=false"),
        request.get_first_page::<JobView>("/v1/jobs", &[("finished", "true")]),
    )?;
    let mut failing = Vec::<Endpoint>::new();
    if request.is_admin() {
        failing = request.client.get::<Page<_>>("/v1/webhook-endpoints?limit=1000").await?.data;
        let health = webhooks::EndpointHealth::load(request).await?;
        failing.retain(|endpoint| health.is_failing(endpoint));
    }
    let items = html! {
        (render_payments(&to_review, "needs_review", "to review"))
        (render_payments(&unmatched, "unmatched", "without an order"))
        @for endpoint in &failing { li { span { "Endpoint " (webhooks::render_link(endpoint)) } (render_badge("failing")) } }
        @for job in running.data.iter().chain(&ended.data).filter(|job| needs_attention(job)) {
            li { span { (jobs::render_link(job)) " " span.quiet { (render_time(job.created_at)) } } (render_badge(job.status)) }
        }
    };
    Ok(match is_blank(&items) {
        true => render_empty_state(
            "All is well",
            "Payments to review, failing endpoints and interrupted jobs would show here.",
        ),
        false => html! { ul.list.inside { (items) } },
    })
}

/// Once its files have expired, nothing more can be done about a job.
fn needs_attention(job: &JobView) -> bool {
    use JobStatus::{Failed, Interrupted, NeedsReview, TimedOut};
    matches!(job.status, Interrupted | NeedsReview | Failed | TimedOut)
        && job.expires_at > wall_clock()
}

fn render_payments(page: &Page<PaymentView>, status: &str, description: &str) -> Html {
    let count = page.data.len();
    html! { @if count > 0 { li {
        a href=(url("/console/payments", &[("status", status)])) {
            @if page.next_cursor.is_some() { "More than " }
            (count) @if count == 1 { " payment " } @else { " payments " } (description)
        }
        (render_badge(status))
    } } }
}
