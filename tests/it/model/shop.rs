//! A shop as the manual describes it. Nothing keeps a count: whatever is used or reserved is
//! found by going through all the orders.

use std::cmp::Reverse;

use super::wallet::{Grant, Outcome, Wallet, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Percent,
    Fixed,
    Credit,
}

#[derive(Clone)]
pub struct Coupon {
    pub kind: Kind,
    /// Basis points, or an amount.
    pub size: i64,
    pub max_uses: i64,
    pub max_each: i64,
    pub min_total: Option<i64>,
    pub item: Option<usize>,
    pub first_only: bool,
    pub stackable: bool,
    pub expires: i64,
}

#[derive(Clone)]
pub struct Code {
    pub coupon: usize,
    pub max_uses: i64,
}

#[derive(Clone)]
pub struct Card {
    /// Issued and topped up, less what was claimed.
    pub loaded: i64,
    pub expires: i64,
    pub is_voided: bool,
}

#[derive(Clone)]
pub struct Item {
    pub price: i64,
    pub supplied: i64,
}

#[derive(Clone, Default)]
pub struct Line {
    pub item: usize,
    pub quantity: i64,
    pub net: i64,
    pub returned: i64,
    pub restocked: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tender {
    Card(usize),
    Wallet,
    External,
}

/// A purchase or, with no lines, a redemption.
#[derive(Clone, Default)]
pub struct Order {
    pub who: usize,
    pub status: &'static str,
    pub until: i64,
    pub codes: Vec<usize>,
    pub lines: Vec<Line>,
    /// One for each unit that is paid and not refunded, in the order of paying.
    pub paid: Vec<Tender>,
    pub hold: usize,
    pub spend: usize,
    pub lot: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Shop {
    pub wallets: [Wallet; 3],
    pub coupons: Vec<Coupon>,
    pub codes: Vec<Code>,
    pub cards: Vec<Card>,
    pub items: Vec<Item>,
    pub orders: Vec<Order>,
}

pub const RESERVED: &[&str] = &["reserved"];
pub const CONFIRMED: &[&str] = &["confirmed"];
const COUNTING: &[&str] = &["reserved", "confirmed"];

pub fn units(paid: &[Tender], tender: Tender) -> i64 {
    paid.iter().filter(|it| **it == tender).count() as i64
}

impl Coupon {
    pub fn discount(&self, total: i64) -> i64 {
        match self.kind {
            Kind::Percent => ((total * self.size) as f64 / 10_000.0).round() as i64,
            Kind::Fixed => self.size.min(total),
            Kind::Credit => 0,
        }
    }
}

impl Shop {
    pub fn now(&self) -> i64 {
        self.wallets[0].now
    }

    pub fn tick(&mut self) {
        self.wallets.iter_mut().for_each(Wallet::tick);
        let now = self.now();
        let lapsed = self.orders.iter_mut().filter(|it| it.status == "reserved" && it.until == now);
        lapsed.for_each(|order| order.status = "lapsed");
    }

    fn sum(&self, statuses: &[&str], part: impl Fn(&Order) -> i64) -> i64 {
        self.orders.iter().filter(|order| statuses.contains(&order.status)).map(part).sum()
    }

    fn has_coupon(&self, order: &Order, coupon: usize) -> bool {
        order.codes.iter().any(|code| self.codes[*code].coupon == coupon)
    }

    pub fn uses(&self, statuses: &[&str], coupon: usize) -> i64 {
        self.sum(statuses, |order| self.has_coupon(order, coupon).into())
    }

    pub fn taken(&self, statuses: &[&str], item: usize) -> i64 {
        let kept = |line: &Line| if line.item == item { line.quantity - line.restocked } else { 0 };
        self.sum(statuses, |order| order.lines.iter().map(kept).sum())
    }

    pub fn in_stock(&self, item: usize) -> i64 {
        self.items[item].supplied - self.taken(&["confirmed", "refunded"], item)
    }

    pub fn on_card(&self, card: usize) -> i64 {
        self.cards[card].loaded - self.sum(COUNTING, |order| units(&order.paid, Tender::Card(card)))
    }

    pub fn is_open(&self, card: usize) -> bool {
        !self.cards[card].is_voided && self.now() < self.cards[card].expires
    }

    pub fn claim(&mut self, who: usize, card: usize, amount: i64) -> Outcome<()> {
        require(self.is_open(card), "gift_card_closed")?;
        require(amount <= self.on_card(card), "gift_card_exhausted")?;
        self.cards[card].loaded -= amount;
        self.grant(who, amount, Some(self.cards[card].expires));
        Ok(())
    }

