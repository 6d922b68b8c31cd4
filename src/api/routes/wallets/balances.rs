//! Wallets and their ledgers.

use super::entries::build_wallet_filter;
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::{PageQuery, list_query};
use crate::api::policy::{USER_READ, WRITE};
use crate::api::responses::ApiResult;
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::ByCustomer;
use crate::domain::values::{Name, Timestamp, string_enum};
use crate::domain::wallets::EntryKind;
use crate::domain::wallets::entry::EntryView;
use crate::domain::wallets::wallet::{ByWallet, ConfigureWallet, ReadWallet, WalletView};
use crate::repository::Page;
use crate::repository::wallets::{entries, lists};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Wallets");
    router.add_route(handler!(list_wallets), USER_READ);
    router.add_route(handler!(read_wallet), USER_READ);
    router.add_route(handler!(configure_wallet), WRITE);
    router.add_route(handler!(list_entries), USER_READ);
}

/// Read a wallet
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/wallets/{asset}",
    operation_id = "read_wallet"
)]
async fn read_wallet(command: CommandRequest<ReadWallet>) -> CommandResponse {
    command.execute().await
}

/// Configure a wallet
#[utoipa::path(
    put,
    path = "/v1/customers/{customer}/wallets/{asset}",
    operation_id = "configure_wallet"
)]
async fn configure_wallet(command: CommandRequest<ConfigureWallet>) -> CommandResponse {
    command.execute().await
}

/// List wallets
#[utoipa::path(get, path = "/v1/customers/{customer}/wallets", operation_id = "list_wallets")]
async fn list_wallets(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<WalletView>> {
    let customer = context.refresh_customer(&path.customer).await?;
    context.run_query(|scope| lists::list_wallets(scope, customer, query.paging())).await
}

string_enum! {
    Order { Asc, Desc }
}

list_query! {
    struct EntryQuery {
        /// Oldest first by default.
        #[param(inline)]
        order: Option<Order>,
        /// Entries dated this or later.
        from: Option<Timestamp>,
        /// Entries dated before this.
        to: Option<Timestamp>,
        kind: Option<EntryKind>,
        member: Option<Name>,
        reference: Option<Name>,
    }
}

/// List entries
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/wallets/{asset}/entries",
    operation_id = "list_entries"
)]
async fn list_entries(
    context: RequestContext,
    Path(path): Path<ByWallet>,
    Query(query): Query<EntryQuery>,
) -> ApiResult<Page<EntryView>> {
    let (all, paging) =
        (build_wallet_filter(&context, &path.customer, &path.asset).await?, query.paging());
    let EntryQuery { order, from, to, kind, member, reference, .. } = query;
    let newest_first = order == Some(Order::Desc);
    let filter = entries::Filter { newest_first, from, to, kind, member, reference, ..all };
    context.run_query(|scope| entries::list_entries(scope, filter, paging)).await
}
