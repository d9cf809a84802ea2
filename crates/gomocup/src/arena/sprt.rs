//! The sequential probability ratio test, over pairs.
//!
//! A hypothesis fixes only the mean score, so each is given the most likely distribution of the
//! five results that has its mean: the generalised test.

use super::Pairs;
use super::elo::{PAIR_SCORES, score_of};

/// Stands in for a count of zero, so that every mean has a distribution that explains the pairs.
const UNSEEN: f64 = 1e-3;
const MAX_ELO: f64 = 1000.0;

/// Bounds or error rates that make no test.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SprtError(&'static str);

/// What a test may accept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hypothesis {
    /// The first player leads by the lower bound, rather than the upper.
    H0,
    /// It leads by the upper bound, rather than the lower.
    H1,
}

/// A test between two leads in logistic Elo.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sprt {
    elo: [f64; 2],
    alpha: f64,
    beta: f64,
}

impl Sprt {
    /// `alpha` is the chance of accepting `elo1` when `elo0` is true, and `beta` the reverse.
    ///
    /// # Errors
    /// Unless -1000 ≤ `elo0` < `elo1` ≤ 1000, and both chances are between 0 and ½.
    pub fn new(elo0: f64, elo1: f64, alpha: f64, beta: f64) -> Result<Self, SprtError> {
        if !(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) {
            return Err(SprtError("the bounds must rise, and lie within 1000 Elo of 0"));
        }
        if ![alpha, beta].iter().all(|&rate| 0.0 < rate && rate < 0.5) {
            return Err(SprtError("alpha and beta must be between 0 and 0.5"));
        }
        Ok(Self { elo: [elo0, elo1], alpha, beta })
    }

    /// The leads that H0 and H1 claim.
    pub fn elo(self) -> [f64; 2] {
        self.elo
    }

    /// The log-likelihood ratios at which H0 and H1 are accepted.
    pub fn bounds(self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The logarithm of how much more likely the pairs are under H1 than under H0.
    pub fn llr(self, pairs: Pairs) -> f64 {
        let counts = pairs.0.map(|count| (count as f64).max(UNSEEN));
        let [h0, h1] = self.elo.map(|elo| log_likelihood(counts, score_of(elo)));
        h1 - h0
    }

    /// The hypothesis that the pairs are enough to accept, if they are.
    pub fn accepted(self, pairs: Pairs) -> Option<Hypothesis> {
        let ([lower, upper], llr) = (self.bounds(), self.llr(pairs));
        (llr <= lower).then_some(Hypothesis::H0).or((llr >= upper).then_some(Hypothesis::H1))
    }
}

/// Up to a term that does not depend on `mean`.
///
/// By Lagrange's method the best distribution divides each observed share by
/// `1 + tilt × (score − mean)`, for the one tilt that gives it that mean. Its mean falls as the
/// tilt rises, so bisection finds it.
fn log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let sum = |term: &dyn Fn(f64) -> f64| {
        counts.iter().zip(PAIR_SCORES).map(|(count, score)| count * term(score - mean)).sum::<f64>()
    };
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..50 {
        let tilt = low.midpoint(high);
        let is_too_high = sum(&|excess| excess / (1.0 + tilt * excess)) > 0.0;
        *if is_too_high { &mut low } else { &mut high } = tilt;
    }
    -sum(&|excess| (low.midpoint(high) * excess).ln_1p())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sprt(elo0: f64, elo1: f64) -> Sprt {
        Sprt::new(elo0, elo1, 0.05, 0.05).unwrap()
    }

    #[track_caller]
    fn assert_near(value: f64, expected: f64, tolerance: f64) {
        assert!((value - expected).abs() < tolerance, "{value} is not {expected}");
    }

    #[test]
    fn the_bounds_are_walds() {
        assert_near(sprt(0.0, 5.0).bounds()[0], -2.944, 0.001);
        let [lower, upper] = Sprt::new(0.0, 5.0, 0.05, 0.1).unwrap().bounds();
        assert_near(lower, -2.251, 0.001);
        assert_near(upper, 2.890, 0.001);
    }

    #[test]
    fn with_two_results_it_is_walds_test_of_a_coin() {
        // 120 ln(0.64006 / 0.5) + 80 ln(0.35994 / 0.5)
        assert_near(sprt(0.0, 100.0).llr(Pairs([80, 0, 0, 0, 120])), 3.341, 0.005);
    }

    #[test]
    fn with_many_pairs_it_meets_the_normal_approximation() {
        // Mean 0.5075, variance 0.07494, and scores of 0.5 and 0.507195 under the hypotheses:
        // 10,000 × 0.007195 × (2 × 0.5075 − 1.007195) / (2 × 0.07494).
        assert_near(sprt(0.0, 5.0).llr(Pairs([950, 1950, 4000, 2050, 1050])), 3.747, 0.01);
    }

    #[test]
    fn a_few_pairs_decide_nothing_however_they_end() {
        for result in 0..5 {
            let mut pairs = Pairs::default();
            pairs.0[result] = 10;
            assert_eq!(sprt(0.0, 15.0).accepted(pairs), None, "{pairs:?}");
        }
    }

    #[test]
    fn simulated_tests_err_about_as_often_as_promised() {
        let (test, mut rng) = (sprt(0.0, 120.0), fastrand::Rng::with_seed(1));
        for (elo, truth) in [(0.0, Hypothesis::H0), (120.0, Hypothesis::H1)] {
            let mut is_wrong = || {
                let mut pairs = Pairs::default();
                loop {
                    let wins = (0..2).filter(|_| rng.f64() < score_of(elo)).count();
                    pairs.0[2 * wins] += 1;
                    if let Some(accepted) = test.accepted(pairs) {
                        break accepted != truth;
                    }
                }
            };
            let errors = (0..400).filter(|_| is_wrong()).count();
            assert!((5..=30).contains(&errors), "{errors} errors in 400 tests at {elo} Elo");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for (elo0, elo1, alpha) in [(5.0, 0.0, 0.05), (f64::NAN, 5.0, 0.05), (0.0, 5.0, 0.0)] {
            assert!(Sprt::new(elo0, elo1, alpha, 0.05).is_err());
        }
    }
}
