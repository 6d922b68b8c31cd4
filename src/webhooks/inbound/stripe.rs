//! Stripe's signature header and snapshot events.

use axum::http::HeaderMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::parse::{SignatureHeaders, build_unreadable_event, get_header, parse};
use crate::domain::ApiError;
use crate::domain::ids::OrderId;
use crate::domain::payments::BAD_SIGNATURE;
use crate::domain::payments::amounts::{Amounts, Capture};
use crate::domain::payments::delivery::{Event, NormalizedEvent, Paid};
use crate::domain::payments::payment::ReportSource;
use crate::domain::payments::reversal::{ReversalKind, ReversalReport};
use crate::domain::values::{Currency, Name, Quantity, Timestamp};

const THIN: &str = "this is a thin event, which carries no object; set the destination's \
                    payload style to snapshot";
const NO_INTENT: NormalizedEvent =
    NormalizedEvent::Ignored("the charge was not made through a PaymentIntent");
/// From this API version on, the uncaptured rest of a payment is not reported as a refund.
const BASIL_VERSION: &str = "2025-03-31";

pub(super) fn parse_signature_headers(
    headers: &HeaderMap,
) -> Result<SignatureHeaders<'_>, ApiError> {
    let header = get_header(headers, "stripe-signature")?;
    let values = |key| header.split(',').filter_map(move |item| item.trim().strip_prefix(key));
    let timestamp = values("t=").next();
    Ok(SignatureHeaders {
        id: None,
        timestamp: timestamp
            .ok_or_else(|| BAD_SIGNATURE.with_detail("stripe-signature has no t="))?,
        signatures: values("v1=").filter_map(|signature| hex::decode(signature).ok()).collect(),
    })
}

#[derive(Deserialize)]
struct Envelope {
    id: Name,
    r#type: Name,
    object: Option<Name>,
    livemode: bool,
    account: Option<Name>,
}

#[derive(Deserialize)]
struct Snapshot<T> {
    #[serde(default)]
    created: i64,
    api_version: Option<Name>,
    data: Data<T>,
}

#[derive(Deserialize)]
struct Data<T> {
    object: T,
}

#[derive(Deserialize)]
struct Metadata {
    spendonce_order: Option<String>,
}

#[derive(Deserialize)]
struct Session {
    id: Name,
    payment_status: Name,
    payment_intent: Option<Name>,
    client_reference_id: Option<String>,
    metadata: Option<Metadata>,
    amount_subtotal: Option<Quantity>,
    amount_total: Option<Quantity>,
    currency: Option<Currency>,
    payment_link: Option<Name>,
    total_details: Option<TotalDetails>,
    shipping_cost: Option<ShippingCost>,
    currency_conversion: Option<CurrencyConversion>,
}

#[derive(Default, Deserialize)]
struct TotalDetails {
    amount_shipping: Option<Quantity>,
    /// Includes the tax on shipping.
    amount_tax: Option<Quantity>,
}

#[derive(Deserialize)]
struct ShippingCost {
    amount_tax: Option<Quantity>,
    amount_total: Quantity,
}

/// Adaptive Pricing before basil: these are the seller's amounts, and the session's the buyer's.
#[derive(Deserialize)]
struct CurrencyConversion {
    amount_subtotal: Quantity,
    amount_total: Quantity,
    source_currency: Currency,
}

#[derive(Deserialize)]
struct Intent {
    id: Name,
    amount_received: Quantity,
    currency: Currency,
    metadata: Option<Metadata>,
}

#[derive(Deserialize)]
struct Charge {
    payment_intent: Option<Name>,
    amount: Option<Quantity>,
    amount_captured: Option<Quantity>,
    amount_refunded: Quantity,
}

#[derive(Deserialize)]
struct Dispute {
    id: Name,
    payment_intent: Option<Name>,
    amount: Quantity,
    currency: Option<Currency>,
    status: Option<Name>,
    balance_transactions: Option<Vec<IgnoredAny>>,
}

