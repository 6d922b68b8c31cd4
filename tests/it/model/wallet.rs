//! A wallet as the manual describes it: plain lists, and time that passes a second at a time.

use std::cmp::Reverse;

pub type Outcome<T> = Result<T, &'static str>;
/// Places in `Wallet::lots`, and amounts.
pub type Parts = Vec<(usize, i64)>;

#[derive(Clone, Debug, Default)]
pub struct Grant {
    pub left: i64,
    pub priority: i64,
    pub is_paid: bool,
    pub starts: i64,
    pub expires: Option<i64>,
    pub is_voided: bool,
}

#[derive(Clone, Debug)]
pub struct Spend {
    pub paid: Parts,
    pub unpaid: i64,
}

#[derive(Clone, Debug)]
pub struct Hold {
    pub parts: Parts,
    pub expires: i64,
    pub status: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct Wallet {
    pub now: i64,
    pub lots: Vec<Grant>,
    pub spends: Vec<Spend>,
    pub holds: Vec<Hold>,
    pub overdraft: i64,
    pub is_frozen: bool,
}

pub fn sum(parts: &Parts) -> i64 {
    parts.iter().map(|(_, amount)| amount).sum()
}

pub fn require(holds: bool, refusal: &'static str) -> Outcome<()> {
    holds.ok_or(refusal)
}

/// Takes one unit at a time off the end.
fn take_last(parts: &mut Parts, amount: i64) -> Parts {
    let unit = |_| {
        let last = parts.iter_mut().rfind(|(_, amount)| *amount > 0).unwrap();
        last.1 -= 1;
        (last.0, 1)
    };
    (0..amount).map(unit).collect()
}

impl Wallet {
    pub fn available(&self) -> i64 {
        self.lots.iter().filter(|lot| lot.starts <= self.now).map(|lot| lot.left).sum()
    }

    pub fn held(&self) -> i64 {
        self.holds.iter().filter(|hold| hold.status == "open").map(|hold| sum(&hold.parts)).sum()
    }

    pub fn debt(&self) -> i64 {
        self.spends.iter().map(|spend| spend.unpaid).sum()
    }

    pub fn tick(&mut self) {
        // Lots that start together repay debt in the order in which they were granted.
        let starting: Vec<_> = self.lots.iter().map(|lot| lot.starts == self.now + 1).collect();
        self.now += 1;
        for place in (0..self.lots.len()).filter(|place| starting[*place]) {
            self.repay_with(|_| Some(place));
        }
        for place in 0..self.lots.len() {
            if self.has_ended(place) {
                self.lots[place].left = 0;
            }
        }
        for place in 0..self.holds.len() {
            if self.holds[place].expires == self.now {
                let _ = self.release(place, "lapsed");
            }
        }
    }

    pub fn grant(&mut self, lots: impl IntoIterator<Item = Grant>) {
        self.lots.extend(lots);
        self.repay();
    }

    pub fn void(&mut self, lot: usize) -> Outcome<i64> {
        require(!self.has_ended(lot), "grant_closed")?;
        self.lots[lot].is_voided = true;
        Ok(std::mem::take(&mut self.lots[lot].left))
    }

    pub fn spend(&mut self, mut paid: Parts, mut amount: i64, shortfall: &str) -> Outcome<i64> {
        require(!self.is_frozen, "wallet_frozen")?;
        let room = self.available() + (self.overdraft - self.debt()).max(0);
        require(amount <= room || shortfall != "refuse", "insufficient_funds")?;
        if shortfall == "partial" {
            amount = amount.min(room);
        }
        let unpaid = (amount - self.available()).max(0);
        paid.extend(self.draw(amount - unpaid));
        let total = sum(&paid) + unpaid;
        self.spends.push(Spend { paid, unpaid });
        Ok(total)
    }

    /// Returns the amount, and how much of it lapsed.
    pub fn refund(&mut self, spend: usize, amount: Option<i64>) -> Outcome<(i64, i64)> {
        let spend = &mut self.spends[spend];
        let refundable = sum(&spend.paid) + spend.unpaid;
        let amount = amount.unwrap_or(refundable);
        require((1..=refundable).contains(&amount), "refund_exceeds_spend")?;
        let cancelled = amount.min(spend.unpaid);
        spend.unpaid -= cancelled;
        let returned = take_last(&mut spend.paid, amount - cancelled);
        Ok((amount, self.restore_allocations(returned)))
    }

