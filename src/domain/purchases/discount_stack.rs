//! Sharing discounts among a purchase's lines.

use std::cmp::Reverse;
use std::collections::VecDeque;

/// The lines of a purchase, as one discount after another is applied.
pub struct DiscountStack {
    /// What each line still costs.
    pub remaining: Vec<i64>,
    /// For each fixed discount so far, its share of each line, or `None` if it does not cover it.
    fixed_shares: Vec<Vec<Option<i64>>>,
}

/// Moves part of the fixed discount with this index from one line to another.
#[derive(Clone, Copy)]
struct Move {
    discount: usize,
    from: usize,
    to: usize,
}

impl DiscountStack {
    pub fn new(prices: Vec<i64>) -> Self {
        Self { remaining: prices, fixed_shares: Vec::new() }
    }

    /// What the lines for which `coverage` is true still cost.
    pub fn sum_remaining(&self, coverage: &[bool]) -> i64 {
        self.list_weights(coverage).iter().sum()
    }

    /// Shares `amount` among the covered lines, in proportion to what they still cost.
    pub fn apply_discount(&mut self, coverage: &[bool], amount: i64, is_fixed: bool) {
        let shares = apportion(amount, &self.list_weights(coverage));
        self.remaining.iter_mut().zip(&shares).for_each(|(cost, share)| *cost -= share);
        if is_fixed {
            let shares = coverage.iter().zip(shares).map(|(covers, share)| covers.then_some(share));
            self.fixed_shares.push(shares.collect());
        }
    }

    /// Moves earlier fixed discounts to other lines that they cover, until the covered lines cost
    /// `amount` or no more can move. These are the augmenting paths of a maximum flow, so the
    /// fixed discounts together take off as much as they can.
    pub fn reallocate_for(&mut self, coverage: &[bool], amount: i64) {
        while let shortfall @ 1.. = amount - self.sum_remaining(coverage)
            && let Some(path) = self.find_path(coverage)
        {
            let shares = path.iter().filter_map(|it| self.fixed_shares[it.discount][it.from]);
            let moved = shares.fold(shortfall.min(self.remaining[path[0].to]), i64::min);
            for Move { discount, from, to } in path {
                for (line, change) in [(from, -moved), (to, moved)] {
                    let share = &mut self.fixed_shares[discount][line];
                    *share = share.map(|share| share + change);
                    self.remaining[line] -= change;
                }
            }
        }
    }

    /// The shortest chain of moves from a covered line to another that still costs something,
    /// last move first.
    fn find_path(&self, coverage: &[bool]) -> Option<Vec<Move>> {
        let mut queue: VecDeque<_> = (0..coverage.len()).filter(|line| coverage[*line]).collect();
        let mut arrivals: Vec<Option<Move>> = vec![None; coverage.len()];
        let mut unvisited: Vec<_> = self.fixed_shares.iter().enumerate().collect();
        while let Some(from) = queue.pop_front() {
            for (discount, shares) in unvisited.extract_if(.., |(_, it)| it[from] > Some(0)) {
                for to in (0..shares.len()).filter(|to| shares[*to].is_some() && !coverage[*to]) {
                    if arrivals[to].is_none() {
                        arrivals[to] = Some(Move { discount, from, to });
                        queue.push_back(to);
                    }
                    if self.remaining[to] > 0 {
                        let path = std::iter::successors(arrivals[to], |it| arrivals[it.from]);
                        return Some(path.collect());
                    }
                }
            }
        }
        None
    }

    fn list_weights(&self, coverage: &[bool]) -> Vec<i64> {
        self.remaining
            .iter()
            .zip(coverage)
            .map(|(cost, covers)| cost * i64::from(*covers))
            .collect()
    }
}

/// Shares `amount` out in proportion to `weights`, which add up to no less. Each share is rounded
/// down, and the units left over go to the largest remainders, the earlier one first.
fn apportion(amount: i64, weights: &[i64]) -> Vec<i64> {
    let whole = i128::from(weights.iter().sum::<i64>());
    let scale_weight = |index: usize| i128::from(amount) * i128::from(weights[index]);
    let mut indices: Vec<usize> = (0..weights.len()).collect();
    let mut shares: Vec<i64> =
        indices.iter().map(|it| (scale_weight(*it) / whole) as i64).collect();
    indices.sort_by_key(|index| Reverse(scale_weight(*index) % whole));
    let left_over = amount - shares.iter().sum::<i64>();
    indices.iter().take(left_over as usize).for_each(|index| shares[*index] += 1);
    shares
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// The most that fixed discounts can take off: some use up all of their lines, and the others
    /// count in full. This is the minimum cut.
    fn compute_max_discount(prices: &[i64], discounts: &[(Vec<bool>, i64)]) -> i64 {
        let compute_cut = |subset: usize| {
            let (saturating, others): (Vec<_>, Vec<_>) =
                (0..discounts.len()).partition(|index| subset >> index & 1 == 1);
            let lines = (0..prices.len())
                .filter(|line| saturating.iter().any(|it| discounts[*it].0[*line]));
            lines.map(|line| prices[line]).chain(others.iter().map(|it| discounts[*it].1)).sum()
        };
        (0..1 << discounts.len()).map(compute_cut).min().unwrap_or(0)
    }

    #[test]
    fn fixed_discounts_take_off_the_maximum() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let prices: Vec<i64> = (0..5).map(|_| random.random_range(0..100)).collect();
            let (mut stack, mut discounts) = (DiscountStack::new(prices.clone()), Vec::new());
            for _ in 0..5 {
                let coverage: Vec<bool> = prices.iter().map(|_| random.random_bool(0.4)).collect();
                let amount = random.random_range(1..100);
                stack.reallocate_for(&coverage, amount);
                if let total @ 1.. = stack.sum_remaining(&coverage) {
                    stack.apply_discount(&coverage, amount.min(total), true);
                }
                discounts.push((coverage, amount));

                let actual = prices.iter().sum::<i64>() - stack.remaining.iter().sum::<i64>();
                assert_eq!(actual, compute_max_discount(&prices, &discounts), "{discounts:?}");
                for (line, price) in prices.iter().enumerate() {
                    let shares = stack.fixed_shares.iter().filter_map(|shares| shares[line]);
                    assert!(shares.clone().all(|share| share >= 0) && stack.remaining[line] >= 0);
                    assert_eq!(shares.sum::<i64>() + stack.remaining[line], *price);
                }
            }
        }
    }
}
