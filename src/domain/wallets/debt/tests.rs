use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use crate::domain::assets::credits;
use crate::domain::ids::EntryId;
use crate::domain::wallets::entry::{EntryLinks, sum_allocations};
use crate::domain::wallets::spend::{Shortfall, Spend};
use crate::domain::wallets::{Wallet, WalletUpdate};
use crate::domain::{CommandResult, UnitOfWork};

/// Applies `change` to the wallet of one customer. Returns its result, and the wallet.
fn update_wallet<T>(
    unit: &mut UnitOfWork,
    change: impl Fn(&mut WalletUpdate) -> CommandResult<T>,
) -> (T, Wallet) {
    unit.run_in_memory(|unit| {
        let customer =
            unit.lock_customer_without_allowances(&"team-1".parse().expect("it is a name"))?;
        if Wallet::find(unit, customer.id, &credits())?.is_none() {
            unit.put(Wallet::empty(unit, customer.id, &credits()));
        }
        let mut update = WalletUpdate::open(unit, customer, &credits())?;
        Ok((change(&mut update)?, update.save("wallet.spent", Uuid::nil(), 0)?))
    })
}

struct ModelSpend {
    id: EntryId,
    unpaid: i64,
    /// Not yet refunded, whether paid or not.
    refundable: i64,
}

#[test]
fn credit_repays_the_oldest_debt_and_a_refund_cancels_its_own_first() {
    for seed in 0..40 {
        let (mut random, mut unit) = (StdRng::seed_from_u64(seed), UnitOfWork::create_empty());
        let (mut spends, mut available) = (Vec::<ModelSpend>::new(), 0);
        for _ in 0..40 {
            let (amount, index) =
                (random.random_range(1..10), random.random_range(0..=spends.len()));
            match (random.random_range(0..4), spends.get_mut(index).filter(|it| it.refundable > 0))
            {
                (0, _) => {
                    update_wallet(&mut unit, |update| {
                        let grant = update.new_grant(amount);
                        update.issue_grant(grant)
                    });
                    available += amount;
                }
                (1, Some(spend)) => {
                    let amount = amount.min(spend.refundable);
                    update_wallet(&mut unit, |update| {
                        let stored = Spend::find(update.unit, update.customer, spend.id)?;
                        update.refund(stored, Some(amount), None)
                    });
                    let cancelled = amount.min(spend.unpaid);
                    (spend.unpaid, spend.refundable) =
                        (spend.unpaid - cancelled, spend.refundable - amount);
                    available += amount - cancelled;
                }
                _ => {
                    let (entry, _) = update_wallet(&mut unit, |update| {
                        update.spend(Vec::new(), amount, Shortfall::Debt, EntryLinks::default())
                    });
                    spends.push(ModelSpend { id: entry.id, unpaid: amount, refundable: amount });
                }
            }
            for spend in &mut spends {
                let repaid = available.min(spend.unpaid);
                (available, spend.unpaid) = (available - repaid, spend.unpaid - repaid);
            }
            assert_matches_model(&mut unit, &spends, available, seed);
        }
    }
}

fn assert_matches_model(unit: &mut UnitOfWork, spends: &[ModelSpend], available: i64, seed: u64) {
    let (_, wallet) = update_wallet(unit, |_| Ok(()));
    let debt = spends.iter().map(|spend| spend.unpaid).sum();
    assert_eq!((wallet.available, wallet.debt), (available, debt), "seed {seed}");
    for spend in spends {
        let ((unpaid, paid), _) = update_wallet(unit, |update| {
            let Spend { entry, refunded } = Spend::find(update.unit, update.customer, spend.id)?;
            let returned = refunded.refunded - refunded.cancelled;
            let paid = sum_allocations(&entry.list_paying_grants(update.unit, refunded.cancelled)?)
                - returned;
            Ok((update.wallet().compute_unpaid(entry.get_debt_range(refunded.cancelled)), paid))
        });
        assert_eq!((unpaid, paid), (spend.unpaid, spend.refundable - spend.unpaid), "seed {seed}");
    }
}
