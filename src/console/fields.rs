//! Turning a form into the JSON body of a request.
//!
//! A field called `benefit.amount:amount` becomes `{"benefit": {"amount": …}}`, read as an amount.
//! An empty field is left out or, if its name ends in `?`, is null. One that starts with `_` controls
//! the console itself.

use serde_json::{Map, Value};

use super::urls::encode;
use crate::domain::ApiError;

#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// Empty if there is no such field.
    pub fn get(&self, name: &str) -> &str {
        self.pairs().find(|(known, _)| *known == name).map_or_default(|(_, value)| value)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The method and path to call, with the field `_name` in place of `{name}`.
    pub fn route(&self) -> String {
        self.get("_do").replace("{name}", &encode(self.get("_name").trim()))
    }

    /// An amount is read in the asset that is named beside it, or else in the form's own.
    pub fn body(&self, scale_of: impl Fn(&str) -> u32) -> Result<Value, ApiError> {
        let mut body = Map::new();
        for (name, text) in self.pairs() {
            let is_empty = text.trim().is_empty();
            if name.starts_with('_') || (is_empty && !name.ends_with('?')) {
                continue;
            }
            let name = name.trim_suffix('?');
            let (path, kind) = name.split_once(':').unwrap_or((name, "text"));
            let (parents, last) = path.rsplit_once('.').unwrap_or(("", path));
            let assets = [&format!("{parents}.asset"), "asset", "_asset"].map(|it| self.get(it));
            let scale = scale_of(assets.into_iter().find(|it| !it.is_empty()).unwrap_or("credits"));
            let value = if is_empty { Ok(Value::Null) } else { parse_value(kind, text, scale) };
            let value = value.map_err(|message| ApiError::invalid(last, message))?;
            insert_at_path(&mut body, path, value)
                .ok_or_else(|| ApiError::invalid(path, "is repeated"))?;
        }
        Ok(body.into())
    }
}

fn insert_at_path(body: &mut Map<String, Value>, path: &str, value: Value) -> Option<()> {
    const MAX_DEPTH: usize = 4;
    let mut names: Vec<_> = path.splitn(MAX_DEPTH, '.').collect();
    let last = names.pop()?;
    let parent = names.into_iter().try_fold(body, |parent, name| {
        parent.entry(name).or_insert_with(|| Map::new().into()).as_object_mut()
    })?;
    parent.insert(last.into(), value).is_none().then_some(())
}

fn parse_value(kind: &str, text: &str, scale: u32) -> Result<Value, String> {
    let trimmed = text.trim();
    Ok(match kind {
        "number" => parse_decimal(trimmed, 0)?.into(),
        "amount" => parse_decimal(trimmed, scale)?.into(),
        "percent" => parse_decimal(trimmed, 2)?.into(),
        "days" => parse_decimal(trimmed, 0)?.saturating_mul(86_400).into(),
        "date" => format!("{trimmed}T00:00:00Z").into(),
        "flag" => (trimmed == "true").into(),
        "list" => trimmed.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty()).collect(),
        _ => text.into(),
    })
}

/// `12.5` with two places is 1250. Nothing is rounded, and a comma is too ambiguous to guess at.
fn parse_decimal(text: &str, places: u32) -> Result<i64, String> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !format!("{whole}{fraction}").bytes().all(|it| it.is_ascii_digit()) || text == "." {
        return Err("write digits only, with a point before any decimals".into());
    }
    let width = places as usize;
    match (fraction.len() > width, places) {
        (true, 0) => Err("must be a whole number".into()),
        (true, _) => Err(format!("can have at most {places} decimal places")),
        _ => format!("{whole}{fraction:0<width$}").parse().map_err(|_| "is too large".into()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn body(form: &str) -> Result<Value, String> {
        let scale = |asset: &str| if asset == "usd" { 2 } else { 0 };
        Fields::parse(form.as_bytes()).body(scale).map_err(|error| error.detail)
    }

    #[test]
    fn fields_nest_and_take_the_scale_of_the_asset_beside_them() {
        assert_eq!(
            body("_key=1&a.amount:amount=1.5&a.asset=usd&amount:amount=7&b=&on:flag=true"),
            Ok(json!({"a": {"amount": 150, "asset": "usd"}, "amount": 7, "on": true}))
        );
    }

    #[test]
    fn an_empty_nullable_field_is_null() {
        assert_eq!(body("a:list?=&b:list?=x&c:list="), Ok(json!({"a": null, "b": ["x"]})));
    }

    #[test]
    fn a_number_is_never_rounded_or_guessed_at() {
        for text in ["1,000", "1.000", "-1", "1e3", ".", "1.2.3", "99999999999999999999"] {
            assert!(body(&format!("_asset=usd&amount:amount={text}")).is_err(), "{text}");
        }
    }

    #[test]
    fn a_field_cannot_be_given_twice() {
        assert_eq!(body("a=1&a=2"), Err("a: is repeated".into()));
        assert_eq!(body("a=1&a.b=2"), Err("a.b: is repeated".into()));
    }
}
