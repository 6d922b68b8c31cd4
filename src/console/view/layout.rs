//! What surrounds every page.

use std::sync::LazyLock;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{self, IntoResponse, Response};
use maud::{DOCTYPE, Html, ToHtml, html};

use super::{PageResult, capitalise, to_sentence_case};
use crate::api::Problem;
use crate::console::assets::{LOGO, SCRIPT, STYLE};
use crate::console::request::{DONE_COOKIE, OperatorRequest};
use crate::console::sections::SECTIONS;
use crate::console::urls::to_console_location;

const SIGN_OUT_ICON: &str = "M10 4H5v16h5M15 8l4 4-4 4M19 12H9";

static VERSION: LazyLock<String> =
    LazyLock::new(|| blake3::hash([STYLE, SCRIPT, LOGO].concat().as_bytes()).to_hex()[..8].into());

fn render_document(title: &str, body: Html) -> Response {
    let page = html! { (DOCTYPE) html lang="en" {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) " · spendonce" }
            link rel="icon" href={ "/console/logo.svg?" (*VERSION) };
            link rel="stylesheet" href={ "/console/console.css?" (*VERSION) };
            script type="module" src={ "/console/console.js?" (*VERSION) } {}
        }
        body { (body) }
    } };
    response::Html(page.into_string()).into_response()
}

fn render_logo() -> Html {
    html! { img src={ "/console/logo.svg?" (*VERSION) } alt="" width="28" height="28"; }
}

fn render_icon(strokes: &str) -> Html {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(strokes) {} } }
}

fn render_alert(problem: &Problem) -> Html {
    html! { p.notice.bad role="alert" { (capitalise(&problem.detail)) "." } }
}

fn with_status(problem: &Problem, page: Response) -> Response {
    (StatusCode::from_u16(problem.status).unwrap_or(StatusCode::BAD_REQUEST), page).into_response()
}

/// A page for someone who has not signed in.
pub fn render_public_page(title: &str, problem: Option<&Problem>, content: Html) -> Response {
    let body = html! { main.public-page {
        div.brand { (render_logo()) "spendonce" }
        div.card { h1 { (title) } @if let Some(problem) = problem { (render_alert(problem)) } (content) }
    } };
    let page = render_document(title, body);
    match problem {
        Some(problem) => with_status(problem, page),
        None => page,
    }
}

pub fn render_public_error(problem: &Problem) -> Response {
    render_public_page(
        "That did not work",
        Some(problem),
        html! { p { a href="/console/login" { "Sign in" } } },
    )
}

#[must_use]
pub struct Page<'a> {
    request: &'a OperatorRequest,
    title: &'a str,
    about: Html,
    actions: Html,
}

impl Page<'_> {
    pub fn about(self, about: impl ToHtml) -> Self {
        Self { about: about.to_html(), ..self }
    }

    pub fn actions(self, actions: Html) -> Self {
        Self { actions, ..self }
    }

    pub fn show(self, content: Html) -> PageResult {
        Ok(self.render(content))
    }

    fn render(self, content: Html) -> Response {
        let Self { request, title, about, actions } = self;
        let body = html! {
            a.skip href="#content" { "Skip to the content" }
            div.app {
                header.side { div { (request.render_sidebar()) } }
                main #content tabindex="-1" {
                    header { div { h1 { (title) } p { (about) } } div.actions { (actions) } }
                    @if let Some(done) = &request.done { p.notice.good role="status" { (done) "." } }
                    (content)
                }
            }
        };
        let mut response = render_document(title, body);
        let clear = HeaderValue::try_from(format!("{DONE_COOKIE}=; Path=/console; Max-Age=0"));
        let clear = clear.ok().filter(|_| request.done.is_some());
        response.headers_mut().extend(clear.map(|cookie| (header::SET_COOKIE, cookie)));
        response
    }
}

impl OperatorRequest {
    pub fn page<'a>(&'a self, title: &'a str) -> Page<'a> {
        Page { request: self, title, about: html! {}, actions: html! {} }
    }

    pub fn render_error(&self, problem: &Problem) -> Response {
        let (title, advice) = match problem.status {
            403 => ("Not allowed", "An admin can do this for you, or change your role."),
            404 => ("Not found", "The address may be mistyped, or belong to another tenant."),
            500.. => ("Try again", "Reload this page. A form that is sent again acts only once."),
            _ => ("That did not work", "Nothing was changed. Go back to correct it."),
        };
        let content =
            html! { (render_alert(problem)) p { a href="/console" { "Go to the overview" } } };
        with_status(problem, self.page(title).about(advice).render(content))
    }

    /// Shows a secret that was just made.
    pub fn reveal(&self, title: &str, secret: &str, back: &str) -> PageResult {
        let back = to_console_location(back);
        self.page(title).show(html! { div.fields data-secret {
            h2 { (title) }
            p.quiet { "Copy this now. It is not shown again." }
            pre.secret tabindex="0" { (secret) }
            footer {
                button.primary type="button" data-copy { "Copy" } " "
                a.button href=(back.to_str().unwrap_or_default()) { "Done" }
            }
        } })
    }

    fn render_sidebar(&self) -> Html {
        let (active_operator, operator) = (&self.active_operator, &self.active_operator.operator);
        let current = SECTIONS.iter().rfind(|it| self.path.starts_with(it.path)).map(|it| it.path);
        html! {
            a.brand href="/console" {
                (render_logo())
                span { "spendonce" small { (active_operator.tenant_name) @if active_operator.test { " · test" } } }
            }
            nav aria-label="Sections" { @for section in SECTIONS.iter().filter(|it| self.has_role(it.role)) {
                a href=(section.path) aria-current=[(current == Some(section.path)).then_some("page")] {
                    (render_icon(section.icon)) (section.name)
                }
            } }
            form.me method="post" action="/console/logout" {
                (self.render_form_tokens())
                div { (operator.name) small { (to_sentence_case(operator.role)) } }
                button aria-label="Sign out" title="Sign out" { (render_icon(SIGN_OUT_ICON)) }
            }
        }
    }
}
