//! Takes away the stones that play no part.

use std::cmp::Reverse;

use goren_rules::{Color, Game, Point};

use super::setup::with_board;

/// Removes stones, the furthest from `centres` first, for as long as `is_intact` holds and more
/// than `stones` are left. They go in pairs, so the position could still have come from a game.
pub fn thin(
    game: &Game,
    centres: &[Point],
    stones: usize,
    mut is_intact: impl FnMut(&Game) -> bool,
) -> Game {
    let mut untried = [Color::Black, Color::White].map(|color| {
        let own = game.board().stones().filter(|stone| stone.1 == color).map(|stone| stone.0);
        let mut own = Vec::from_iter(own);
        own.sort_by_key(|stone| Reverse(centres.iter().map(|it| it.distance(*stone)).min()));
        own.into_iter()
    });
    let mut kept = with_board(game, game.board());
    while kept.board().stone_count() > stones {
        let thinner = untried.iter_mut().try_fold(kept.clone(), |game, own| {
            own.map(|stone| without(&game, stone)).find(&mut is_intact)
        });
        match thinner {
            Some(thinner) => kept = thinner,
            None => break,
        }
    }
    kept
}

/// One stone less of an overline may leave a five, and then `is_intact` sees a finished game.
fn without(game: &Game, stone: Point) -> Game {
    let mut board = game.board().clone();
    board.set(stone, None);
    with_board(game, &board)
}

#[cfg(test)]
mod tests {
    use goren_rules::Settings;

    use super::*;
    use crate::puzzles::prover::has_four;

    #[test]
    fn far_stones_go_in_pairs_and_needed_ones_stay() {
        let game = Game::parse(Settings::default(), "e8f8g8h8a1h9/d8o1o15h7g7f7/b").unwrap();
        let thinned = |stones| {
            let centres = ["i8".parse().unwrap()];
            thin(&game, &centres, stones, |it| has_four(it, Color::Black)).board().clone()
        };
        let board = |position| Game::parse(Settings::default(), position).unwrap().board().clone();
        assert_eq!(thinned(10), board("e8f8g8h8h9/d8o15h7g7f7/b"));
        assert_eq!(thinned(0), board("e8f8g8h8/d8h7g7f7/b"));
    }
}
