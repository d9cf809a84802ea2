//! The difference in strength that a set of pairs shows.

/// A pair's result for each number of half-points, as a share of the two games.
pub(super) const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
///
/// The two games of a pair share an opening and so are not independent. Counting pairs keeps a
/// lopsided opening from passing as noise.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pairs(pub [usize; 5]);

/// A difference in logistic Elo. Any figure is infinite where the score reaches 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The first player's lead.
    pub difference: f64,
    /// Its 95% interval, by the normal approximation; `None` while all pairs have ended alike.
    pub interval: Option<(f64, f64)>,
}

impl Pairs {
    /// How many pairs there are.
    pub fn count(self) -> usize {
        self.0.iter().sum()
    }

    /// The first player's lead; `None` until a pair is over.
    pub fn elo(self) -> Option<Elo> {
        let count = Some(self.count() as f64).filter(|&count| count > 0.0)?;
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            let terms =
                self.0.iter().zip(PAIR_SCORES).map(|(&pairs, score)| pairs as f64 * value(score));
            terms.sum::<f64>() / count
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let margin = Z_95 * (variance / count).sqrt();
        let interval = (margin > 0.0).then(|| (elo_of(mean - margin), elo_of(mean + margin)));
        Some(Elo { difference: elo_of(mean), interval })
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

/// The expected score of a player who leads by `elo`.
pub(super) fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(pairs: [usize; 5]) -> (f64, Option<(f64, f64)>) {
        let Elo { difference, interval } = Pairs(pairs).elo().unwrap();
        let round = |elo: f64| (elo * 10.0).round() / 10.0;
        (round(difference), interval.map(|(low, high)| (round(low), round(high))))
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(rounded([0, 0, 0, 9, 0]), (190.8, None));
        assert_eq!(rounded([0, 9, 0, 0, 0]), (-190.8, None));
    }

    #[test]
    fn four_hundred_even_games_without_draws_give_34_either_way() {
        // The score's standard error is √(¼ / 400) = 0.025, and 0.549 is 34.2 Elo.
        assert_eq!(rounded([50, 0, 100, 0, 50]), (0.0, Some((-34.2, 34.2))));
    }

    #[test]
    fn openings_that_decide_both_games_narrow_the_interval() {
        // The same 200 wins and 200 losses, but with a standard error of √(0.025 / 200).
        assert_eq!(rounded([10, 0, 180, 0, 10]), (0.0, Some((-15.2, 15.2))));
    }

    #[test]
    fn a_clean_sweep_or_no_game_gives_no_false_precision() {
        assert_eq!(Pairs::default().elo(), None);
        assert_eq!(rounded([0, 0, 0, 0, 5]), (f64::INFINITY, None));
        assert_eq!(rounded([0, 0, 1, 0, 4]).1.unwrap().1, f64::INFINITY);
    }
}
