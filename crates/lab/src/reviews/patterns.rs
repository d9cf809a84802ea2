//! How many losing moves a review explains with a pattern.

use goren_api::{JudgementCode, LessonCode, PatternKind, Review, ReviewedMove};
use goren_rules::Color;

/// The best that a move's lessons say of it, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Explanation {
    /// A shape or a chain of fours, right at the move.
    Named,
    /// A chain of threes, with the shape in which that ends.
    ChainOfThrees,
    /// Only "a win by threats", with the shape in which that ends.
    WinByThreats,
    /// Only the first win that the opponent had, some moves later.
    Later,
    None,
}

fn explanation(reviewed: &ReviewedMove) -> Explanation {
    let each = reviewed.lessons.iter().map(|it| match (it.code, it.pattern.kind) {
        // What a better move would have made does not say why this one lost.
        (LessonCode::Better, _) => Explanation::None,
        (LessonCode::Later, _) => Explanation::Later,
        (_, PatternKind::ChainOfThrees) => Explanation::ChainOfThrees,
        (_, PatternKind::WinByThreats) => Explanation::WinByThreats,
        _ => Explanation::Named,
    });
    each.min().unwrap_or(Explanation::None)
}

/// Each review comes with the colour that lost its game.
pub fn print_summary(reviews: &[(&Review, Color)]) {
    let losers_moves = |wanted: &dyn Fn(&Review, &ReviewedMove) -> bool| {
        let of_game = |&(review, loser): &(&Review, Color)| {
            let moves = review.moves.iter().filter(|it| it.color == loser && wanted(review, it));
            Vec::from_iter(moves.map(explanation))
        };
        Vec::from_iter(reviews.iter().flat_map(of_game))
    };
    let is_fatal = |it: &ReviewedMove| {
        let code = it.judgement.as_ref().map(|judgement| judgement.code);
        matches!(code, Some(JudgementCode::LosingMove | JudgementCode::Foul))
    };
    print_shares("moves proven to lose", &losers_moves(&|_, it| is_fatal(it)));
    print_shares("decisive moves", &losers_moves(&|review, it| review.decisive == Some(it.index)));

    let endings = reviews.iter().filter_map(|(it, _)| it.story.as_ref()?.ending.lesson.as_ref());
    println!("the ending has a named pattern in {} of {} games", endings.count(), reviews.len());
    let only_moves = reviews.iter().flat_map(|(it, _)| &it.moves).filter(|it| it.only_move);
    println!("only moves: {}", only_moves.count());
}

fn print_shares(title: &str, moves: &[Explanation]) {
    let share = |worst| {
        let count = moves.iter().filter(|&&it| it <= worst).count();
        format!("{count} ({:.0}%)", 100.0 * count as f64 / moves.len().max(1) as f64)
    };
    println!(
        "of the losers' {} {title}, {} have a shape or a chain of fours; {} with a chain of \
         threes; {} with \"a win by threats\"; {} with a later win",
        moves.len(),
        share(Explanation::Named),
        share(Explanation::ChainOfThrees),
        share(Explanation::WinByThreats),
        share(Explanation::Later),
    );
}
