//! The console, over HTTP. `tests/browser` drives it in Chromium.

mod audit;
mod codes;
mod forms;
mod pages;
mod races;
mod sign_in;

use crate::harness::*;

const PASSWORD: &str = "a long enough password";

/// A browser with an operator's session.
#[derive(Clone)]
struct Operator {
    client: Client,
    id: String,
    cookie: String,
    token: String,
}

fn encoded(fields: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

fn post_form(client: &Client, path: &str, fields: &[(&str, &str)]) -> Request {
    let request = client.with_key("").request(reqwest::Method::POST, path).bytes(encoded(fields));
    request.header("content-type", "application/x-www-form-urlencoded")
}

fn use_link(client: &Client, link: &str, password: &str) -> Request {
    let token = link.split_once("token=").unwrap().1;
    post_form(client, "/console/welcome", &[("token", token), ("password", password)])
}

fn sign_in(client: &Client, name: &str, password: &str) -> Request {
    post_form(client, "/console/login", &[("name", name), ("password", password)])
}

/// Every stretch of `text` that lies between the two.
fn find_all_between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).filter_map(|rest| Some(rest.split_once(end)?.0)).collect()
}

impl Operator {
    /// Is called by their role, and has a daily cap of 100.
    async fn create(admin: &Client, role: &str) -> Self {
        let made = admin.post("operators", json!({"name": role, "role": role})).await.ok();
        let entered = use_link(admin, made["link"].text(), PASSWORD).await;
        Self { id: made["id"].text().into(), ..Self::after(admin, &entered).await }
    }

    async fn after(client: &Client, entered: &Reply) -> Self {
        assert_eq!(entered.status, 303, "{}", entered.text);
        let cookie = entered.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        let (client, cookie) = (client.with_key(""), cookie.into());
        let this = Self { client, cookie, id: String::new(), token: String::new() };
        let page = this.page("/console/customers").await;
        Self { token: find_all_between(&page, r#"name="_token" value=""#, "\"")[0].into(), ..this }
    }

    fn get(&self, path: &str) -> Request {
        self.client.get(path).header("cookie", &self.cookie)
    }

    async fn page(&self, path: &str) -> String {
        let page = self.get(path).await;
        assert_eq!(page.status, 200, "{path}: {}", page.text);
        page.text
    }

    /// Sends a form as a browser without scripts would. A clone is the same click again.
    fn send(&self, handler: &str, line: &str, fields: &[(&str, &str)]) -> Request {
        let key = rand::random::<u64>().to_string();
        let steering = [("_token", self.token.as_str()), ("_key", &key), ("_do", line)];
        post_form(&self.client, handler, &[fields, &steering].concat())
            .header("cookie", &self.cookie)
    }

    fn act(&self, line: &str, fields: &[(&str, &str)]) -> Request {
        self.send("/console/act", line, fields)
    }

    fn grant(&self, customer: &str, amount: &str) -> Request {
        let fields = [("amount:amount", amount), ("reason", "an apology")];
        self.act(&format!("POST /v1/customers/{customer}/grants"), &fields)
    }
}

impl Reply {
    /// Asserts that a form was carried out.
    #[track_caller]
    fn assert_succeeded(&self) {
        assert_eq!(self.status, 303, "{:?}", find_all_between(&self.text, r#"role="alert">"#, "<"));
    }

    /// Asserts the status, and that the page's alert contains `expected_text`.
    #[track_caller]
    fn alerts(&self, status: u16, expected_text: &str) {
        let alert = find_all_between(&self.text, r#"role="alert">"#, "<").concat();
        assert!(self.status == status && alert.contains(expected_text), "{} {alert}", self.status);
    }
}
