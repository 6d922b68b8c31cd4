//! An encrypted part of a job's upload, working file or result.

use uuid::Uuid;

use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::Row;
use crate::domain::values::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub job: Uuid,
    pub id: Uuid,
    pub expires_at: Timestamp,
    pub ciphertext: Vec<u8>,
}

impl Row for Part {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.job, self.id)
    }
}

impl Part {
    pub fn id(number: i64) -> Uuid {
        Uuid::from_u128(number as u128)
    }

    /// The associated data, so that a part decrypts only under its own `job` and `number`.
    pub fn build_label(job: Uuid, number: i64) -> Vec<u8> {
        [job.as_bytes().as_slice(), &number.to_be_bytes()].concat()
    }

    pub fn decrypt(
        secrets: &Secrets,
        job: Uuid,
        number: i64,
        ciphertext: &[u8],
    ) -> Option<Vec<u8>> {
        secrets.decrypt(&Self::build_label(job, number), ciphertext)
    }
}
