//! The list of features.

use std::sync::LazyLock;

use super::registry::Registry;
use super::{assets, audit, coupons, customers, events, gift_cards, jobs, keys, notes, operators};
use super::{payments, plans, purchases, reservations, responses, users, wallets};

/// Tables are written in this order. Responses come first, so that a request with the same key
/// can tell that this one is in progress.
const FEATURES: &[fn(&mut Registry)] = &[
    responses::register,
    keys::register,
    operators::register,
    audit::register,
    assets::register,
    customers::register,
    notes::register,
    wallets::register,
    plans::register,
    reservations::register,
    coupons::register,
    gift_cards::register,
    purchases::register,
    jobs::register,
    payments::register,
    events::register,
    users::register,
];

pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let mut registry = Registry::default();
    FEATURES.iter().for_each(|register| register(&mut registry));
    registry
});
