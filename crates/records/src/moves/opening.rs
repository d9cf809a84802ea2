//! The opening protocol of a move list, which names none.

use goren_rules::{Action, Game, Opening, Settings, Size};

/// The protocols that leave choices in a list. Where two take the same actions, the earlier is the
/// more played, or Swap2 beside the Swap that it extends.
const CANDIDATES: [Opening; 6] = [
    Opening::Swap2,
    Opening::Swap1,
    Opening::Taraguchi10,
    Opening::Rif,
    Opening::Soosorv8,
    Opening::Yamaguchi,
];

/// Taraguchi-10 has the most.
const MOST_ACTIONS: usize = 10;

/// The protocol under which the most actions are legal, if any of them is a choice.
pub(crate) fn implied_opening(actions: &[Action], size: Size) -> Opening {
    let start = &actions[..actions.len().min(MOST_ACTIONS)];
    let Some(first_choice) = start.iter().position(|it| !it.is_move() && !it.is_ending()) else {
        return Opening::Free;
    };
    let legal_actions = |opening| {
        let game = Game::new(Settings::default().with_size(size).with_opening(opening));
        game.map_or(0, |mut game| {
            start.iter().take_while(|&action| game.play(action.clone()).is_ok()).count()
        })
    };
    let best = CANDIDATES.into_iter().rev().max_by_key(|&opening| legal_actions(opening));
    best.filter(|&opening| legal_actions(opening) > first_choice).unwrap_or_default()
}
