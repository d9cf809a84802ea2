//! Set-up stones, as `AB`, `AW` and `AE` add and remove them.

use goren_rules::{Color, Point, Setup, Size};

const SIDE: usize = Size::MAX.get() as usize;

/// A few bytes can name a whole rectangle, so each change must take constant time.
#[derive(Default)]
pub(super) struct Layout {
    /// For each point, when its stone came. Empty until the first does, as most games have none.
    points: Vec<Option<(u64, Point, Color)>>,
    changes: u64,
}

impl Layout {
    pub(super) fn set(&mut self, point: Point, stone: Option<Color>) {
        self.points.resize(SIDE * SIDE, None);
        self.changes += 1;
        let index = usize::from(point.column()) * SIDE + usize::from(point.row());
        self.points[index] = stone.map(|color| (self.changes, point, color));
    }

    /// The stones, in the order that the file gave them.
    pub(super) fn finish(self, turn: Color) -> Setup {
        let mut stones: Vec<_> = self.points.into_iter().flatten().collect();
        stones.sort_unstable();
        let of = |color| stones.iter().filter(|it| it.2 == color).map(|it| it.1).collect();
        Setup::new(of(Color::Black), of(Color::White), turn)
    }
}
