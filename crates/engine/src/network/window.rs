//! The network's input: nine cells of a line, numbered so that a window and its mirror image are
//! one. Cells are 0 (empty), 1 (the viewer's stone), 2 (the opponent's) or 3 (past the edge).

use crate::grid::{Shape, ShapeTable, Window};

/// Four cells outward from the middle, walls last: 81 + 27 + 9 + 3 + 1.
const SIDES: usize = 121;
const PAIRS: usize = SIDES * (SIDES + 1) / 2;

/// The number of windows.
pub const WINDOWS: usize = 3 * PAIRS;

/// By eight bits, the rank of the four cells behind the middle and of the four in front.
static RANKS: [[u8; 256]; 2] = {
    let mut ranks = [[0; 256]; 2];
    let (mut outward, mut next) = (0, 0);
    while outward < 256 {
        let walls = outward & outward >> 1 & 0x55;
        if walls << 2 & 0xff & !walls == 0 {
            let inward =
                (outward & 3) << 6 | (outward & 12) << 2 | outward >> 2 & 12 | outward >> 6;
            ranks[0][inward] = next;
            ranks[1][outward] = next;
            next += 1;
        }
        outward += 1;
    }
    assert!(next as usize == SIDES);
    ranks
};

/// The number of the window that Black sees.
#[inline(always)]
pub(crate) fn number(window: Window) -> usize {
    window_number(window.0 >> 2)
}

/// The number of the window in the low eighteen bits, two a cell. The middle is on the board.
#[inline(always)]
pub fn window_number(cells: u32) -> usize {
    let back = usize::from(RANKS[0][cells as usize & 255]);
    let front = usize::from(RANKS[1][cells as usize >> 10 & 255]);
    let (low, high) = (back.min(front), back.max(front));
    (cells as usize >> 8 & 3) * PAIRS + high * (high + 1) / 2 + low
}

/// The cells of every window, in the order of their numbers.
pub fn all_windows() -> Vec<[u8; 9]> {
    let mut sides = [[0; 4]; SIDES];
    for outward in (1..256).filter(|&outward| RANKS[1][outward] > 0) {
        sides[usize::from(RANKS[1][outward])] = [0, 2, 4, 6].map(|at| (outward >> at & 3) as u8);
    }
    let mut windows = Vec::with_capacity(WINDOWS);
    for middle in 0..3 {
        for (high, &[a, b, c, d]) in sides.iter().enumerate() {
            windows.extend(
                sides[..=high].iter().map(|&[e, f, g, h]| [d, c, b, a, middle, e, f, g, h]),
            );
        }
    }
    windows
}

/// The number of a window as the other colour sees it.
pub(crate) fn number_for_opponent(cells: [u8; 9]) -> usize {
    window_number(cells.iter().fold(0, |bits, &cell| bits << 2 | [0, 2, 1, 3][usize::from(cell)]))
}

/// For every window, what a stone in the middle makes for the viewer and for the opponent, each
/// as a number below 16.
pub fn window_shapes() -> Vec<[u8; 2]> {
    let table = ShapeTable::new(true);
    let shape = |cells: &[u8; 9], own: u8| -> Shape {
        let side = |places: [usize; 4]| {
            let open = places.into_iter().take_while(|&at| cells[at] == 0 || cells[at] == own);
            let marker = 1 << open.clone().count();
            open.enumerate().fold(marker, |side, (n, at)| side | u8::from(cells[at] == own) << n)
        };
        table.get(side([3, 2, 1, 0]), side([5, 6, 7, 8]))
    };
    all_windows().iter().map(|cells| [1, 2].map(|own| shape(cells, own) as u8)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_window_and_its_mirror_image_share_a_number_of_their_own() {
        let pack = |bits: u32, &cell: &u8| bits << 2 | u32::from(cell);
        let windows = all_windows();
        assert_eq!(windows.len(), WINDOWS);
        for (number, cells) in windows.iter().enumerate() {
            assert_eq!(window_number(cells.iter().fold(0, pack)), number);
            assert_eq!(window_number(cells.iter().rev().fold(0, pack)), number);
        }
    }
}
