//! The table that a run prints, in Markdown, and the chart of its ratios.

use std::fmt::{Display, Write};

use crate::load::Measured;

const HEADINGS: &str = "| Workload | A second | Baseline | Ratio | p50 ms | p99 ms | Peak MB |";
const RULE: &str = "|---|--:|--:|--:|--:|--:|--:|";

pub struct Report {
    /// Each workload that has a baseline, with its rounds from the worst to the best.
    workloads: Vec<(String, Vec<Round>)>,
    /// Whether the rows that follow are of the build that `--against` names.
    pub is_reference: bool,
    /// Each workload's rates by round: this build's, and the reference build's.
    rates: Vec<(String, [Vec<f64>; 2])>,
}

struct Round {
    ratio: f64,
    row: String,
}

/// Of two in the middle, the worse.
fn median(rounds: &[Round]) -> &Round {
    &rounds[(rounds.len() - 1) / 2]
}

fn get_entry<'a, T: Default>(entries: &'a mut Vec<(String, T)>, name: &str) -> &'a mut T {
    match entries.iter().position(|(known, _)| known == name) {
        Some(index) => &mut entries[index].1,
        None => &mut entries.push_mut((name.into(), T::default())).1,
    }
}

impl Report {
    pub fn start() -> Self {
        println!("{HEADINGS}\n{RULE}");
        Self { workloads: Vec::new(), is_reference: false, rates: Vec::new() }
    }

    pub fn row(&mut self, name: &str, run: &Measured, baseline: Option<f64>, peak: Option<f64>) {
        let cell = |figure: Option<f64>| figure.map_or_default(|it| format!("{it:.0}"));
        let ratio = baseline.map(|baseline| run.rate() / baseline);
        let build = if self.is_reference { " (reference)" } else { "" };
        let row = format!(
            "| {name}{build} | {:.0} | {} | {} | {:.1} | {:.1} | {} |",
            run.rate(),
            cell(baseline),
            ratio.map_or_default(|ratio| format!("{ratio:.2}x")),
            run.millis(0.5),
            run.millis(0.99),
            cell(peak)
        );
        println!("{row}");
        get_entry(&mut self.rates, name)[usize::from(self.is_reference)].push(run.rate());
        let Some(ratio) = ratio.filter(|_| !self.is_reference) else { return };
        let rounds = get_entry(&mut self.workloads, name);
        rounds.insert(rounds.partition_point(|round| round.ratio < ratio), Round { ratio, row });
    }

    pub fn print_medians(&self) {
        println!("\n{HEADINGS} All rounds |\n{RULE}--:|");
        for (_, rounds) in &self.workloads {
            let (worst, best) = (rounds[0].ratio, rounds[rounds.len() - 1].ratio);
            println!("{} {worst:.2} to {best:.2} |", median(rounds).row);
        }
    }

    /// Prints each workload's rate as a multiple of the reference build's in the same round.
    pub fn print_comparison(&self) {
        if self.rates.iter().any(|(_, [_, reference])| !reference.is_empty()) {
            println!("\n| Workload | Against the reference | All rounds |\n|---|--:|--:|");
        }
        for (name, [rates, reference]) in &self.rates {
            let mut ratios: Vec<_> =
                rates.iter().zip(reference).map(|(it, other)| it / other).collect();
            ratios.sort_by(f64::total_cmp);
            if let (Some(worst), Some(best)) = (ratios.first(), ratios.last()) {
                let median = ratios[(ratios.len() - 1) / 2];
                println!("| {name} | {median:.2}x | {worst:.2} to {best:.2} |");
            }
        }
    }

    /// A figure that does not fit the columns.
    pub fn note(&self, text: impl Display) {
        println!("| {text} |");
    }

    /// A bar for each median ratio, with a line where the baseline stands.
    pub fn chart(&self) -> String {
        const LEFT: f64 = 300.0;
        let ratios: Vec<_> = self.workloads.iter().map(|it| (&it.0, median(&it.1).ratio)).collect();
        let unit = 400.0 / ratios.iter().map(|(_, ratio)| *ratio).fold(1.0, f64::max);
        let (height, line) = (26 * ratios.len() + 40, LEFT + unit);
        let mut bars = String::new();
        for ((name, ratio), y) in ratios.iter().zip((30..).step_by(26)) {
            let (width, text) = (ratio * unit, y + 14);
            let label = LEFT + width.max(unit) + 6.0;
            let _ = writeln!(
                bars,
                r##"<text x="292" y="{text}" text-anchor="end">{name}</text>
<rect x="{LEFT}" y="{y}" width="{width:.0}" height="18" fill="#2f7d6b"/>
<text x="{label:.0}" y="{text}">{ratio:.1}x</text>"##
            );
        }
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="760" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
{bars}<path d="M{line:.0} 22V{height}" stroke="#b4432e" stroke-dasharray="3"/>
<text x="{line:.0}" y="16" text-anchor="middle" fill="#b4432e">baseline</text>
</svg>
"##
        )
    }
}
