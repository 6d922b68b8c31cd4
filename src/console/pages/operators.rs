//! Who may use the console.

use maud::{Html, html};

use crate::console::request::OperatorRequest;
use crate::console::urls::url;
use crate::console::view::{
    PageResult, cells, field, field_name, format_count, render_badge, render_select, render_table,
    to_sentence_case,
};
use crate::domain::operators::{
    ChangeOperator, CreateOperator, Operator, OperatorLink, OperatorRole,
};

const ROLES: &[(&str, &str)] = &[
    ("viewer", "Viewer: looks, and changes nothing"),
    ("support", "Support: grants promotional credit, releases holds"),
    ("admin", "Admin: does everything"),
];

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let operators = request.get_page::<Operator>("/v1/operators", &[]).await?;
    let add = request.form("Add operator", "POST /v1/operators", "Send them this one-time link");
    let add = add.reveal(field_name!(OperatorLink { link })).primary().dialog(html! {
        (field("Name or e-mail", field_name!(CreateOperator { name })).hint("What they sign in with."))
        (render_role_fields("support", "100"))
    });
    let rows = operators.data.iter().map(|operator| render_row(&request, operator));
    let table = render_table(["Name", "Role", "Status", ""], rows, html! {});
    let page = request.page("Operators").about("The people who can sign in here.").actions(add);
    page.show(request.render_listing(&operators, table))
}

fn render_role_fields(role: &str, cap: &str) -> Html {
    html! {
        (render_select("Role", field_name!(ChangeOperator { role }), role, ROLES))
        (field("Daily cap", field_name!(ChangeOperator { daily_cap }, "number")).value(cap).hint("The most of each asset that support can grant in a day."))
    }
}

fn render_row(request: &OperatorRequest, operator: &Operator) -> [Html; 4] {
    let (id, role) = (operator.id, operator.role);
    let is_me = id == request.active_operator.operator.id;
    let status = match (operator.disabled, operator.link_expires_at.is_none()) {
        (true, _) => "disabled",
        (_, false) => "invited",
        _ => "active",
    };
    let change = request.form("Change", format!("PUT /v1/operators/{id}"), "Access changed");
    let reset = request.form(
        "Reset password",
        format!("POST /v1/operators/{id}/reset"),
        "The one-time link",
    );
    cells! {
        { (operator.name) @if is_me { span.quiet { " (you)" } } }
        { (to_sentence_case(role)) @if role == OperatorRole::Support { span.quiet { " · up to " (format_count(operator.daily_cap)) " a day" } } }
        { (render_badge(status)) }
        {
            a.button href=(url("/console/audit", &[("actor", &id.to_string())])) { "Activity" }
            (reset.reveal(field_name!(OperatorLink { link })).dialog(html! {
                p { b { (operator.name) } " is signed out everywhere, and chooses a new password at the link that you get next." }
            }))
            @if !is_me { (change.title(&operator.name).dialog(html! {
                (render_role_fields(&role.to_string(), &operator.daily_cap.to_string()))
                (render_select("Signing in", field_name!(ChangeOperator { disabled }, "flag"), &operator.disabled.to_string(), &[("false", "Allowed"), ("true", "Disabled")]))
            })) }
        }
    }
}
