//! A valid history, mutated in each way that the checker must detect.

use spendonce::cli::prove::{EffectCounter, RaceResult};
use uuid::Uuid;

use super::*;
use crate::fault_injection::history::{CompletedRace, Recovered, Replay};

fn line(wallet: usize, id: u128, amount: i64, balance_after: i64) -> Line {
    Line { effect: Effect { wallet, id: Uuid::from_u128(id), amount }, balance_after }
}

fn build_valid_history() -> History {
    let lines = vec![line(0, 1, 100, 100), line(1, 2, 50, 50), line(0, 3, -30, 70)];
    let race_run = |race: &spendonce::cli::prove::Race| {
        let error_counts = race.error_code.map(|code| (code.into(), 7)).into_iter().collect();
        let counter = EffectCounter::of("/v1/cap".into(), "/uses");
        let result =
            RaceResult { sent: 12, allowed: 5, stored: 5, expected: 5, error_counts, counter };
        CompletedRace { race: race.name, result, stored_at_end: 5 }
    };
    History {
        retried_errors: REQUIRED_ERRORS.map(|name| (name.into(), 1)).into(),
        expected_effects: lines.iter().map(|line| line.effect).collect(),
        replays: vec![Replay { path: "/v1/spend".into(), answers: [7, 7] }],
        races: RACES.iter().map(race_run).collect(),
        faults: Fault::ALL.map(|fault| Recovered { fault, resumed_after: RESUME_WITHIN }).into(),
        ledger: lines.clone(),
        feed: lines,
        events_read: 3,
        events_stored: 3,
        webhooks_due: 3,
        webhooks_heard: 2,
        webhooks_queued: 1,
        ..History::default()
    }
}

#[test]
fn a_sound_history_passes() {
    assert_eq!(
        (violations(&build_valid_history()), list_coverage_gaps(&build_valid_history())),
        (vec![], vec![])
    );
}

type HistoryMutation = (&'static str, fn(&mut History));

#[track_caller]
fn assert_detected(judge: fn(&History) -> Vec<String>, doctorings: &[HistoryMutation]) {
    for (place, (expected, doctor)) in doctorings.iter().enumerate() {
        let mut history = build_valid_history();
        doctor(&mut history);
        let said = judge(&history);
        assert!(said.iter().any(|it| it.starts_with(expected)), "{place}, {expected}: {said:?}");
    }
}

#[test]
fn lost_doubled_and_unrequested_effects_are_violations() {
    assert_detected(
        violations,
        &[
            ("ledger: acknowledged and lost", |it| _ = it.ledger.pop()),
            ("ledger: acknowledged and lost", |it| it.ledger[2] = line(0, 3, -20, 80)),
            ("ledger: acknowledged and lost", |it| it.ledger[2] = line(1, 3, -30, 20)),
            ("ledger: acknowledged and lost", |it| {
                it.expected_effects.push(it.expected_effects[2])
            }),
            ("ledger: never acknowledged", |it| it.ledger.push(line(0, 4, -30, 40))),
            ("ledger: never acknowledged", |it| it.ledger.push(line(0, 3, -30, 40))),
            ("ledger: never acknowledged", |it| _ = it.expected_effects.pop()),
            ("ledger: 80 does not follow", |it| it.ledger[2].balance_after = 80),
            ("ledger: overspent", |it| {
                it.ledger.push(line(1, 4, -60, -10));
                it.expected_effects.push(it.ledger[3].effect);
            }),
        ],
    );
}

#[test]
fn a_feed_with_a_gap_a_repeat_or_a_swap_is_a_violation() {
    assert_detected(
        violations,
        &[
            ("feed: acknowledged and lost", |it| _ = it.feed.remove(1)),
            ("feed: never acknowledged", |it| it.feed.push(it.feed[2])),
            ("feed: 70 does not follow", |it| it.feed.swap(0, 2)),
            ("feed: its reader got 3 events of 4", |it| it.events_stored = 4),
            ("webhooks", |it| it.webhooks_queued = 0),
            ("webhooks", |it| it.webhooks_heard = 4),
        ],
    );
}

#[test]
fn a_cap_that_is_passed_missed_or_forgotten_is_a_violation() {
    assert_detected(
        violations,
        &[
            ("cap", |it| it.races[0].result.allowed = 6),
            ("cap", |it| it.races[0].result.allowed = 4),
            ("cap", |it| it.races[0].result.stored = 6),
            ("cap", |it| it.races[0].stored_at_end = 4),
        ],
    );
}

#[test]
fn a_changed_replay_a_slow_recovery_and_an_error_are_violations() {
    assert_detected(
        violations,
        &[
            ("replay", |it| it.replays[0].answers[1] = 8),
            ("recovery", |it| it.faults[3].resumed_after += Duration::from_millis(1)),
            ("error", |it| _ = it.retried_errors.insert("internal".into(), 1)),
            ("verify", |it| it.unverified = Some("BROKEN".into())),
        ],
    );
}

#[test]
fn what_never_occurred_makes_a_run_inconclusive() {
    assert_detected(
        list_coverage_gaps,
        &[
            ("the fault FailOver", |it| _ = it.faults.pop()),
            ("the race double-spend", |it| _ = it.races.remove(0)),
            ("the race double-spend", |it| it.races[0].result.error_counts.clear()),
            ("a retry after outcome_unknown", |it| _ = it.retried_errors.remove("outcome_unknown")),
            ("a replay", |it| it.replays.clear()),
            ("a webhook", |it| it.webhooks_heard = 0),
        ],
    );
}
