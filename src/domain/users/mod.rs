//! People: their accounts, the customers they belong to, their votes, and their erasure.

pub mod erasure;
pub mod invitation;
pub mod invitation_commands;
pub mod membership;
pub mod redaction;
pub mod user;
pub mod votes;

pub use self::invitation::{Invitation, next_due_invitation};
pub use self::user::User;

/// Declares a query for the rows of any owner that match a predicate.
macro_rules! define_query {
    (
        $(#[$meta:meta])* $name:ident { $($field:ident: $type:ty),+ } of $row:ty, |$it:ident| $test:expr
    ) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name {
            $(pub $field: $type),+
        }

        impl $crate::domain::unit_of_work::RowQuery for $name {
            type Row = $row;

            fn keys(&self) -> std::ops::RangeInclusive<$crate::domain::unit_of_work::Key> {
                (uuid::Uuid::nil(), uuid::Uuid::nil())..=(uuid::Uuid::max(), uuid::Uuid::max())
            }

            fn accepts(&self, $it: &$row) -> bool {
                let Self { $($field),+ } = *self;
                $test
            }
        }
    };
}
use define_query;
