//! Payments, those that wait for review, and the sources that announce them.

use maud::{Html, html};
use tokio::try_join;

use super::customers::render_link;
use crate::console::request::OperatorRequest;
use crate::console::view::{
    PageResult, cells, field, field_name, format_count, format_grouped, or_empty, render_badge,
    render_card, render_empty_state, render_hidden, render_reason_field, render_select,
    render_table, render_time, to_sentence_case,
};
use crate::domain::payments::Provider;
use crate::domain::payments::delivery::Delivery;
use crate::domain::payments::payment::{PaymentStatus, PaymentView};
use crate::domain::payments::review::ResolvePayment;
use crate::domain::payments::source::{CreateSource, SourceView};

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let filter = [("status", request.query.get("status"))];
    let (payments, sources) = try_join!(
        request.get_page::<PaymentView>("/v1/payments", &filter),
        request.get_first_page::<SourceView>("/v1/webhook-sources", &[])
    )?;
    let if_empty = render_empty_state(
        "No payments here",
        "A payment is listed as soon as a source announces it.",
    );
    let rows = payments.data.iter().map(|payment| render_row(&request, payment, &sources.data));
    let payments_table =
        render_table(["Payment", "Customer", "#Paid", "Status", "When (UTC)", ""], rows, if_empty);

    let render_source = |source: &SourceView| {
        cells! {
            { a href={ "/console/payments/sources/" (source.id) } { (format_name(source)) } }
            { code { (source.path) } }
            { (render_badge(if source.retired_at.is_none() { "active" } else { "retired" })) }
        }
    };
    let if_empty = render_empty_state(
        "No sources yet",
        "Add one, and give its path to your payment provider as a webhook.",
    );
    let add = request.form("Add source", "POST /v1/webhook-sources", "Source added").dialog(html! {
        (field("Name", field_name!(CreateSource { name })).optional())
        (render_select("Provider", field_name!(CreateSource { provider }), "", &[("stripe", "Stripe"), ("standard", "Standard Webhooks")]))
        (field("Signing secret", field_name!(CreateSource { secrets }, "list")).kind("password").autocomplete("new-password"))
        (field("Payment links", field_name!(CreateSource { payment_links }, "list")).optional().hint("The ids of the Stripe payment links that sell credit, such as plink_1, plink_2."))
        (field("Connected account", field_name!(CreateSource { account })).optional().hint("For Stripe Connect: the account whose events count, such as acct_1."))
    });
    request.page("Payments").about("Each one credits its order once.").show(html! {
        (render_card("Payments", request.render_filter("status", &["needs_review", "unmatched", "credited"]), html! {
            (payments_table) (request.render_pager(&payments))
        }))
        (render_card("Sources", html! { @if request.is_admin() { (add) } },
            render_table(["Source", "Takes deliveries at", "Status"], sources.data.iter().map(render_source), if_empty)))
    })
}

fn format_name(source: &SourceView) -> String {
    source.name.as_deref().map_or_else(|| to_sentence_case(source.provider), String::from)
}

/// A payment's amounts are in its provider's minor units.
fn format_money(amount: i64, payment: &PaymentView, sources: &[SourceView]) -> String {
    let source = sources.iter().find(|source| source.id == payment.source);
    let currency = or_empty(&payment.currency).to_uppercase();
    let scale = source.map_or(Provider::Stripe, |it| it.provider).get_decimal_places(&currency);
    format!("{} {currency}", format_grouped(amount, scale))
}

fn render_row(
    request: &OperatorRequest,
    payment: &PaymentView,
    sources: &[SourceView],
) -> [Html; 6] {
    let line = format!("POST /v1/payments/{}/resolve", payment.id);
    let status = payment.status;
    let credit =
        request.form("Credit", &line, "Payment credited").title("Credit the order in full?");
    let dismiss =
        request.form("Dismiss", &line, "Payment dismissed").title("Close this without crediting?");
    cells! {
        { code { (payment.provider_id) } }
        { @if let Some(customer) = payment.customer.as_deref() { (render_link(customer)) } }
        {
            @if let Some(paid) = payment.paid.or(payment.offered) { (format_money(paid, payment, sources)) }
            @else { span.quiet { "Not announced" } }
            @for (amount, label) in [(payment.refunded, "refunded"), (payment.disputed, "disputed")] { @if amount > 0 {
                small { (format_money(amount, payment, sources)) " " (label) }
            } }
        }
        { (render_badge(status)) @if let Some(reason) = payment.review_reason { " " span.quiet { (to_sentence_case(reason)) } }
          @if let Some(link) = payment.unexpected_payment_link.as_deref() { small { (link) } } }
        { (render_time(payment.created_at)) }
        { @if request.is_admin() && matches!(status, PaymentStatus::NeedsReview | PaymentStatus::Unmatched) {
            (credit.dialog(html! {
                (render_hidden(field_name!(ResolvePayment { action }), "credit"))
                @if payment.order.is_none() { (field("Order", field_name!(ResolvePayment { order })).hint("The id of the order that this pays for.")) }
                (render_reason_field())
            }))
            (dismiss.danger().dialog(html! { (render_hidden(field_name!(ResolvePayment { action }), "dismiss")) (render_reason_field()) }))
        } }
    }
}

pub async fn show_source(request: OperatorRequest) -> PageResult {
    let path = format!("/v1/webhook-sources/{}", request.id());
    let source: SourceView = request.client.get(&path).await?;
    let filter = [("outcome", request.query.get("outcome"))];
    let deliveries = request.get_page(&format!("{path}/deliveries"), &filter).await?;
    let render_row = |delivery: &Delivery| {
        cells! {
            { (or_empty(&delivery.event_type)) small { (or_empty(&delivery.event_id)) } }
            { (render_badge(delivery.outcome)) small { (or_empty(&delivery.detail)) } }
            { (format_count(delivery.repeats)) }
            { (render_time(delivery.received_at)) }
        }
    };
    let if_empty = render_empty_state(
        "No deliveries here",
        "Every delivery with a good signature is kept, with what became of it.",
    );
    let table = render_table(
        ["Event", "Outcome", "#Repeats", "Received (UTC)"],
        deliveries.data.iter().map(render_row),
        if_empty,
    );
    let sync = request.form("Fetch missed events", format!("POST {path}/syncs"), "Sync started");
    let about = html! { "Takes deliveries at " code { (source.path) } };
    let actions = html! { @if request.is_admin() && source.has_api_key {
        (sync.button(html! {}))
    } };
    let filter =
        request.render_filter("outcome", &["credited", "needs_review", "unmatched", "failed"]);
    request.page(&format_name(&source)).about(about).actions(actions).show(render_card(
        "Deliveries",
        filter,
        html! { (table) (request.render_pager(&deliveries)) },
    ))
}
