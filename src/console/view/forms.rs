//! Forms that call the API. [`crate::console::fields`] says how a field's name is read.

use maud::{Html, Output, ToHtml, html};

use crate::console::request::OperatorRequest;
use crate::domain::notes::Annotations;

/// The form field for a field of an API type, which fails to compile if that is renamed.
///
/// `field_name!(CreateCoupon { benefit }.Benefit::Fixed { amount }, "amount")` is
/// `"benefit.amount:amount"`.
macro_rules! field_name {
    ($($($type:ident)::+ { $field:ident }).+ $(, $kind:literal)?) => {{
        $(
            #[allow(clippy::unneeded_wildcard_pattern, reason = "naming the field is the check")]
            let _ = |value| matches!(value, $($type)::+ { $field: _, .. });
        )+
        &concat!($(".", stringify!($field),)+ $(":", $kind)?)[1..]
    }};
}
pub(in crate::console) use field_name;

#[must_use]
pub struct Form<'a> {
    request: &'a OperatorRequest,
    label: &'a str,
    line: String,
    done: &'a str,
    title: &'a str,
    submit: &'a str,
    style: &'a str,
    handler: &'a str,
    reveal: &'a str,
    back: String,
}

impl OperatorRequest {
    /// `label` is on its button, `line` is the method and path that it calls, and `done` is shown
    /// afterwards.
    pub fn form<'a>(&'a self, label: &'a str, line: impl Into<String>, done: &'a str) -> Form<'a> {
        let (line, handler, back) = (line.into(), "/console/act", self.current_url());
        let (title, submit) = (label, label);
        Form {
            request: self,
            label,
            line,
            done,
            title,
            submit,
            style: "",
            handler,
            reveal: "",
            back,
        }
    }

    /// The key is made when the page is, so a form that is sent twice acts once.
    pub(super) fn render_form_tokens(&self) -> Html {
        html! { (render_hidden("_token", &self.token)) (render_hidden("_key", &generate_element_id())) }
    }

    /// A choice of asset, if there is one to make.
    pub fn render_asset_field(&self, name: &str, current: &str) -> Html {
        let assets: Vec<_> = self.scales.keys().map(|it| (it.as_str(), it.as_str())).collect();
        if assets.len() > 1 {
            render_select("Asset", name, current, &assets)
        } else {
            render_hidden(name, current)
        }
    }
}

fn generate_element_id() -> String {
    format!("f{:032x}", rand::random::<u128>())
}

impl<'a> Form<'a> {
    pub fn primary(self) -> Self {
        Self { style: "primary", ..self }
    }

    pub fn danger(self) -> Self {
        Self { style: "danger", ..self }
    }

    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    pub fn submit(self, submit: &'a str) -> Self {
        Self { submit, ..self }
    }

    /// Sends it to a handler of its own.
    pub fn with_handler(self, handler: &'a str) -> Self {
        Self { handler, ..self }
    }

    /// Shows this member of the reply, which cannot be read again.
    pub fn reveal(self, reveal: &'a str) -> Self {
        Self { reveal, ..self }
    }

    /// Where to go afterwards, with `{id}` for the id of what was made.
    pub fn redirect_to(self, back: &str) -> Self {
        Self { back: back.into(), ..self }
    }

    /// Acts at one click.
    pub fn button(self, fields: Html) -> Html {
        self.wrap(html! { (fields) button class=(self.style) { (self.label) } })
    }

    /// A button that opens the form.
    pub fn dialog(self, fields: Html) -> Html {
        let (id, style) =
            (generate_element_id(), if self.style == "danger" { "danger" } else { "primary" });
        let content = html! {
            h2 id={ (id) "-title" } { (self.title) }
            (fields)
            footer {
                button class=(style) { (self.submit) }
                button type="button" commandfor=(id) command="close" { "Close" }
            }
        };
        html! {
            button class=(self.style) commandfor=(id) command="show-modal" { (self.label) }
            dialog id=(id) aria-labelledby={ (id) "-title" } { (self.wrap(content)) }
        }
    }

    fn wrap(&self, content: Html) -> Html {
        html! { form.fields method="post" action=(self.handler) data-act {
            (self.request.render_form_tokens())
            (render_hidden("_do", &self.line)) (render_hidden("_done", self.done)) (render_hidden("_back", &self.back))
            (render_hidden("_reveal", self.reveal))
            (content)
        } }
    }
}

#[derive(Default)]
#[must_use]
pub struct Field<'a> {
    label: &'a str,
    name: &'a str,
    kind: &'a str,
    value: &'a str,
    hint: &'a str,
    autocomplete: &'a str,
    is_optional: bool,
    is_in_a_row: bool,
    is_focused: bool,
}

pub fn field<'a>(label: &'a str, name: &'a str) -> Field<'a> {
    let kind = if name.ends_with(":date") { "date" } else { "text" };
    Field { label, name, kind, autocomplete: "off", ..Field::default() }
}

impl<'a> Field<'a> {
    pub fn kind(self, kind: &'a str) -> Self {
        Self { kind, ..self }
    }

    pub fn value(self, value: &'a str) -> Self {
        Self { value, ..self }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    /// What a browser may fill it with.
    pub fn autocomplete(self, autocomplete: &'a str) -> Self {
        Self { autocomplete, ..self }
    }

    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    /// It is optional because its whole row is, which needs no saying.
    pub fn in_a_row(self) -> Self {
        Self { is_in_a_row: true, ..self }
    }

    pub fn focused(self) -> Self {
        Self { is_focused: true, ..self }
    }
}

impl ToHtml for Field<'_> {
    fn append_html_to(&self, output: &mut Output) {
        let input_mode = match self.name.split_once(':') {
            Some((_, "amount" | "percent")) => Some("decimal"),
            Some((_, "number" | "days")) => Some("numeric"),
            _ => None,
        };
        output.push(html! { label {
            span { (self.label) @if self.is_optional { i { " optional" } } }
            input type=(self.kind) name=(self.name) value=(self.value) inputmode=[input_mode]
                autocomplete=(self.autocomplete) required[!self.is_optional && !self.is_in_a_row] autofocus[self.is_focused];
            @if !self.hint.is_empty() { small { (self.hint) } }
        } });
    }
}

pub fn render_reason_field() -> Html {
    let field = field("Reason", field_name!(Annotations { reason }));
    html! { (field.hint("Kept with the change. Signed-in users cannot read it.")) }
}

/// The choices are values and their labels.
pub fn render_select(label: &str, name: &str, current: &str, choices: &[(&str, &str)]) -> Html {
    html! { label { span { (label) } select name=(name) { @for (value, text) in choices {
        option value=(value) selected[*value == current] { (text) }
    } } } }
}

pub fn render_checkbox(label: &str, name: &str, is_checked: bool) -> Html {
    html! { label { input type="checkbox" name={ (name) ":flag" } value="true" checked[is_checked]; (label) } }
}

pub fn render_hidden(name: &str, value: &str) -> Html {
    html! { input type="hidden" name=(name) value=(value); }
}