    pub fn grant(&mut self, who: usize, left: i64, expires: Option<i64>) {
        self.wallets[who].grant([Grant { left, expires, ..Grant::default() }]);
    }

    fn offer(&self, code: usize, total: i64) -> Outcome<&Coupon> {
        let coupon = &self.coupons[self.codes[code].coupon];
        require(self.now() < coupon.expires, "coupon_expired")?;
        require(coupon.min_total <= Some(total), "coupon_not_applicable")?;
        Ok(coupon)
    }

    /// Returns the discount.
    pub fn redeem(&mut self, order: Order, total: i64, seconds: i64) -> Outcome<i64> {
        let coupon = self.offer(order.codes[0], total)?;
        require(coupon.item.is_none() && !coupon.first_only, "coupon_not_applicable")?;
        let discount = coupon.discount(total);
        self.orders.push(order);
        self.take(self.orders.len() - 1, seconds).map(|()| discount)
    }

    pub fn buy(
        &mut self,
        mut order: Order,
        cards: &[usize],
        rest: Tender,
        seconds: i64,
    ) -> Outcome<()> {
        order.lines.iter_mut().for_each(|it| it.net = it.quantity * self.items[it.item].price);
        let total = order.lines.iter().map(|line| line.net).sum();
        let mut stack: Vec<&Coupon> = Vec::new();
        for code in &order.codes {
            let coupon = self.offer(*code, total)?;
            let fits = coupon.kind != Kind::Credit
                && (coupon.stackable || order.codes.len() == 1)
                && !stack.iter().any(|other| std::ptr::eq(*other, coupon))
                && order.lines.iter().any(|line| coupon.item.is_none_or(|it| it == line.item));
            require(fits, "coupon_not_applicable")?;
            stack.push(coupon);
        }
        stack.sort_by_key(|coupon| (coupon.kind, Reverse(coupon.size)));
        // Only the item 0 has coupons of its own. This is what fixed coupons for the whole order
        // have taken off it.
        let mut movable = 0;
        let item_line = order.lines.iter().position(|line| line.item == 0);
        for coupon in stack {
            if let (Kind::Fixed, Some(_), Some(own)) = (coupon.kind, coupon.item, item_line) {
                while movable > 0
                    && order.lines[own].net < coupon.size
                    && let Some(other) =
                        order.lines.iter_mut().find(|it| it.item != 0 && it.net > 0)
                {
                    (other.net, movable) = (other.net - 1, movable - 1);
                    order.lines[own].net += 1;
                }
            }
            let covered = |line: &&mut Line| coupon.item.is_none_or(|item| item == line.item);
            let lines: Vec<_> = order.lines.iter_mut().filter(covered).collect();
            let base: i64 = lines.iter().map(|line| line.net).sum();
            require(base > 0, "coupon_not_applicable")?;
            // Each unit goes to the line that is furthest below its exact share.
            let discount = coupon.discount(base);
            let mut owed: Vec<_> = lines.into_iter().map(|it| (it.net * discount, it)).collect();
            for _ in 0..discount {
                let (share, line) = owed.iter_mut().min_by_key(|(share, _)| -*share).unwrap();
                (*share, line.net) = (*share - base, line.net - 1);
                movable +=
                    i64::from((coupon.kind, coupon.item, line.item) == (Kind::Fixed, None, 0));
            }
        }
        for card in cards {
            require(self.is_open(*card), "gift_card_closed")?;
            order.paid.extend(vec![Tender::Card(*card); self.on_card(*card) as usize]);
        }
        order.paid.resize(order.lines.iter().map(|line| line.net as usize).sum(), rest);
        self.orders.push(order);
        self.take(self.orders.len() - 1, seconds)
    }