    pub fn hold(&mut self, amount: i64, lifetime: i64) -> Outcome<()> {
        let parts = self.draw_available(amount)?;
        self.holds.push(Hold { parts, expires: self.now + lifetime, status: "open" });
        Ok(())
    }

    pub fn extend(&mut self, hold: usize, lifetime: i64) -> Outcome<()> {
        let hold = &mut self.holds[hold];
        require(hold.status == "open", "hold_closed")?;
        hold.expires = hold.expires.max(self.now + lifetime);
        Ok(())
    }

    pub fn capture(&mut self, hold: usize, amount: i64, shortfall: &str) -> Outcome<i64> {
        let Hold { mut parts, status, .. } = self.holds[hold].clone();
        require(status == "open" || (status, shortfall) == ("lapsed", "debt"), "hold_closed")?;
        parts.retain(|_| status == "open");
        let held = sum(&parts);
        let freed = take_last(&mut parts, (held - amount).max(0));
        let spent = self.spend(parts, (amount - held).max(0), shortfall)?;
        self.holds[hold].status = "captured";
        self.restore_allocations(freed);
        Ok(spent)
    }

    /// Returns how much lapsed.
    pub fn release(&mut self, hold: usize, status: &'static str) -> Outcome<i64> {
        require(self.holds[hold].status == "open", "hold_closed")?;
        self.holds[hold].status = status;
        Ok(self.restore_allocations(self.holds[hold].parts.clone()))
    }

    /// The lots that the recipient of a transfer gets.
    pub fn send(&mut self, amount: i64) -> Outcome<Vec<Grant>> {
        let units = self.draw_available(amount)?;
        let lot = |same: &[(usize, i64)]| Grant {
            left: same.len() as i64,
            ..self.lots[same[0].0].clone()
        };
        Ok(units.chunk_by(|one, next| one.0 == next.0).map(lot).collect())
    }

    fn has_ended(&self, lot: usize) -> bool {
        self.lots[lot].is_voided || self.lots[lot].expires.is_some_and(|at| at <= self.now)
    }

    fn next_to_consume(&self) -> Option<usize> {
        let live =
            self.lots.iter().enumerate().filter(|(_, it)| it.left > 0 && it.starts <= self.now);
        let first = live.max_by_key(|(age, lot)| {
            Reverse((lot.priority, lot.expires.unwrap_or(i64::MAX), lot.is_paid, *age))
        });
        first.map(|(place, _)| place)
    }

    fn draw_available(&mut self, amount: i64) -> Outcome<Parts> {
        require(!self.is_frozen, "wallet_frozen")?;
        require(amount <= self.available(), "insufficient_funds")?;
        Ok(self.draw(amount))
    }

    fn draw(&mut self, amount: i64) -> Parts {
        let unit = |_| {
            let lot = self.next_to_consume().unwrap();
            self.lots[lot].left -= 1;
            (lot, 1)
        };
        (0..amount).map(unit).collect()
    }

    fn restore_allocations(&mut self, parts: Parts) -> i64 {
        let (lapsed, live): (Parts, Parts) =
            parts.iter().partition(|(lot, _)| self.has_ended(*lot));
        live.iter().for_each(|(lot, amount)| self.lots[*lot].left += amount);
        self.repay();
        sum(&lapsed)
    }

    fn repay(&mut self) {
        self.repay_with(Self::next_to_consume);
    }

    fn repay_with(&mut self, payer: impl Fn(&Self) -> Option<usize>) {
        while let Some(lot) = payer(self).filter(|lot| self.lots[*lot].left > 0)
            && let Some(oldest) = self.spends.iter_mut().find(|spend| spend.unpaid > 0)
        {
            self.lots[lot].left -= 1;
            oldest.unpaid -= 1;
            oldest.paid.push((lot, 1));
        }
    }
}
