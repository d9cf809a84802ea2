//! A position without its history, and the id that it gives a puzzle.

use goren_api::PuzzleKind;
use goren_rules::{Board, Color, Game, Position, Setup, Symmetry};

/// The stones of `board`, with the settings and the turn of `game`.
pub fn with_board(game: &Game, board: &Board) -> Game {
    let position = Position::new(Some(setup(board, game.turn(), Symmetry::Identity)), Vec::new());
    Game::from_position(game.settings(), &position).expect("the stones of a game fit its board")
}

fn setup(board: &Board, turn: Color, symmetry: Symmetry) -> Setup {
    let stones = |color| {
        let own = board.stones().filter(|stone| stone.1 == color);
        let mut points = Vec::from_iter(own.map(|(at, _)| symmetry.apply(at, board.size())));
        points.sort_unstable();
        points
    };
    Setup::new(stones(Color::Black), stones(Color::White), turn)
}

/// The same for all eight orientations. Browsers keep their progress under it, so it is FNV-1a,
/// which no release will change.
pub fn id(game: &Game, kind: PuzzleKind) -> String {
    let images = Symmetry::ALL.map(|it| setup(game.board(), game.turn(), it).to_string());
    let suffix = match kind {
        PuzzleKind::Win => "",
        PuzzleKind::Defend => " defend",
        PuzzleKind::Foul => " foul",
    };
    let least = images.into_iter().min().expect("there are eight");
    let text = format!("{} {least}{suffix}", game.rules().rule());
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:010x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix) >> 24)
}

#[cfg(test)]
mod tests {
    use goren_rules::Settings;

    use super::*;

    #[test]
    fn an_id_ignores_the_orientation_but_no_stone_and_not_the_kind() {
        let id = |position, kind| id(&Game::parse(Settings::default(), position).unwrap(), kind);
        let first = id("f8g8h8i9i10/e8g9h9g10h10/b", PuzzleKind::Win);
        assert_eq!(id("j8i8h8g9g10/k8i9h9i10h10/b", PuzzleKind::Win), first);
        assert_ne!(id("f8g8h8i9i10/e8g9h9g10h10a1/b", PuzzleKind::Win), first);
        assert_ne!(id("f8g8h8i9i10/e8g9h9g10h10/b", PuzzleKind::Defend), first);
    }
}