    /// Confirms an order that holds nothing, or reserves it for some seconds.
    fn take(&mut self, place: usize, seconds: i64) -> Outcome<()> {
        let Order { who, ref lines, ref codes, ref paid, .. } = self.orders[place];
        for Line { item, quantity, .. } in lines {
            require(
                *quantity <= self.in_stock(*item) - self.taken(RESERVED, *item),
                "out_of_stock",
            )?;
        }
        for code in codes {
            let Code { coupon, max_uses } = self.codes[*code];
            let terms = &self.coupons[coupon];
            let bought = self.sum(COUNTING, |it| (it.who == who && !it.lines.is_empty()).into());
            require(!terms.first_only || bought == 0, "coupon_not_applicable")?;
            let own =
                self.sum(COUNTING, |it| (it.who == who && self.has_coupon(it, coupon)).into());
            require(own < terms.max_each, "coupon_already_redeemed")?;
            require(self.uses(COUNTING, coupon) < terms.max_uses, "coupon_exhausted")?;
            require(
                self.sum(COUNTING, |it| it.codes.contains(code).into()) < max_uses,
                "coupon_exhausted",
            )?;
        }
        for same in paid.chunk_by(PartialEq::eq) {
            if let Tender::Card(card) = same[0] {
                require(self.is_open(card), "gift_card_closed")?;
                require(same.len() as i64 <= self.on_card(card), "gift_card_exhausted")?;
            }
        }
        let (credit, wallet) = (units(paid, Tender::Wallet), &mut self.wallets[who]);
        if seconds == 0 {
            (credit > 0).then(|| wallet.spend(Vec::new(), credit, "refuse")).transpose()?;
            self.mark_confirmed(place);
        } else {
            let order = &mut self.orders[place];
            (order.status, order.until, order.hold) =
                ("reserved", wallet.now + seconds, wallet.holds.len());
            (credit > 0).then(|| wallet.hold(credit, seconds)).transpose()?;
        }
        Ok(())
    }

    fn mark_confirmed(&mut self, place: usize) {
        let order = &mut self.orders[place];
        let (who, wallet) = (order.who, &self.wallets[order.who]);
        (order.status, order.spend) = ("confirmed", wallet.spends.len().saturating_sub(1));
        let coupon = order.codes.first().map(|code| &self.coupons[self.codes[*code].coupon]);
        if let Some(&Coupon { kind: Kind::Credit, size, .. }) = coupon {
            order.lot = Some(wallet.lots.len());
            self.grant(who, size, None);
        }
    }

    /// `step` is `confirm`, `release` or `extend`.
    pub fn advance(&mut self, place: usize, step: &str, seconds: i64) -> Outcome<()> {
        let order = &mut self.orders[place];
        let (wallet, credit) = (&mut self.wallets[order.who], units(&order.paid, Tender::Wallet));
        let hold = (credit > 0 && order.status == "reserved").then_some(order.hold);
        match (order.status, step) {
            ("lapsed", "confirm") => return self.take(place, 0),
            ("reserved", "confirm") => {
                let is_void =
                    |it: &Tender| matches!(it, Tender::Card(n) if self.cards[*n].is_voided);
                require(!order.paid.iter().any(is_void), "gift_card_closed")?;
                hold.map(|hold| wallet.capture(hold, credit, "refuse")).transpose()?;
                self.mark_confirmed(place);
            }
            ("reserved" | "lapsed", "release") => {
                hold.map(|hold| wallet.release(hold, "released")).transpose()?;
                order.status = "released";
            }
            ("reserved", "extend") => {
                hold.map(|hold| wallet.extend(hold, seconds)).transpose()?;
                order.until = order.until.max(wallet.now + seconds);
            }
            _ => return Err("reservation_closed"),
        }
        Ok(())
    }

    pub fn reverse(&mut self, place: usize) -> Outcome<()> {
        let order = &mut self.orders[place];
        require(order.status == "confirmed", "not_confirmed")?;
        order.status = "reversed";
        let Some(lot) = order.lot else { return Ok(()) };
        let granted = self.coupons[self.codes[order.codes[0]].coupon].size;
        require(self.wallets[order.who].void(lot) == Ok(granted), "benefit_used")
    }

    /// Returns some of one line, and gives the units that went back to their tenders.
    pub fn refund(
        &mut self,
        place: usize,
        line: usize,
        count: i64,
        restock: bool,
    ) -> Outcome<Vec<Tender>> {
        let order = &mut self.orders[place];
        require(order.status != "refunded", "refund_exceeds_purchase")?;
        require(order.status == "confirmed", "not_confirmed")?;
        let line = &mut order.lines[line];
        require(line.returned + count <= line.quantity, "refund_exceeds_purchase")?;
        let cost = |returned: i64| (line.net * returned / line.quantity) as usize;
        let amount = cost(line.returned + count) - cost(line.returned);
        line.returned += count;
        line.restocked += if restock { count } else { 0 };
        if order.lines.iter().all(|line| line.returned == line.quantity) {
            order.status = "refunded";
        }
        let back = order.paid.split_off(order.paid.len() - amount);
        let (credit, wallet) = (units(&back, Tender::Wallet), &mut self.wallets[order.who]);
        (credit > 0).then(|| wallet.refund(order.spend, Some(credit))).transpose()?;
        Ok(back)
    }
}
