//! One customer: what they have, and what can be done about it.

use maud::html;
use tokio::try_join;

use super::wallet::WalletSection;
use super::{ledger, limits};
use crate::console::request::OperatorRequest;
use crate::console::urls::encode;
use crate::console::view::{PageResult, render_balance_chart, render_card, render_date};
use crate::domain::customers::CustomerView;
use crate::domain::operators::OperatorRole::Support;
use crate::domain::wallets::hold::HoldView;
use crate::domain::wallets::wallet::WalletView;
use crate::repository::{Page, console as reads};

pub async fn show_customer(request: OperatorRequest) -> PageResult {
    let id = request.query.get("id");
    let path = format!("/v1/customers/{}", encode(id));
    let customer: CustomerView = request.client.get(&path).await?;
    let wallets: Page<WalletView> =
        request.client.get(&format!("{path}/wallets?limit=1000")).await?;
    let assets: Vec<_> = wallets.data.iter().map(|wallet| &*wallet.asset).collect();
    let is_chosen = assets.contains(&request.asset()) || !request.query.get("asset").is_empty();
    let asset = assets.first().copied().filter(|_| !is_chosen).unwrap_or(request.asset());
    let section = WalletSection { request: &request, customer: id, asset, path: &path };

    let (context, wallet_path) = (request.create_context(), format!("{path}/wallets/{asset}"));
    let (internal_id, entries_path) =
        (context.derive_customer_id(id), format!("{wallet_path}/entries"));
    let [kind, reference] = ["kind", "reference"].map(|name| (name, request.query.get(name)));
    let (entry_filters, limits_path) =
        ([("order", "desc"), kind, reference], format!("{path}/limits"));
    let (wallet, entries, active, scheduled, holds, limits, balances, sums) = try_join!(
        request.client.get::<WalletView>(&wallet_path),
        request.get_page(&entries_path, &entry_filters),
        section.get_first_page("grants", "active"),
        section.get_first_page("grants", "scheduled"),
        section.get_first_page::<HoldView>("holds", "open"),
        request.client.get(&limits_path),
        async {
            Ok(context.run_query(|scope| reads::sample_balances(scope, internal_id, asset)).await?)
        },
        async {
            Ok(context
                .run_query(|scope| reads::sum_entries_by_kind(scope, internal_id, asset))
                .await?)
        },
    )?;

    let about = html! {
        @if customer.name.is_some() { code { (id) } " · " }
        @if let Some(email) = customer.email.as_deref() { (email) " · " }
        @if customer.created_at.is_none() { "Not seen yet" } @else { "Since " (render_date(customer.created_at)) }
    };
    let actions = html! {
        (request.render_tabs("asset", asset, &assets.iter().map(|it| (*it, *it)).collect::<Vec<_>>()))
        @if request.is_admin() { (section.render_freeze_form(wallet.frozen)) }
        @if request.has_role(Support) { (section.render_grant_form()) }
    };
    request.page(customer.name.as_deref().unwrap_or(id)).about(about).actions(actions).show(html! {
        @if wallet.frozen {
            p.notice.warn { "This wallet is frozen. It refuses spends, holds and outgoing transfers." }
        }
        (section.render_totals(&wallet))
        @if !balances.is_empty() { div.split {
            (render_card("Balance over time", "", html! {
                div.inside { (render_balance_chart(&balances, request.active_operator.now, section.scale())) }
            }))
            (render_card("Where it went", html! { span.quiet { "All time" } }, ledger::render_sums(&section, &sums)))
        } }
        div.split { (section.render_grants(&active, &scheduled)) (limits::render_limits(&request, &limits)) }
        @if !holds.data.is_empty() { (section.render_holds(&holds)) }
        (ledger::render_history(&section, &entries))
    })
}
