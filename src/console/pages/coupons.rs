//! Coupons, their codes and their uses.

use maud::{Html, html};
use tokio::try_join;

use super::customers::render_link;
use crate::console::request::OperatorRequest;
use crate::console::view::{
    PageResult, cells, field, field_name, format_count, format_decimal, or_empty, render_badge,
    render_card, render_checkbox, render_empty_state, render_expiry, render_facts, render_hidden,
    render_meter, render_stat, render_table, render_time,
};
use crate::domain::coupons::benefit::Benefit;
use crate::domain::coupons::code::{GenerateCodes, GeneratedCodes};
use crate::domain::coupons::coupon::{CouponStatus, CouponView};
use crate::domain::coupons::coupon_commands::{ChangeCoupon, CreateCoupon};
use crate::domain::coupons::redemption_commands::RedemptionView;
use crate::domain::notes::Annotations;

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let coupons = request.get_page("/v1/coupons", &[]).await?;
    let render_row = |coupon: &CouponView| {
        cells! {
            { a href={ "/console/coupons/" (coupon.id) } { (format_name(coupon)) } }
            { (format_benefit(&request, &coupon.benefit)) }
            { (render_uses(coupon)) }
            { (render_expiry(coupon.expires_at)) }
            { (render_badge(coupon.status)) }
        }
    };
    let if_empty = render_empty_state(
        "No coupons yet",
        "A coupon gives credit or a discount, and is never used past its cap.",
    );
    let table = render_table(
        ["Coupon", "Gives", "Used", "Expires", "Status"],
        coupons.data.iter().map(render_row),
        if_empty,
    );
    let actions = html! { @if request.is_admin() { (render_create_forms(&request)) } };
    let page =
        request.page("Coupons").about("Codes that give credit or a discount.").actions(actions);
    page.show(request.render_listing(&coupons, table))
}

/// Only an admin is given the code.
fn format_name(coupon: &CouponView) -> String {
    let Annotations { reason, reference, .. } = &coupon.annotations;
    let label = coupon.code.as_deref().or(reason.as_deref()).or(reference.as_deref());
    let id = coupon.id.to_string();
    label
        .map_or_else(|| format!("Coupon {}", id.rsplit('-').next().unwrap_or_default()), Into::into)
}

fn format_benefit(request: &OperatorRequest, benefit: &Benefit) -> String {
    match benefit {
        Benefit::Credit { amount, asset, .. } => request.format_named_amount(amount.0, asset),
        Benefit::Fixed { amount, asset } => {
            format!("{} off", request.format_named_amount(amount.0, asset))
        }
        Benefit::Percent { basis_points, .. } => {
            let percent = format_decimal(basis_points.0, 2);
            format!("{}% off", percent.trim_end_matches('0').trim_end_matches('.'))
        }
    }
}

fn render_uses(coupon: &CouponView) -> Html {
    html! {
        (format_count(coupon.uses))
        @if let Some(cap) = coupon.max_uses {
            span.quiet { " of " (format_count(cap)) }
            (render_meter("Uses against the cap", coupon.uses + coupon.reserved, cap))
        }
    }
}

fn render_create_forms(request: &OperatorRequest) -> Html {
    let form = |label| {
        let form = request.form(label, "POST /v1/coupons", "Coupon created");
        form.submit("Create coupon").redirect_to("/console/coupons/{id}")
    };
    let with_terms = |kind: &str, benefit: Html| {
        html! {
            (render_hidden("benefit.type", kind))
            (field("Code", field_name!(CreateCoupon { code })).optional().hint("One code for everyone. Leave it empty to generate single-use codes next."))
            div.row { (benefit) }
            div.row {
                (field("Uses in all", field_name!(CreateCoupon { max_uses }, "number")).optional())
                (field("Uses per customer", field_name!(CreateCoupon { max_uses_per_customer }, "number")).value("1"))
            }
            div.row {
                (field("Starts on", field_name!(CreateCoupon { starts_at }, "date")).optional())
                (field("Expires on", field_name!(CreateCoupon { expires_at }, "date")).optional())
            }
            (field("What it is for", field_name!(CreateCoupon { reason })).optional())
            @if kind != "credit" {
                (render_checkbox("Only on a first purchase", field_name!(CreateCoupon { first_purchase_only }), false))
                (render_checkbox("Can be combined with other coupons", field_name!(CreateCoupon { stackable }), false))
            }
        }
    };
    let amount = html! {
        (field("Amount", field_name!(CreateCoupon { benefit }.Benefit::Fixed { amount }, "amount")))
        (request.render_asset_field(field_name!(CreateCoupon { benefit }.Benefit::Fixed { asset }), request.asset()))
    };
    let credit = html! {
        (amount)
        (field("Lasts, days", field_name!(CreateCoupon { benefit }.Benefit::Credit { expires_in }, "days")).optional())
    };
    let percent = html! {
        (field("Percent", field_name!(CreateCoupon { benefit }.Benefit::Percent { basis_points }, "percent")))
    };
    html! {
        (form("New amount off").dialog(with_terms("fixed", amount)))
        (form("New percent off").dialog(with_terms("percent", percent)))
        (form("New credit coupon").primary().dialog(with_terms("credit", credit)))
    }
}

