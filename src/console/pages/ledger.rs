//! A wallet's entries in plain words, and their sums by kind.

use maud::{Html, html};

use super::customers::render_link;
use super::wallet::WalletSection;
use crate::console::urls::url;
use crate::console::view::{
    cells, field, field_name, format_decimal, format_grouped, render_card, render_empty_state,
    render_hidden, render_meter, render_reason_field, render_table, render_time,
};
use crate::domain::notes::Annotations;
use crate::domain::unit_of_work::ActorKind;
use crate::domain::wallets::EntryKind;
use crate::domain::wallets::entry::EntryView;
use crate::domain::wallets::refund::CreateRefund;
use crate::repository::Page;

/// Each kind of entry, with its label and its CSS class.
const KINDS: [(&str, &str, &str); 8] = [
    ("grant", "Granted", "granted"),
    ("refund", "Refunded", "granted"),
    ("transfer_in", "Received", "granted"),
    ("spend", "Spent", "spent"),
    ("transfer_out", "Sent to others", "spent"),
    ("expiry", "Expired", "expired"),
    ("void", "Taken back", "expired"),
    ("clawback", "Payment refunded or disputed", "expired"),
];

pub fn render_sums(section: &WalletSection, sums: &[(String, i128)]) -> Html {
    let get_sum = |kind| sums.iter().find(|(known, _)| known == kind).map_or(0, |(_, sum)| *sum);
    let max = sums.iter().map(|(_, sum)| sum.abs()).max().unwrap_or(0).max(1);
    html! { ul.list.inside { @for (kind, label, class) in KINDS {
        @if get_sum(kind) != 0 { li {
            (label)
            span.number { @if get_sum(kind) > 0 { "+" } (format_grouped(get_sum(kind), section.scale())) }
            div.bar.(class) { (render_meter(label, (get_sum(kind).abs() * 1000 / max) as i64, 1000)) }
        } }
    } } }
}

pub fn render_history(section: &WalletSection, entries: &Page<EntryView>) -> Html {
    let request = section.request;
    let render_row = |entry: &EntryView| {
        let is_gain = entry.amount > 0;
        cells! {
            { (describe_entry(entry)) (render_details(section, entry)) }
            { (render_time(entry.effective_at)) }
            { span.good[is_gain] { @if is_gain { "+" } (section.format_amount(entry.amount)) } }
            { (section.format_amount(entry.balance_after)) }
            { @if entry.kind == EntryKind::Spend && request.is_admin() { (render_refund_form(section, entry)) } }
        }
    };
    let if_empty =
        render_empty_state("No entries", "Every grant, spend, refund and expiry is listed here.");
    let headings = ["What happened", "When (UTC)", "#Change", "#Balance", ""];
    let filters = html! {
        @if !request.query.get("reference").is_empty() {
            a.button href=(request.current_url_with("reference", "")) { "Show every reference" }
        }
        (request.render_filter("kind", &["grant", "spend", "refund", "expiry"]))
        @if request.is_admin() {
            a.button href=(url("/console/audit", &[("customer", section.customer)])) { "Audit log" }
        }
    };
    let table = render_table(headings, entries.data.iter().map(render_row), if_empty);
    render_card("History", filters, html! { (table) (request.render_pager(entries)) })
}

fn describe_entry(entry: &EntryView) -> Html {
    let counterparty = html! {
        @if let Some(id) = &entry.counterparty { (render_link(id)) } @else { "an erased customer" }
    };
    let by_actor = match (entry.actor.kind, entry.kind) {
        (ActorKind::Operator, _) => " by an operator",
        (ActorKind::Source, EntryKind::Grant) => " for a payment",
        (ActorKind::Job, _) => " by an import",
        (ActorKind::System, EntryKind::Grant) => " on schedule",
        _ => "",
    };
    html! { @match entry.kind {
        EntryKind::Grant => { "Credit granted" (by_actor) }
        EntryKind::Spend => { "Spent" @if let Some(member) = entry.member.as_deref() { " by " (member) } }
        EntryKind::Refund if entry.actor.kind == ActorKind::Source => "Restored, as the refund or dispute did not stand",
        EntryKind::Refund => { "Spend refunded" (by_actor) }
        EntryKind::Expiry => "Unused credit expired",
        EntryKind::TransferOut => { "Sent to " (counterparty) }
        EntryKind::TransferIn => { "Received from " (counterparty) }
        EntryKind::Clawback => "Taken back, as its payment was refunded or disputed",
        EntryKind::Void => { "Credit taken back" (by_actor) }
    } }
}

fn render_details(section: &WalletSection, entry: &EntryView) -> Html {
    let Annotations { reason, reference, metadata } = &entry.annotations;
    let debt_label = if entry.amount < 0 { "of it as debt" } else { "of it cancelled debt" };
    let debt =
        (entry.debt > 0).then(|| format!("{} {debt_label}", section.format_amount(entry.debt)));
    let details = [reason.as_deref(), reference.as_deref(), debt.as_deref()];
    let details: Vec<_> = details.into_iter().flatten().collect();
    html! {
        @if !details.is_empty() { small { (details.join(" · ")) } }
        @if let Some(metadata) = metadata { small { code { (metadata.0.get()) } } }
    }
}

fn render_refund_form(section: &WalletSection, spend: &EntryView) -> Html {
    let line = format!("POST {}/spends/{}/refunds", section.path, spend.id);
    let (spent, asset) = (format_decimal(-spend.amount, section.scale()), section.asset);
    let hint = format!("Leave it empty for all that is not refunded yet of the {spent} {asset}.");
    section.request.form("Refund", line, "Spend refunded").title("Refund this spend").dialog(
        html! {
            (render_hidden("_asset", asset))
            (field("Amount", field_name!(CreateRefund { amount }, "amount")).optional().hint(&hint))
            (render_reason_field())
        },
    )
}