#[derive(Deserialize)]
struct Refund {
    id: Name,
    payment_intent: Option<Name>,
    amount: Quantity,
    status: Option<Name>,
    #[serde(default)]
    created: i64,
}

pub(super) fn parse_event(body: &[u8], test: bool) -> Event {
    let Envelope { id, r#type, object, livemode, account } = match parse(body) {
        Ok(envelope) => envelope,
        Err(reason) => return build_unreadable_event(None, reason),
    };
    let normalized = match (object.as_deref(), livemode, test) {
        (Some("v2.core.event"), ..) => NormalizedEvent::Unreadable(THIN.into()),
        (_, true, true) => NormalizedEvent::Ignored("a live event was sent to a test tenant"),
        (_, false, false) => NormalizedEvent::Ignored("a test event was sent to a live tenant"),
        _ => normalize_event(&r#type, body).unwrap_or_else(NormalizedEvent::Unreadable),
    };
    Event { id: Some(id), kind: Some(r#type), account, normalized }
}

/// The types that [`normalize_event`] handles.
pub const STRIPE_TYPES: [&str; 10] = [
    "checkout.session.completed",
    "checkout.session.async_payment_succeeded",
    "payment_intent.succeeded",
    "charge.refunded",
    "refund.created",
    "refund.updated",
    "refund.failed",
    "charge.refund.updated",
    "charge.dispute.funds_withdrawn",
    "charge.dispute.funds_reinstated",
];

fn normalize_event(kind: &str, body: &[u8]) -> Result<NormalizedEvent, String> {
    Ok(match kind {
        "checkout.session.completed" | "checkout.session.async_payment_succeeded" => {
            read_checkout(parse::<Snapshot<_>>(body)?.data.object)
        }
        "payment_intent.succeeded" => read_intent(parse::<Snapshot<_>>(body)?.data.object),
        "charge.refunded" => read_refund_total(parse(body)?),
        "refund.created" | "refund.updated" | "refund.failed" | "charge.refund.updated" => {
            read_refund(parse(body)?, kind == "refund.failed")
        }
        "charge.dispute.funds_withdrawn" => read_dispute(parse(body)?, false),
        "charge.dispute.funds_reinstated" => read_dispute(parse(body)?, true),
        _ => NormalizedEvent::Ignored("events of this type are not used"),
    })
}

fn parse_order_id(metadata: Option<Metadata>) -> Option<OrderId> {
    metadata?.spendonce_order?.parse().ok()
}

fn to_timestamp(seconds: i64) -> Timestamp {
    Timestamp::default().plus_seconds(seconds)
}

fn read_checkout(session: Session) -> NormalizedEvent {
    if !matches!(&*session.payment_status, "paid" | "no_payment_required") {
        return NormalizedEvent::Ignored("the checkout is not paid yet");
    }
    let (Some(subtotal), Some(currency)) = (session.amount_subtotal, session.currency) else {
        return NormalizedEvent::Ignored("the checkout has no price");
    };
    let total = session.amount_total.unwrap_or(subtotal).0;
    let (tax, shipping) = split_tax_and_shipping(session.total_details, session.shipping_cost);
    let mut amounts = Amounts::new(currency, subtotal.0, total, tax, shipping);
    if let Some(source) = session.currency_conversion {
        let (subtotal, total) = (source.amount_subtotal.0, source.amount_total.0);
        amounts = amounts.with_conversion(source.source_currency, subtotal, total);
    }
    // A buyer can put any reference in the URL of any payment link, but cannot edit the metadata.
    let (order, payment_link) = match parse_order_id(session.metadata) {
        Some(order) => (Some(order), None),
        None => (session.client_reference_id.and_then(|id| id.parse().ok()), session.payment_link),
    };
    // Refunds name only the PaymentIntent, so without one the credit could never be taken back.
    let is_traceable = session.payment_intent.is_some() || total == 0;
    let paid = Paid {
        report_source: ReportSource::Checkout,
        checkout: session.payment_intent.as_ref().map(|_| session.id.clone()),
        order: order.filter(|_| is_traceable),
        payment_link,
        amounts,
    };
    NormalizedEvent::Paid(session.payment_intent.unwrap_or(session.id), paid)
}

/// The tax on the items, and the shipping with its own tax.
fn split_tax_and_shipping(details: Option<TotalDetails>, cost: Option<ShippingCost>) -> (i64, i64) {
    let or_zero = |amount: Option<Quantity>| amount.map_or(0, |amount| amount.0);
    let details = details.unwrap_or_default();
    let tax = or_zero(details.amount_tax);
    match cost {
        Some(cost) => ((tax - or_zero(cost.amount_tax)).max(0), cost.amount_total.0),
        None => (tax, or_zero(details.amount_shipping)),
    }
}

fn read_intent(
    Intent { id, amount_received: Quantity(paid), currency, metadata }: Intent,
) -> NormalizedEvent {
    let (report_source, order) = (ReportSource::Payment, parse_order_id(metadata));
    let amounts = Amounts::new(currency, paid, paid, 0, 0);
    NormalizedEvent::Paid(
        id,
        Paid { report_source, checkout: None, order, payment_link: None, amounts },
    )
}

fn read_refund_total(event: Snapshot<Charge>) -> NormalizedEvent {
    let Charge { payment_intent, amount, amount_captured, amount_refunded } = event.data.object;
    let Some(payment) = payment_intent else { return NO_INTENT };
    let refunded = amount_refunded.0;
    let is_before_basil = event.api_version.is_some_and(|version| &*version < BASIL_VERSION);
    let capture = amount_captured.map(|Quantity(captured)| {
        let uncaptured = amount.map_or(0, |authorized| (authorized.0 - captured).max(0));
        // The capture may have used another API version than the event, so amounts decide first.
        let includes_release = refunded >= uncaptured && (refunded > captured || is_before_basil);
        Capture { captured, released: if includes_release { uncaptured } else { 0 } }
    });
    let total = ReversalReport {
        kind: ReversalKind::Total,
        provider_id: None,
        amount: refunded,
        currency: None,
        made_at: to_timestamp(event.created),
        undone_at: None,
    };
    NormalizedEvent::Reversed(payment, total, capture)
}

fn read_refund(event: Snapshot<Refund>, is_failure_event: bool) -> NormalizedEvent {
    let Refund { id, payment_intent, amount, status, created } = event.data.object;
    let Some(payment) = payment_intent else { return NO_INTENT };
    let has_failed = is_failure_event || matches!(status.as_deref(), Some("failed" | "canceled"));
    let report = ReversalReport {
        kind: ReversalKind::Refund,
        provider_id: Some(id),
        amount: amount.0,
        currency: None,
        made_at: to_timestamp(created),
        undone_at: has_failed.then(|| to_timestamp(event.created)),
    };
    NormalizedEvent::Reversed(payment, report, None)
}

fn read_dispute(event: Snapshot<Dispute>, is_reinstatement: bool) -> NormalizedEvent {
    let dispute = event.data.object;
    let Some(payment) = dispute.payment_intent else { return NO_INTENT };
    // Each move of funds adds a balance transaction, which orders the events of one second.
    let move_count = dispute.balance_transactions.map_or(0, |moves| moves.len() as i64);
    let moved_at = Timestamp::from_micros(to_timestamp(event.created).micros() + move_count);
    // Losing a dispute over a partly refunded payment reinstates just the refunded part.
    let is_undone = is_reinstatement && dispute.status.as_deref() != Some("lost");
    let report = ReversalReport {
        kind: ReversalKind::Dispute,
        provider_id: Some(dispute.id),
        amount: dispute.amount.0,
        currency: dispute.currency,
        made_at: if is_undone { Timestamp::default() } else { moved_at },
        undone_at: is_undone.then_some(moved_at),
    };
    NormalizedEvent::Reversed(payment, report, None)
}
