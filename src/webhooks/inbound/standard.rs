//! Any sender that signs as Standard Webhooks, and sends `{type, data}`.

use axum::http::HeaderMap;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;

use super::parse::{SignatureHeaders, build_unreadable_event, get_header, parse};
use crate::domain::ApiError;
use crate::domain::payments::amounts::Amounts;
use crate::domain::payments::delivery::{Event, NormalizedEvent, Paid};
use crate::domain::payments::payment::ReportSource;
use crate::domain::payments::reversal::{ReversalKind, ReversalReport};
use crate::domain::values::{Currency, Name, Quantity, Timestamp};

pub(super) fn parse_signature_headers(
    headers: &HeaderMap,
) -> Result<SignatureHeaders<'_>, ApiError> {
    let listed = get_header(headers, "webhook-signature")?.split(' ');
    let signatures = listed.filter_map(|it| BASE64_STANDARD.decode(it.strip_prefix("v1,")?).ok());
    Ok(SignatureHeaders {
        id: Some(get_header(headers, "webhook-id")?),
        timestamp: get_header(headers, "webhook-timestamp")?,
        signatures: signatures.collect(),
    })
}

#[derive(Deserialize)]
struct Envelope {
    r#type: Name,
}

#[derive(Deserialize)]
struct With<T> {
    data: T,
}

#[derive(Deserialize)]
struct Succeeded {
    payment: Name,
    order: Option<String>,
    amount: Quantity,
    currency: Currency,
    subtotal: Option<Quantity>,
    tax: Option<Quantity>,
    shipping: Option<Quantity>,
}

#[derive(Deserialize)]
struct FailedRefund {
    payment: Name,
    refund: Name,
    amount: Quantity,
}

#[derive(Deserialize)]
struct Refunded {
    payment: Name,
    total_refunded: Quantity,
}

pub(super) fn parse_event(id: &str, body: &[u8]) -> Event {
    match (id.parse(), parse(body)) {
        (Ok(id), Ok(Envelope { r#type })) => {
            let normalized =
                normalize_event(&r#type, body).unwrap_or_else(NormalizedEvent::Unreadable);
            Event { id: Some(id), kind: Some(r#type), account: None, normalized }
        }
        (Ok(id), Err(reason)) => build_unreadable_event(Some(id), reason),
        (Err(reason), _) => build_unreadable_event(None, format!("webhook-id: {reason}")),
    }
}

fn normalize_event(kind: &str, body: &[u8]) -> Result<NormalizedEvent, String> {
    Ok(match kind {
        "payment.succeeded" => read_payment(parse::<With<_>>(body)?.data),
        "payment.refunded" => {
            let Refunded { payment, total_refunded } = parse::<With<_>>(body)?.data;
            NormalizedEvent::Reversed(payment, build_total(total_refunded), None)
        }
        "payment.refund_failed" => {
            let FailedRefund { payment, refund, amount } = parse::<With<_>>(body)?.data;
            let report = ReversalReport {
                kind: ReversalKind::Refund,
                provider_id: Some(refund),
                undone_at: Some(Timestamp::default()),
                ..build_total(amount)
            };
            NormalizedEvent::Reversed(payment, report, None)
        }
        _ => NormalizedEvent::Ignored("events of this type are not used"),
    })
}

fn read_payment(data: Succeeded) -> NormalizedEvent {
    let total = data.amount.0;
    let [tax, shipping] = [data.tax, data.shipping].map(|amount| amount.map_or(0, |it| it.0));
    if tax + shipping > total {
        return NormalizedEvent::Unreadable(
            "`data.tax` and `data.shipping` exceed `data.amount`".into(),
        );
    }
    let subtotal = data.subtotal.map_or(total - tax - shipping, |subtotal| subtotal.0);
    let paid = Paid {
        // Nothing more will be said of this payment's price.
        report_source: ReportSource::Checkout,
        checkout: None,
        order: data.order.and_then(|order| order.parse().ok()),
        payment_link: None,
        amounts: Amounts::new(data.currency, subtotal, total, tax, shipping),
    };
    NormalizedEvent::Paid(data.payment, paid)
}

/// All reports have the same time, so the highest total counts, less every failed refund.
fn build_total(amount: Quantity) -> ReversalReport {
    ReversalReport {
        kind: ReversalKind::Total,
        provider_id: None,
        amount: amount.0,
        currency: None,
        made_at: Timestamp::default(),
        undone_at: None,
    }
}
