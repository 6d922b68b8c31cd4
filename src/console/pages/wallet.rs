//! The parts of a customer's page that show one wallet.

use maud::{Html, html};
use serde::de::DeserializeOwned;

use crate::api::Problem;
use crate::console::request::OperatorRequest;
use crate::console::view::{
    cells, field, field_name, render_badge, render_card, render_date, render_empty_state,
    render_expiry, render_hidden, render_reason_field, render_select, render_stat, render_table,
    render_time, to_sentence_case,
};
use crate::domain::notes::Annotations;
use crate::domain::operators::OperatorRole::Support;
use crate::domain::wallets::grant::{GrantStatus, GrantView};
use crate::domain::wallets::grant_commands::CreateGrant;
use crate::domain::wallets::hold::HoldView;
use crate::domain::wallets::wallet::{ConfigureWallet, WalletView};
use crate::repository::Page;

pub struct WalletSection<'a> {
    pub request: &'a OperatorRequest,
    pub customer: &'a str,
    pub asset: &'a str,
    /// The customer's path in the API.
    pub path: &'a str,
}

impl WalletSection<'_> {
    pub fn scale(&self) -> u32 {
        self.request.scale(self.asset)
    }

    pub fn format_amount(&self, amount: i64) -> String {
        self.request.format_amount(amount, self.asset)
    }

    pub async fn get_first_page<T: DeserializeOwned>(
        &self,
        list: &str,
        status: &str,
    ) -> Result<Page<T>, Problem> {
        let filters = [("asset", self.asset), ("status", status)];
        self.request.get_first_page(&format!("{}/{list}", self.path), &filters).await
    }

    pub fn render_totals(&self, wallet: &WalletView) -> Html {
        html! { dl.stats {
            (render_stat("Balance", self.format_amount(wallet.balance), self.asset))
            (render_stat("Available", self.format_amount(wallet.available), "can be spent now"))
            (render_stat("Held", self.format_amount(wallet.held), "for work in progress"))
            (render_stat("Debt", self.format_amount(wallet.debt), html! {
                @if wallet.overdraft_limit == 0 { "no overdraft" }
                @else { "overdraft up to " (self.format_amount(wallet.overdraft_limit)) }
            }))
        } }
    }

    pub fn render_grant_form(&self) -> Html {
        let (request, cap) = (self.request, self.request.active_operator.operator.daily_cap);
        let form =
            request.form("Grant credit", format!("POST {}/grants", self.path), "Credit granted");
        form.primary().dialog(html! {
            @if !request.is_admin() { p.quiet { "You can grant up to " (cap) " of promotional credit a day." } }
            div.row {
                (field("Amount", field_name!(CreateGrant { amount }, "amount")))
                (request.render_asset_field(field_name!(CreateGrant { asset }), self.asset))
            }
            div.row {
                @if request.is_admin() {
                    (render_select("Category", field_name!(CreateGrant { category }), "", &[("promotional", "Promotional"), ("paid", "Paid")]))
                }
                (field("Expires on", field_name!(CreateGrant { expires_at }, "date")).optional())
            }
            (render_reason_field())
        })
    }

    pub fn render_freeze_form(&self, is_frozen: bool) -> Html {
        let line = format!("PUT {}/wallets/{}", self.path, self.asset);
        let frozen = field_name!(ConfigureWallet { frozen }, "flag");
        if is_frozen {
            let form = self.request.form("Unfreeze", line, "Wallet unfrozen");
            return form.button(render_hidden(frozen, "false"));
        }
        let form = self.request.form("Freeze", line, "Wallet frozen").title("Freeze this wallet?");
        form.danger().dialog(html! {
            (render_hidden(frozen, "true"))
            p { "It will refuse spends, holds and outgoing transfers until it is unfrozen. Credit still expires." }
        })
    }

    pub fn render_grants(&self, active: &Page<GrantView>, scheduled: &Page<GrantView>) -> Html {
        let request = self.request;
        let render_row = |grant: &GrantView| {
            let line = format!("POST {}/grants/{}/void", self.path, grant.id);
            let void = request.form("Void", line, "Grant voided").title("Take back what is left?");
            cells! {
                {
                    (to_sentence_case(grant.category)) " "
                    @if grant.status == GrantStatus::Scheduled { (render_badge(grant.status)) }
                    small { (render_date(grant.starts_at)) @if let Some(reason) = grant.annotations.reason.as_deref() { " · " (reason) } }
                }
                { (self.format_amount(grant.remaining)) span.quiet { " of " (self.format_amount(grant.amount)) } }
                {
                    (render_expiry(grant.expires_at))
                    @if let Some(time) = grant.expires_at { " " span.quiet.whole { (request.format_time_until(time)) } }
                }
                { @if request.is_admin() { (void.danger().dialog(render_reason_field())) } }
            }
        };
        let rows = active.data.iter().chain(&scheduled.data).map(render_row);
        let if_empty = render_empty_state(
            "No credit left",
            "Grants are listed here until they are used up or expire.",
        );
        let table = render_table(["Grant", "#Left", "Expires", ""], rows, if_empty);
        render_card("Grants", render_truncation_note(&[active, scheduled]), table)
    }

    pub fn render_holds(&self, holds: &Page<HoldView>) -> Html {
        let render_row = |hold: &HoldView| {
            let line = format!("POST {}/holds/{}/release", self.path, hold.id);
            let release =
                self.request.form("Release", line, "Hold released").title("Release this hold?");
            let Annotations { reason, reference, .. } = &hold.annotations;
            let label = reason.as_deref().or(reference.as_deref()).or(hold.member.as_deref());
            cells! {
                { (label.unwrap_or("Hold")) }
                { (render_time(hold.created_at)) }
                { (self.request.format_time_until(hold.expires_at)) }
                { (self.format_amount(hold.amount)) }
                { @if self.request.has_role(Support) { (release.dialog(html! {
                    p { "The credit becomes available again, and the work that holds it can no longer capture it." }
                    (render_reason_field())
                })) } }
            }
        };
        let headings = ["Held for", "Since", "Lapses", "#Amount", ""];
        let table = render_table(headings, holds.data.iter().map(render_row), html! {});
        render_card("Open holds", render_truncation_note(&[holds]), table)
    }
}

fn render_truncation_note<T>(pages: &[&Page<T>]) -> Html {
    let has_more = pages.iter().any(|page| page.next_cursor.is_some());
    html! { @if has_more { span.quiet { "Only the oldest are shown" } } }
}
