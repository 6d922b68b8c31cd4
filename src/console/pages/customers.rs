//! Finding a customer.

use maud::{Html, html};
use tokio::try_join;

use crate::api::Problem;
use crate::console::request::OperatorRequest;
use crate::console::urls::{encode, redirect, url};
use crate::console::view::{
    PageResult, cells, or_empty, render_card, render_date, render_empty_state, render_table,
};
use crate::domain::customers::CustomerView;
use crate::domain::values::Name;
use crate::repository::console as reads;

const CUSTOMER_PAGE: &str = "/console/customers/view";

pub fn render_link(id: &str) -> Html {
    html! { a href=(url(CUSTOMER_PAGE, &[("id", id)])) { (id) } }
}

fn render_search_box(text: &str) -> Html {
    html! { form.search role="search" action="/console/customers" {
        input type="search" name="q" value=(text) maxlength="255" aria-label="Find a customer"
            placeholder="Id, name, e-mail, reference or payment";
        button { "Find" }
    } }
}

pub async fn show_search(request: OperatorRequest) -> PageResult {
    let text = request.query.get("q").trim();
    let filter = [("q", text)];
    let (customers, (is_id, matches)) = try_join!(
        request.get_page::<CustomerView>("/v1/customers", &filter),
        find_exact_matches(&request, text)
    )?;
    if is_id && matches.is_empty() && customers.data.len() == 1 {
        return Ok(redirect(&url(CUSTOMER_PAGE, &[("id", text)])));
    }

    let render_row = |customer: &CustomerView| {
        cells! {
            { (render_link(or_empty(&customer.id))) }
            { (or_empty(&customer.name)) }
            { (or_empty(&customer.email)) }
            { (render_date(customer.created_at)) }
        }
    };
    let if_empty = if text.is_empty() {
        render_empty_state(
            "No customers yet",
            html! {
                "A customer appears with the first grant, spend or plan that your backend sends. See the "
                a href="/docs" { "API" } "."
            },
        )
    } else {
        render_empty_state(
            "Nobody matches",
            html! {
                "Part of an id, name or e-mail is enough; a reference or a payment's id must be whole. "
                "To give credit to someone new, open " (render_link(text)) " all the same."
            },
        )
    };
    let exact = is_id
        .then(|| cells! { { (render_link(text)) } { "Has this id" } })
        .into_iter()
        .chain(matches);
    let exact: Vec<_> = exact.collect();
    request.page("Customers").about("Find someone to see where their credit went.").show(html! {
        (render_search_box(text))
        @if !exact.is_empty() {
            (render_card("Exact matches", "", render_table(["Customer", "Match"], exact.clone(), html! {})))
        }
        @if exact.is_empty() || !customers.data.is_empty() {
            (request.render_listing(&customers, render_table(["Id", "Name", "E-mail", "Since"], customers.data.iter().map(render_row), if_empty)))
        }
    })
}

/// Whether the text is a customer's id, and whose reference or payment it is.
async fn find_exact_matches(
    request: &OperatorRequest,
    text: &str,
) -> Result<(bool, Vec<[Html; 2]>), Problem> {
    let Ok(name) = text.parse::<Name>() else { return Ok((false, Vec::new())) };
    let customer: CustomerView =
        request.client.get(&format!("/v1/customers/{}", encode(text))).await?;
    let context = request.create_context();
    let referencing_customers =
        context.run_query(|scope| reads::find_customers_by_reference(scope, &name)).await?;
    let paying = context.run_query(|scope| reads::find_customers_by_payment(scope, &name)).await?;

    let by_reference = referencing_customers.iter().map(|id| {
        let entries = url(CUSTOMER_PAGE, &[("id", id), ("reference", text)]);
        cells! { { (render_link(id)) } { a href=(entries) { "Used this reference" } } }
    });
    let by_payment =
        paying.iter().map(|id| cells! { { (render_link(id)) } { "Made this payment" } });
    Ok((customer.created_at.is_some(), by_reference.chain(by_payment).collect()))
}
