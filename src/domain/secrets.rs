//! Tokens, and keyed hashes and encryption under the database's master key.

use aws_lc_rs::aead::{
    AES_256_GCM_SIV, Aad, LessSafeKey, MAX_TAG_LEN, NONCE_LEN, Nonce, UnboundKey,
};
use rand::distr::{Alphanumeric, SampleString};
use smallvec::SmallVec;
use uuid::Uuid;

use super::values::TenantId;

/// A secret of 190 bits, after a prefix that says what it is for.
pub fn new_token(prefix: &str, random: &mut impl rand::Rng) -> String {
    format!("{prefix}{}", Alphanumeric.sample_string(random, 32))
}

pub struct Secrets {
    hash_key: [u8; 32],
    /// Unlike plain GCM, this takes random nonces for far more than 2^32 messages (RFC 8452).
    cipher: LessSafeKey,
}

impl Secrets {
    pub fn derive(master: &[u8]) -> Self {
        let cipher_key = blake3::derive_key("spendonce encryption", master);
        let cipher_key = UnboundKey::new(&AES_256_GCM_SIV, &cipher_key).expect("it has 256 bits");
        Self {
            hash_key: blake3::derive_key("spendonce hashing", master),
            cipher: LessSafeKey::new(cipher_key),
        }
    }

    /// 128 bits that stand for `parts`, and cannot be tested against a guess without the key.
    pub fn digest(&self, tenant: TenantId, purpose: &str, parts: &[&[u8]]) -> Uuid {
        // A request needs several, and one call on the whole is much quicker than one on each part.
        let mut message = SmallVec::<u8, 128>::from(tenant.to_be_bytes());
        for part in [purpose.as_bytes()].iter().chain(parts) {
            message.extend_from_slice_copy(&(part.len() as u32).to_be_bytes());
            message.extend_from_slice_copy(part);
        }
        let hash = blake3::keyed_hash(&self.hash_key, &message);
        Uuid::from_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }

    /// Encrypts `plaintext` so that only the same `label` decrypts it. `nonce` must be random.
    pub fn encrypt(&self, nonce: [u8; NONCE_LEN], label: &[u8], plaintext: &[u8]) -> Vec<u8> {
        let mut ciphertext = Vec::with_capacity(plaintext.len() + MAX_TAG_LEN + NONCE_LEN);
        ciphertext.extend_from_slice(plaintext);
        self.cipher
            .seal_in_place_append_tag(Nonce::from(&nonce), Aad::from(label), &mut ciphertext)
            .expect("the cipher takes 64 GiB, far more than any request");
        ciphertext.extend(nonce);
        ciphertext
    }

    pub fn decrypt(&self, label: &[u8], ciphertext: &[u8]) -> Option<Vec<u8>> {
        let (tagged, nonce) = ciphertext.split_last_chunk::<NONCE_LEN>()?;
        let mut plaintext = tagged.to_vec();
        let length =
            self.cipher.open_in_place(nonce.into(), Aad::from(label), &mut plaintext).ok()?.len();
        plaintext.truncate(length);
        Some(plaintext)
    }
}
