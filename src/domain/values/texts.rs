/// Declares a string type that parses only if it is short enough and passes a check.
macro_rules! text {
    (#[doc = $doc:literal] $name:ident, $max:literal, $pattern:literal, $check:expr) => {
        #[doc = $doc]
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "smol_str::SmolStr")]
        pub struct $name(pub(crate) smol_str::SmolStr);

        impl TryFrom<smol_str::SmolStr> for $name {
            type Error = String;

            fn try_from(text: smol_str::SmolStr) -> Result<Self, String> {
                if !(1..=$max).contains(&text.chars().count()) {
                    return Err(format!("must have 1 to {} characters", $max));
                }
                let check: fn(&str) -> Result<(), &str> = $check;
                check(&text).map_err(str::to_owned)?;
                Ok(Self(text))
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                smol_str::SmolStr::new(text).try_into()
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl utoipa::ToSchema for $name {}
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                utoipa::openapi::ObjectBuilder::new()
                    .schema_type(utoipa::openapi::Type::String)
                    .min_length(Some(1))
                    .max_length(Some($max))
                    .pattern(Some($pattern))
                    .description(Some($doc.trim()))
                    .into()
            }
        }
    };
}
pub(crate) use text;

/// Declares an enum whose variants are spelled in snake case, in JSON and in the database.
macro_rules! string_enum {
    ($(#[$meta:meta])* $name:ident { $($variants:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        $(#[$meta])*
        pub enum $name { $($variants)* }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }
    };
}
pub(crate) use string_enum;

pub fn check_printable(text: &str) -> Result<(), &str> {
    if text.contains(char::is_control) { Err("must hold no control characters") } else { Ok(()) }
}

text! {
    /// An id or name of the caller's own choosing, exact and case-sensitive.
    Name, 255, r"^[^\x00-\x1f\x7f-\x9f]*$", check_printable
}

text! {
    /// A short name for a piece of configuration, such as an asset.
    Slug, 64, "^[A-Za-z0-9][A-Za-z0-9_.:-]*$", |text| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_.:-".contains(c);
        let is_valid = text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text.chars().all(allowed);
        is_valid.ok_or("must be letters and digits, then also _ . : and -")
    }
}

text! {
    /// Why something was done, in words.
    Reason, 1000, r"^[^\x00]*$", |text| {
        if text.contains('\0') { Err("must hold no NUL character") } else { Ok(()) }
    }
}

text! {
    /// An e-mail address.
    Email, 254, r"^[^@\s]+@[^@\s]+$", |text| {
        check_printable(text)?;
        let parts = text.split_once('@').filter(|_| !text.contains(char::is_whitespace));
        let is_valid = parts.is_some_and(|(user, host)| {
            !user.is_empty() && !host.is_empty() && !host.contains('@')
        });
        is_valid.ok_or("must be an e-mail address")
    }
}

text! {
    /// A three-letter ISO 4217 code, in either letter case.
    Currency, 3, "^[A-Za-z]{3}$", |text| {
        let is_valid = text.len() == 3 && text.chars().all(|c| c.is_ascii_alphabetic());
        is_valid.ok_or("must be a three-letter currency code")
    }
}
