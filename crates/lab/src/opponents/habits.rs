//! How often each opponent blocks, and whether it prefers attack or defence. The referee judges.

use anyhow::Result;
use goren_engine::{EvenStarts, Limits, Opponent, Searcher, Stopwatch};
use goren_rules::{Color, Game, Point, Settings};

use super::matches::play_out;
use super::title;

/// White is to move in each, and has no threat of its own to make.
const THREATS: [(&str, &str); 5] = [
    ("Solid three", "g8 g10 h8 i7 i8"),
    ("Diagonal", "g7 f9 h8 i8 i9"),
    ("Split", "g8 g10 h8 i7 j8"),
    ("Far", "g8 g10 h8 i7 i8 k13 l13"),
    ("Four", "g8 f8 h8 i7 i8 h11 j8"),
];

/// Seeds for each threat, and positions for the style.
const TRIALS: usize = 400;

/// The opponent whose games supply the positions in which styles are compared.
const POSITIONS_FROM: u8 = 8;

pub fn print(opponents: &[Opponent], settings: Settings, searcher: &mut Searcher) -> Result<()> {
    let names = THREATS.map(|(name, _)| name).join(" | ");
    println!("\n| Opponent | {names} | Style | Makes a threat | Prevents one |");
    println!("{}|", "|---".repeat(THREATS.len() + 4));
    let positions = positions_with_a_choice(settings, searcher)?;
    for &opponent in opponents {
        let mut choose = |game: &Game, seed: usize| {
            let (limits, control) = (&Limits::default(), &mut Stopwatch::start());
            searcher.choose(game, opponent, seed as u64, limits, control)?.point()
        };
        print!("| {} |", title(opponent));
        for (_, position) in THREATS {
            let game = Game::parse(settings, position)?;
            let moves = (0..TRIALS).filter_map(|seed| choose(&game, seed));
            let blocks =
                moves.filter(|&it| !has_threat_after(&game, Color::White, it, Color::Black));
            print!(" {} |", per_cent(blocks.count()));
        }
        let moves: Vec<_> = (positions.iter().enumerate())
            .filter_map(|(seed, game)| Some((game, choose(game, seed)?)))
            .collect();
        let makes = moves.iter().filter(|(game, point)| is_threat(game, game.turn(), *point));
        let prevents = moves.iter().filter(|(game, point)| is_threat(game, !game.turn(), *point));
        let [makes, prevents] = [makes.count(), prevents.count()].map(per_cent);
        println!(" {} | {makes} | {prevents} |", opponent.style());
    }
    Ok(())
}

fn per_cent(count: usize) -> String {
    format!("{:.0}%", 100.0 * count as f64 / TRIALS as f64)
}

/// Positions with no three or four on the board, in which both sides could make one.
fn positions_with_a_choice(settings: Settings, searcher: &mut Searcher) -> Result<Vec<Game>> {
    let (starts, player) = (EvenStarts::new(settings)?, Opponent::new(POSITIONS_FROM)?.into());
    let has_choice = |game: &Game| {
        let can_threaten =
            |color| game.board().vacant_points().any(|it| is_threat(game, color, it));
        game.outcome().is_none()
            && game.rules().threats(game.board()).is_empty()
            && [Color::Black, Color::White].into_iter().all(can_threaten)
    };
    // One position from each game, so that the trials are independent.
    let position = |seed| {
        let game = play_out(starts.deal(seed), |_| player, seed, searcher);
        let first = 6 + seed as usize % 16;
        (first..game.actions().len()).map(|length| game.rewound(length)).find(has_choice)
    };
    Ok((0..).filter_map(position).take(TRIALS).collect())
}

/// Whether a stone of `color` on `point` would give it a three or a four.
fn is_threat(game: &Game, color: Color, point: Point) -> bool {
    has_threat_after(game, color, point, color)
}

/// Whether `owner` has a three or a four once `color` has a stone on `point`.
fn has_threat_after(game: &Game, color: Color, point: Point, owner: Color) -> bool {
    let mut board = game.board().clone();
    board.set(point, Some(color));
    game.rules().threats(&board).iter().any(|threat| threat.color == owner)
}
