//! Judges a history. It does no I/O and shares no code with the service's rules.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Duration;

use spendonce::cli::prove::RACES;

use super::faults::Fault;
use super::history::{Effect, History, Line, NO_RESPONSE};

const RESUME_WITHIN: Duration = Duration::from_secs(5);
/// A run that met none of one of these has not shown that retrying after it is safe.
const REQUIRED_ERRORS: [&str; 3] = ["outcome_unknown", "deadline_exceeded", NO_RESPONSE];
const ALLOWED_ERRORS: [&str; 3] = ["overloaded", "database_unavailable", "request_in_progress"];

/// Every way in which the history breaks a promise.
pub fn violations(history: &History) -> Vec<String> {
    let mut violations = Vec::new();
    for (book, lines) in [("ledger", &history.ledger), ("feed", &history.feed)] {
        let found = unmatched(&history.expected_effects, lines).chain(broken_chains(lines));
        violations.extend(found.map(|violation| format!("{book}: {violation}")));
    }
    let (read, stored) = (history.events_read, history.events_stored);
    if read != stored {
        violations.push(format!("feed: its reader got {read} events of {stored}"));
    }
    let History { webhooks_due: due, webhooks_heard: received, webhooks_queued: queued, .. } =
        *history;
    if !(received..=received + queued).contains(&due) {
        violations.push(format!("webhooks: {received} received and {queued} queued, of {due}"));
    }
    for replay in history.replays.iter().filter(|it| it.answers[0] != it.answers[1]) {
        violations.push(format!("replay: one key got two answers from {}", replay.path));
    }
    for race_run in &history.races {
        let (race, result, kept) = (race_run.race, &race_run.result, race_run.stored_at_end);
        if !result.is_correct() || kept != result.expected {
            violations.push(format!("cap: {race} ended with {kept} after {result:?}"));
        }
    }
    for healed in history.faults.iter().filter(|it| it.resumed_after > RESUME_WITHIN) {
        let (fault, after) = (healed.fault, healed.resumed_after);
        violations
            .push(format!("recovery: service resumed {after:.1?} after {fault:?} was healed"));
    }
    let is_known = |name: &str| REQUIRED_ERRORS.contains(&name) || ALLOWED_ERRORS.contains(&name);
    for (name, count) in history.retried_errors.iter().filter(|(name, _)| !is_known(name)) {
        violations.push(format!("error: {count} attempts were answered {name}"));
    }
    violations.extend(history.unverified.iter().map(|said| format!("verify: {said}")));
    violations
}

/// What never occurred. With any of these, a history without a violation is inconclusive.
pub fn list_coverage_gaps(history: &History) -> Vec<String> {
    let mut gaps = Vec::new();
    for fault in Fault::ALL {
        if !history.faults.iter().any(|healed| healed.fault == fault) {
            gaps.push(format!("the fault {fault:?}"));
        }
    }
    for race in RACES {
        let mut races = history.races.iter().filter(|race_run| race_run.race == race.name);
        if !races.any(|race_run| {
            race.error_code.is_none_or(|it| race_run.result.error_counts.contains_key(it))
        }) {
            gaps.push(format!(
                "the race {}, with {}",
                race.name,
                race.error_code.unwrap_or("repeats")
            ));
        }
    }
    let unmet = REQUIRED_ERRORS.iter().filter(|name| !history.retried_errors.contains_key(**name));
    gaps.extend(unmet.map(|name| format!("a retry after {name}")));
    gaps.extend(history.replays.is_empty().then(|| "a replay".into()));
    gaps.extend((history.webhooks_heard == 0).then(|| "a webhook".into()));
    gaps
}

/// Pairs each promise with one line. A line left over is a refused request that took effect, or
/// an acknowledged one that took effect twice.
fn unmatched(expected_effects: &[Effect], lines: &[Line]) -> impl Iterator<Item = String> {
    let promises = expected_effects.iter().map(|effect| (*effect, 1));
    let mut all: Vec<(Effect, i8)> =
        promises.chain(lines.iter().map(|it| (it.effect, -1))).collect();
    all.sort_unstable();
    let judge = |same: &[(Effect, i8)]| match (same[0].0, same.iter().map(|it| it.1 as i64).sum()) {
        (_, 0) if same.len() == 2 => None,
        (effect, 1..) => Some(format!("acknowledged and lost: {effect:?}")),
        (effect, _) => Some(format!("never acknowledged, or there twice: {effect:?}")),
    };
    all.chunk_by(|one, next| one.0 == next.0).filter_map(judge).collect::<Vec<_>>().into_iter()
}

/// Each wallet's balance must follow from the line before, and never be negative.
fn broken_chains(lines: &[Line]) -> impl Iterator<Item = String> {
    let mut balances = HashMap::new();
    lines.iter().filter_map(move |&Line { effect, balance_after }| {
        let before = balances.insert(effect.wallet, balance_after).unwrap_or(0);
        if balance_after < 0 {
            return Some(format!("overspent to {balance_after}: {effect:?}"));
        }
        let follows = before + effect.amount == balance_after;
        (!follows).then(|| format!("{balance_after} does not follow from {before}: {effect:?}"))
    })
}
