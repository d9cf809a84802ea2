//! The arithmetic. It reads no clock, so counting the same results again gives the same ratings.

use goren_client::Rating;
use goren_rules::Seat;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::store::{Millis, Rated, RatingRow, ResultRow};

const MILLION: f64 = 1e6;
/// Glicko-2's own unit, in rating points.
const SCALE: f64 = 173.7178;
const MOST_DEVIATION: f64 = 350.0;
const PROVISIONAL_FROM: f64 = 110.0;
/// The rating period in milliseconds, for time without games. A deviation of 60 then reaches 110
/// in a year.
const PERIOD: f64 = 86_400_000.0 / 0.21436;

pub(crate) const NEWCOMER: RatingRow = RatingRow {
    rating: 1_500_000_000,
    deviation: 350_000_000,
    volatility: 60_000,
    games: 0,
    rated_at: 0,
    settled_until: 0,
};

/// Each game is a rating period of its own.
pub(crate) fn rate(result: &ResultRow, ratings: [Option<RatingRow>; 2]) -> [Rated; 2] {
    let [first, second] = ratings.map(|row| aged(row.unwrap_or(NEWCOMER), result.ended_at));
    [(Seat::First, first, second), (Seat::Second, second, first)].map(|(seat, before, opponent)| {
        let outcome = match result.winning_seat {
            Some(winner) if winner == seat => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        Rated { before, after: after_period(before, &[(opponent, outcome)], result.ended_at) }
    })
}

pub(crate) fn shown(row: RatingRow, now: Millis) -> Rating {
    let RatingRow { rating, deviation, games, .. } = aged(row, now);
    Rating {
        rating: whole(rating),
        deviation: whole(deviation),
        games,
        provisional: now >= row.settled_until,
    }
}

/// The nearest whole number to so many millionths.
pub(crate) fn whole(millionths: i64) -> i32 {
    (millionths as f64 / MILLION).round() as i32
}

pub(super) fn is_provisional(deviation: i64) -> bool {
    deviation >= millionths(PROVISIONAL_FROM)
}

fn after_period(row: RatingRow, games: &[(RatingRow, Outcomes)], at: Millis) -> RatingRow {
    let results =
        Vec::from_iter(games.iter().map(|&(opponent, outcome)| (exact(opponent), outcome)));
    let new = glicko2_rating_period(&exact(row), &results, &Glicko2Config::new());
    let rated_at = row.rated_at.max(at);
    let periods = (PROVISIONAL_FROM.powi(2) - new.deviation.powi(2)) / growth(&new);
    RatingRow {
        rating: millionths(new.rating),
        deviation: millionths(new.deviation.min(MOST_DEVIATION)),
        volatility: millionths(new.volatility),
        games: row.games + games.len() as u32,
        rated_at,
        settled_until: if periods > 0.0 { rated_at + (periods * PERIOD) as Millis } else { 0 },
    }
}

/// The crate's own decay takes only whole periods.
fn aged(row: RatingRow, now: Millis) -> RatingRow {
    let (old, periods) = (exact(row), now.saturating_sub(row.rated_at) as f64 / PERIOD);
    let deviation = (old.deviation.powi(2) + periods * growth(&old)).sqrt();
    RatingRow { deviation: millionths(deviation.min(MOST_DEVIATION)), ..row }
}

/// What a period without games adds to the square of the deviation.
fn growth(rating: &Glicko2Rating) -> f64 {
    (rating.volatility * SCALE).powi(2)
}

fn exact(row: RatingRow) -> Glicko2Rating {
    let [rating, deviation, volatility] =
        [row.rating, row.deviation, row.volatility].map(|it| it as f64 / MILLION);
    Glicko2Rating { rating, deviation, volatility }
}

fn millionths(number: f64) -> i64 {
    (number * MILLION).round() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(rating: f64, deviation: f64) -> RatingRow {
        RatingRow { rating: millionths(rating), deviation: millionths(deviation), ..NEWCOMER }
    }

    #[test]
    fn glickmans_worked_example_comes_out_right() {
        let games = [
            (row(1400.0, 30.0), Outcomes::WIN),
            (row(1550.0, 100.0), Outcomes::LOSS),
            (row(1700.0, 300.0), Outcomes::LOSS),
        ];
        let Glicko2Rating { rating, deviation, volatility } =
            exact(after_period(row(1500.0, 200.0), &games, 0));
        assert_eq!(
            format!("{rating:.4} {deviation:.4} {volatility}"),
            "1464.0507 151.5165 0.059996"
        );
    }

    #[test]
    fn a_settled_rating_is_provisional_again_after_a_year_without_games() {
        const DAY: Millis = 86_400_000;
        let settled = after_period(row(1800.0, 60.0), &[(row(1800.0, 60.0), Outcomes::DRAW)], DAY);
        let after = |days| {
            let Rating { rating, deviation, provisional, .. } = shown(settled, days * DAY);
            (rating, deviation, provisional)
        };
        assert_eq!(after(0), (1800, 60, false));
        assert_eq!(after(355), (1800, 109, false));
        assert_eq!(after(375), (1800, 111, true));
        assert_eq!(after(20_000), (1800, 350, true));
    }
}
