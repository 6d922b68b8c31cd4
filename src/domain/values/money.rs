//! Sums of money.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Currency, Quantity};

/// A sum of money, in the currency's smallest unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Price {
    pub amount: Quantity,
    pub currency: Currency,
}

/// The decimal places of an ISO 4217 currency.
pub fn currency_places(currency: &str) -> u32 {
    const EXCEPTIONS: [(&str, u32); 3] = [
        ("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF", 0),
        ("BHD IQD JOD KWD LYD OMR TND", 3),
        ("CLF UYW", 4),
    ];
    let lists = |codes: &str| codes.split(' ').any(|code| code.eq_ignore_ascii_case(currency));
    EXCEPTIONS.iter().find(|(codes, _)| lists(codes)).map_or(2, |(_, places)| *places)
}

/// As much of `amount` as `part` is of `whole`, rounded down. A whole of nothing has no shares.
pub fn prorate_amount(amount: i64, part: i64, whole: i64) -> i64 {
    let share = (i128::from(amount) * i128::from(part)).checked_div(whole.into()).unwrap_or(0);
    share.try_into().unwrap_or(i64::MAX)
}
