//! The list of races.

use anyhow::Result;
use futures_util::future::LocalBoxFuture;

use super::{RaceResult, RaceRun, coupons, payments, plans, users, wallets};

/// Sets up something scarce, asks for more than there is all at once, and counts.
pub struct Race {
    pub name: &'static str,
    /// What the requests that come too late are told, unless they are repeats that succeed.
    pub error_code: Option<&'static str>,
    pub run: for<'a> fn(&'a RaceRun<'a>) -> LocalBoxFuture<'a, Result<RaceResult>>,
}

macro_rules! races {
    ($($name:literal, $run:path, $error_code:expr;)*) => {
        &[$(Race { name: $name, error_code: $error_code, run: |race_run| Box::pin($run(race_run)) }),*]
    };
}

pub const RACES: &[Race] = races! {
    "double-spend", wallets::double_spend, Some("insufficient_funds");
    "hold-capture", wallets::hold_capture, Some("hold_closed");
    "over-refund", wallets::over_refund, Some("refund_exceeds_spend");
    "key-repeat", wallets::key_repeat, None;
    "key-reuse", wallets::key_reuse, Some("idempotency_key_reused");
    "reference", wallets::reference, Some("duplicate_reference");
    "coupon-cap", coupons::cap, Some("coupon_exhausted");
    "coupon-reuse", coupons::reuse, Some("coupon_already_redeemed");
    "gift-card", coupons::gift_card, Some("gift_card_exhausted");
    "stock", coupons::stock, Some("out_of_stock");
    "quota", plans::quota, Some("limit_reached");
    "slots", plans::slots, Some("limit_reached");
    "seats", plans::seats, Some("limit_reached");
    "allowance", plans::allowance, Some("insufficient_funds");
    "sign-up", users::sign_up, Some("email_taken");
    "invitation", users::invitation, Some("invitation_closed");
    "vote", users::vote, None;
    "webhook-redirect", payments::webhook_and_redirect, None;
};
