//! Percentiles.

use std::fmt;
use std::time::Duration;

/// Stands for something that never happened, which is worse than any delay.
pub const NEVER: Duration = Duration::MAX;

pub struct Percentiles(Vec<Duration>);

impl FromIterator<Duration> for Percentiles {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort_unstable();
        Self(times)
    }
}

impl fmt::Display for Percentiles {
    /// Each percentile is the least time that at least so many do not exceed.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at =
            |percent: usize| match self.0.get((self.0.len() * percent).div_ceil(100).max(1) - 1) {
                None => "-".to_owned(),
                Some(&NEVER) => "never".to_owned(),
                Some(time) => format!("{:.2} ms", time.as_secs_f64() * 1000.0),
            };
        write!(f, "p50 {}, p99 {}, max {}", at(50), at(99), at(100))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_never_happened_counts_as_the_slowest() {
        let percentiles = |never: u64| {
            let times = (1..=100 - never).rev().map(Duration::from_millis);
            times.chain((0..never).map(|_| NEVER)).collect::<Percentiles>().to_string()
        };
        assert_eq!(percentiles(0), "p50 50.00 ms, p99 99.00 ms, max 100.00 ms");
        assert_eq!(percentiles(2), "p50 50.00 ms, p99 never, max never");
    }
}
