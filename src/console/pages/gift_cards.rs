//! Gift cards, and every movement of their value.

use maud::html;
use tokio::try_join;

use super::customers::render_link;
use crate::api::CodeLookup;
use crate::console::request::OperatorRequest;
use crate::console::view::{
    PageResult, cells, field, field_name, or_empty, render_badge, render_card, render_date,
    render_empty_state, render_expiry, render_hidden, render_reason_field, render_stat,
    render_table, render_time, to_sentence_case,
};
use crate::domain::gift_cards::card::{GiftCardStatus, GiftCardView};
use crate::domain::gift_cards::card_commands::{IssueGiftCard, IssuedGiftCard, TopUpGiftCard};
use crate::domain::gift_cards::movement::MovementView;

const CARD_PAGE: &str = "/console/gift-cards/{id}";

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let cards = request.get_page("/v1/gift-cards", &[]).await?;
    let render_row = |card: &GiftCardView| {
        cells! {
            { a href={ "/console/gift-cards/" (card.id) } { (format_name(card)) } small { (or_empty(&card.annotations.reason)) } }
            { (request.format_named_amount(card.balance, &card.asset)) }
            { (render_date(card.created_at)) }
            { (render_expiry(card.expires_at)) }
            { (render_badge(card.status)) }
        }
    };
    let if_empty = render_empty_state(
        "No gift cards yet",
        "A card holds value until someone claims it or pays with it.",
    );
    let table = render_table(
        ["Card", "#Balance", "Issued", "Expires", "Status"],
        cards.data.iter().map(render_row),
        if_empty,
    );
    let find = request
        .form("Find by code", "POST /v1/gift-cards/lookup", "Card found")
        .redirect_to(CARD_PAGE);
    let issue = request
        .form("Issue card", "POST /v1/gift-cards", "Gift card issued")
        .reveal(field_name!(IssuedGiftCard { code }));
    let actions = html! {
        (find.submit("Find").dialog(html! { (field("Code", field_name!(CodeLookup { code }))) }))
        @if request.is_admin() { (issue.primary().dialog(html! {
            div.row { (field("Amount", field_name!(IssueGiftCard { amount }, "amount"))) (request.render_asset_field(field_name!(IssueGiftCard { asset }), request.asset())) }
            (field("Expires on", field_name!(IssueGiftCard { expires_at }, "date")).optional())
            (field("What it is for", field_name!(IssueGiftCard { reason })).optional())
        })) }
    };
    let page = request
        .page("Gift cards")
        .about("A card's code is shown only when it is issued.")
        .actions(actions);
    page.show(request.render_listing(&cards, table))
}

fn format_name(card: &GiftCardView) -> String {
    format!("Card ending in {}", card.hint)
}

pub async fn show_card(request: OperatorRequest) -> PageResult {
    let path = format!("/v1/gift-cards/{}", request.id());
    let movements = format!("{path}/movements");
    let (gift, movements) =
        try_join!(request.client.get::<GiftCardView>(&path), request.get_page(&movements, &[]))?;
    let asset = &*gift.asset;
    let render_row = |movement: &MovementView| {
        cells! {
            { (to_sentence_case(movement.kind)) small { (or_empty(&movement.annotations.reason)) } }
            { @if let Some(customer) = movement.customer.as_deref() { (render_link(customer)) } }
            { (render_time(movement.created_at)) }
            { (request.format_amount(movement.amount, asset)) }
            { (request.format_amount(movement.balance_after, asset)) }
        }
    };
    let headings = ["What happened", "Customer", "When (UTC)", "#Change", "#Balance"];
    let table = render_table(headings, movements.data.iter().map(render_row), html! {});
    let void = request
        .form("Void", format!("POST {path}/void"), "Card voided")
        .title("Void this card for good?");
    let top_up = request.form("Top up", format!("POST {path}/top-ups"), "Card topped up");
    let actions = html! { @if request.is_admin() && matches!(gift.status, GiftCardStatus::Active | GiftCardStatus::Depleted) {
        (void.danger().dialog(render_reason_field()))
        (top_up.primary().dialog(html! { (render_hidden("_asset", asset)) (field("Amount", field_name!(TopUpGiftCard { amount }, "amount"))) (render_reason_field()) }))
    } };
    request.page(&format_name(&gift)).about(render_badge(gift.status)).actions(actions).show(html! {
        dl.stats {
            (render_stat("Balance", request.format_amount(gift.balance, asset), asset))
            (render_stat("Reserved", request.format_amount(gift.reserved, asset), "by checkouts in progress"))
            (render_stat("Expires", render_expiry(gift.expires_at), ""))
        }
        (render_card("Movements", "", html! { (table) (request.render_pager(&movements)) }))
    })
}
