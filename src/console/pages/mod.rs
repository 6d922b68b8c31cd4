//! The pages and their routes.

mod attention;
mod audit;
mod coupons;
mod customer;
mod customers;
mod gift_cards;
mod jobs;
mod keys;
mod ledger;
mod limits;
mod operators;
mod overview;
mod payments;
mod plan_editor;
mod plans;
mod wallet;
mod webhooks;

use axum::Router;
use axum::routing::{MethodRouter, get};

use super::request::OperatorRequest;
use super::view::PageResult;
use crate::api::Api;

type Routes = Router<Api>;

pub fn create_routes() -> Routes {
    Routes::new()
        .route("/console", page(overview::show_overview))
        .route("/console/customers", page(customers::show_search))
        // A browser would rewrite an id such as `..` in a path.
        .route("/console/customers/view", page(customer::show_customer))
        .route("/console/coupons", page(coupons::show_list))
        .route("/console/coupons/{id}", page(coupons::show_coupon))
        .route("/console/gift-cards", page(gift_cards::show_list))
        .route("/console/gift-cards/{id}", page(gift_cards::show_card))
        .route("/console/plans", page(plans::show_list).post(plan_editor::submit_plan))
        .route("/console/payments", page(payments::show_list))
        .route("/console/payments/sources/{id}", page(payments::show_source))
        .route("/console/webhooks", page(webhooks::show_list))
        .route("/console/webhooks/{id}", page(webhooks::show_endpoint))
        .route("/console/jobs", page(jobs::show_list).post(jobs::upload_file))
        .route("/console/jobs/{id}", page(jobs::show_job))
        .route("/console/results/{id}", page(jobs::download_result))
        .route("/console/keys", page(keys::show_list))
        .route("/console/operators", page(operators::show_list))
        .route("/console/audit", page(audit::show_list))
}

/// Serves a page to a signed-in operator, or its error in the same layout.
pub fn page<F>(show: fn(OperatorRequest) -> F) -> MethodRouter<Api>
where
    F: Future<Output = PageResult> + Send + 'static,
{
    get(move |request: OperatorRequest| async move {
        show(request.clone()).await.unwrap_or_else(|problem| request.render_error(&problem))
    })
}
