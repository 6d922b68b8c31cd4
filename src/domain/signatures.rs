//! Webhook signatures: HMAC-SHA256 of some parts with dots between them.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

pub const SECRET_PREFIX: &str = "whsec_";

pub fn sign(key: &[u8], parts: &[&[u8]]) -> [u8; 32] {
    create_mac(key, parts).finalize().into_bytes().into()
}

fn create_mac(key: &[u8], parts: &[&[u8]]) -> Hmac<Sha256> {
    let mut mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    for (index, part) in parts.iter().enumerate() {
        mac.update(if index == 0 { b"" } else { b"." });
        mac.update(part);
    }
    mac
}

/// Whether any of the keys made any of the signatures. Each comparison takes constant time.
pub fn is_signed(keys: &[Vec<u8>], parts: &[&[u8]], signatures: &[Vec<u8>]) -> bool {
    let mut expected = keys.iter().map(|key| create_mac(key, parts));
    expected.any(|mac| signatures.iter().any(|given| mac.clone().verify_slice(given).is_ok()))
}

/// The key in a Standard Webhooks secret.
pub fn decode_standard_secret(secret: &str) -> Result<Vec<u8>, &'static str> {
    let encoded = secret.trim_prefix(SECRET_PREFIX).trim_end_matches('=');
    let key = BASE64_STANDARD_NO_PAD.decode(encoded).ok();
    key.filter(|key| (24..=64).contains(&key.len()))
        .ok_or("must be whsec_ and then 24 to 64 bytes in base64")
}

pub fn encode_standard_secret(key: &[u8]) -> String {
    format!("{SECRET_PREFIX}{}", BASE64_STANDARD.encode(key))
}
