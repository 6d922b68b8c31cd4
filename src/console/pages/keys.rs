//! The API's keys.

use maud::html;

use crate::console::request::OperatorRequest;
use crate::console::view::{
    PageResult, cells, field, field_name, render_badge, render_date, render_select, render_table,
    to_sentence_case,
};
use crate::domain::keys::{ApiKey, CreateKey, IssuedKey};

const ROLES: &[(&str, &str)] = &[
    ("read", "Read: looks, and changes nothing"),
    ("write", "Write: grants, spends and redeems"),
    ("admin", "Admin: also configures"),
    ("public", "Public: lets a browser sign users up and in"),
];

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let keys = request.get_page("/v1/keys", &[]).await?;
    let create = request
        .form("Create key", "POST /v1/keys", "Key created")
        .reveal(field_name!(IssuedKey { api_key }));
    let create = create.primary().dialog(html! {
        (field("Name", field_name!(CreateKey { name })).hint("What will use it, such as “checkout service”."))
        (render_select("Role", field_name!(CreateKey { role }), "write", ROLES))
    });
    let render_row = |key: &ApiKey| {
        let is_live = key.revoked_at.is_none();
        let revoke = request.form("Revoke", format!("DELETE /v1/keys/{}", key.id), "Key revoked");
        cells! {
            { (key.name.as_deref().unwrap_or("Unnamed")) }
            { code { "…" (key.hint) } }
            { (to_sentence_case(key.role)) }
            { (render_date(key.created_at)) }
            { (render_badge(if is_live { "active" } else { "revoked" })) }
            { @if is_live { (revoke.title("Revoke this key?").danger().dialog(html! {
                p { "Whatever uses the key that ends in " code { (key.hint) } " loses access within 5 seconds." }
            })) } }
        }
    };
    let headings = ["Name", "Secret", "Role", "Created", "Status", ""];
    let page = request.page("Keys").about("What your backend calls the API with.").actions(create);
    page.show(
        request.render_listing(
            &keys,
            render_table(headings, keys.data.iter().map(render_row), html! {}),
        ),
    )
}
