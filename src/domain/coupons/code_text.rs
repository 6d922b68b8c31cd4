//! Codes as people type them, and making new ones.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, SmolStrBuilder};
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::Context;
use crate::domain::values::{TenantId, text};

const MAX_CHARACTERS: usize = 128;
/// No 0 O Q, 1 I L, 2 Z, 5 S, 8 B or U V. Each of the 22 carries 4.46 bits.
const ALPHABET: &[u8] = b"34679ACDEFGHJKMNPRTWXY";
const GROUP_LENGTH: usize = 4;

text! {
    /// What each generated code starts with.
    CodePrefix, 32, "^[A-Za-z0-9][A-Za-z0-9_-]*$", |text| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        let fits = !text.starts_with(['_', '-']) && text.chars().all(allowed);
        fits.ok_or("must be letters and digits, then also _ and -")
    }
}

/// A code. Letter case, white space, hyphens and the width of characters make no difference.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "SmolStr", into = "SmolStr")]
pub struct CodeText {
    typed: SmolStr,
    normalized: SmolStr,
}

impl utoipa::ToSchema for CodeText {}
impl utoipa::PartialSchema for CodeText {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .min_length(Some(1))
            .max_length(Some(MAX_CHARACTERS))
            .description(Some("A code. Letter case, white space and hyphens make no difference."))
            .into()
    }
}

/// White space, dashes, and the invisible characters that come along when a code is copied.
fn is_ignorable(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '-' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2060}' | '\u{2212}' | '\u{feff}'
        )
}

fn normalize(typed: &str) -> SmolStr {
    let normalized = UniCase::new(typed.nfkc().collect::<String>()).to_folded_case();
    normalized.nfkc().filter(|c| !is_ignorable(*c)).collect()
}

impl TryFrom<SmolStr> for CodeText {
    type Error = String;

    fn try_from(typed: SmolStr) -> Result<Self, String> {
        if typed.chars().count() > MAX_CHARACTERS {
            return Err(format!("must have at most {MAX_CHARACTERS} characters"));
        }
        match normalize(&typed) {
            normalized if normalized.is_empty() => {
                Err("must hold more than spaces and hyphens".into())
            }
            normalized if normalized.contains(char::is_control) => {
                Err("must hold no control characters".into())
            }
            normalized => Ok(Self { typed: typed.trim().into(), normalized }),
        }
    }
}

impl std::str::FromStr for CodeText {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        SmolStr::new(typed).try_into()
    }
}

impl From<CodeText> for SmolStr {
    fn from(code: CodeText) -> Self {
        code.typed
    }
}

impl PartialEq for CodeText {
    fn eq(&self, other: &Self) -> bool {
        self.normalized == other.normalized
    }
}

impl std::hash::Hash for CodeText {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.normalized.hash(state);
    }
}

impl CodeText {
    /// The prefix, then `group_count` of four random characters, which carry 17.8 bits each.
    pub fn generate(
        context: &mut Context,
        prefix: Option<&CodePrefix>,
        group_count: usize,
    ) -> Self {
        let mut typed = SmolStrBuilder::new();
        typed.push_str(prefix.map_or_default(|prefix| prefix.trim_end_matches('-')));
        for index in 0..group_count * GROUP_LENGTH {
            if index % GROUP_LENGTH == 0 && (index > 0 || prefix.is_some()) {
                typed.push('-');
            }
            typed.push(char::from(*ALPHABET.choose(&mut context.random).expect("it has letters")));
        }
        let typed = typed.finish();
        Self { normalized: normalize(&typed), typed }
    }

    pub fn as_typed(&self) -> &str {
        &self.typed
    }

    /// The id of the thing of this kind that the code names.
    pub fn derive_id(&self, kind: &str, secrets: &Secrets, tenant: TenantId) -> Uuid {
        secrets.digest(tenant, kind, &[self.normalized.as_bytes()])
    }
}
