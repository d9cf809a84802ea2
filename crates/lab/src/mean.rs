//! The mean of scores between 0 and 1, with its 95% interval.

use std::fmt;

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.96;

#[derive(Debug, Clone, Copy)]
pub struct Mean {
    pub value: f64,
    /// Half the width of the interval, by the normal approximation.
    pub margin: f64,
}

impl Mean {
    /// The scores must be independent, so the two games from one opening count as one score.
    pub fn of(scores: impl IntoIterator<Item = f64>) -> Self {
        let scores = Vec::from_iter(scores);
        let count = scores.len() as f64;
        let value = scores.iter().sum::<f64>() / count;
        let variance = scores.iter().map(|score| (score - value).powi(2)).sum::<f64>() / count;
        Self { value, margin: Z_95 * (variance / count).sqrt() }
    }

    /// The lead in Elo that this score shows, and half the width of its interval.
    pub fn as_elo(self) -> (f64, f64) {
        let Self { value, margin } = self;
        let slope = 400.0 / std::f64::consts::LN_10 / (value * (1.0 - value));
        (400.0 * (value / (1.0 - value)).log10(), slope * margin)
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, low, high] = [0.0, -self.margin, self.margin]
            .map(|offset| 100.0 * (self.value + offset).clamp(0.0, 1.0));
        write!(f, "{value:.0}% ({low:.0} to {high:.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_even_games_give_ten_points_either_way() {
        let scores = (0..100).map(|game| f64::from(game % 2));
        assert_eq!(Mean::of(scores).to_string(), "50% (40 to 60)");
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // 74% and 76% are 181.7 and 200.2 Elo.
        let (lead, margin) = Mean { value: 0.75, margin: 0.01 }.as_elo();
        assert_eq!((lead.round(), margin.round()), (191.0, 9.0));
    }
}
