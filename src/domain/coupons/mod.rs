//! Coupons, their codes, and redemptions of them.

pub mod benefit;
pub mod code;
pub mod code_text;
pub mod coupon;
pub mod coupon_commands;
pub mod failed_attempts;
pub mod offer;
pub mod redemption;
pub mod redemption_commands;

pub use benefit::Benefit;
pub use code::CouponCode;
pub use code_text::CodeText;
pub use coupon::Coupon;
pub use redemption::{Redemption, next_due_redemption};

super::error::codes! {
    UNKNOWN_CODE = 404 "unknown_code" "Nothing has this code";
    CODE_TAKEN = 409 "code_taken" "A coupon already has this code";
    COUPON_EXHAUSTED = 409 "coupon_exhausted" "The coupon or the code has no uses left";
    ALREADY_REDEEMED = 409 "coupon_already_redeemed" "The customer has no uses of the coupon left";
    COUPON_EXPIRED = 409 "coupon_expired" "The coupon has expired or was retired";
    NOT_APPLICABLE = 409 "coupon_not_applicable" "A condition of the coupon is not met";
    BENEFIT_USED = 409 "benefit_used" "The credit is no longer all there to take back";
    TOO_MANY_GUESSES = 429 "too_many_guesses" "The customer has sent too many unknown codes";
}