pub async fn show_coupon(request: OperatorRequest) -> PageResult {
    let path = format!("/v1/coupons/{}", request.id());
    let redemptions = format!("{path}/redemptions");
    let (coupon, redemptions) =
        try_join!(request.client.get::<CouponView>(&path), request.get_page(&redemptions, &[]))?;
    let render_row = |redemption: &RedemptionView| {
        cells! {
            { @if let Some(customer) = &redemption.customer { (render_link(customer)) } @else { "Erased" } }
            { (request.format_named_amount(redemption.credit.unwrap_or(redemption.discount), &redemption.asset)) }
            { (render_badge(redemption.status)) }
            { (render_time(redemption.created_at)) }
        }
    };
    let if_empty = render_empty_state("Not used yet", "Each use is listed here.");
    let table = render_table(
        ["Customer", "#Given", "Status", "When (UTC)"],
        redemptions.data.iter().map(render_row),
        if_empty,
    );
    let remaining = coupon.max_uses.map(|cap| format_count(cap - coupon.uses - coupon.reserved));
    let about =
        html! { (format_benefit(&request, &coupon.benefit)) " " (render_badge(coupon.status)) };
    let can_change = request.is_admin() && coupon.status != CouponStatus::Retired;
    let actions = html! { @if can_change { (render_actions(&request, &path, &coupon)) } };
    request.page(&format_name(&coupon)).about(about).actions(actions).show(html! {
        dl.stats {
            (render_stat("Used", render_uses(&coupon), ""))
            (render_stat("Reserved", format_count(coupon.reserved), "by checkouts in progress"))
            (render_stat("Left", remaining.as_deref().unwrap_or("No cap"), ""))
        }
        div.split {
            (render_card("Redemptions", "", html! { (table) (request.render_pager(&redemptions)) }))
            div { (render_card("Terms", "", render_terms(&request, &coupon))) }
        }
    })
}

fn render_terms(request: &OperatorRequest, coupon: &CouponView) -> Html {
    let asset = or_empty(&coupon.total_asset);
    let items: Vec<_> = coupon.items.iter().flatten().map(|sku| &**sku).collect();
    render_facts(
        [
            "For",
            "Per customer",
            "Starts",
            "Expires",
            "Credit lasts",
            "At most",
            "Least total",
            "Items",
            "Customer",
            "Purchases",
            "Id",
        ],
        cells! {
            { (or_empty(&coupon.annotations.reason)) }
            { @if let Some(cap) = coupon.max_uses_per_customer { (format_count(cap)) } @else { "No cap" } }
            { (render_time(coupon.starts_at)) }
            { (render_time(coupon.expires_at)) }
            { @if let Benefit::Credit { expires_in: Some(seconds), .. } = &coupon.benefit { (seconds.0.unsigned_abs().div_ceil(86_400)) " days" } }
            { @if let Benefit::Percent { max_amount: Some(max), .. } = &coupon.benefit { (request.format_named_amount(max.0, asset)) } }
            { @if let Some(min_total) = coupon.min_total { (request.format_named_amount(min_total, asset)) } }
            { (items.join(", ")) }
            { @if let Some(customer) = &coupon.customer { (render_link(customer)) } }
            { @if coupon.first_purchase_only { "Only the first" } }
            { code { (coupon.id) } }
        },
    )
}

fn render_actions(request: &OperatorRequest, path: &str, coupon: &CouponView) -> Html {
    let change = format!("PUT {path}");
    let (label, done) =
        if coupon.paused { ("Resume", "Coupon resumed") } else { ("Pause", "Coupon paused") };
    let cap = coupon.max_uses.map_or_default(|cap| cap.to_string());
    let generate = request.form("Generate codes", format!("POST {path}/codes"), "Codes generated");
    html! {
        (request.form(label, &change, done).button(render_hidden(field_name!(ChangeCoupon { paused }, "flag"), &(!coupon.paused).to_string())))
        (request.form("Change cap", &change, "Cap changed").dialog(html! {
            (field("Uses in all", field_name!(ChangeCoupon { max_uses }, "number")).value(&cap))
        }))
        (generate.reveal(field_name!(GeneratedCodes { codes })).primary().dialog(html! {
            (field("How many", field_name!(GenerateCodes { count }, "number")).value("10").hint("More than 1,000 are made by a job, as a file."))
            div.row {
                (field("Prefix", field_name!(GenerateCodes { prefix })).optional())
                (field("Uses of each", field_name!(GenerateCodes { max_uses }, "number")).value("1"))
            }
        }))
    }
}
