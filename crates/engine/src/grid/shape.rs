//! What a stone would make on one line, derived from the definition of a five.

/// `X` is an own stone, the one played among them; `O` is a block and `.` is empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Shape {
    /// Less than a two.
    None,
    /// `XXXXXX` where it does not win.
    Overline,
    /// `OXX...`: a move away from a closed three.
    ClosedTwo,
    /// `..XX..`: a move away from an open three.
    OpenTwo,
    /// `OXXX..`: a move away from a four.
    ClosedThree,
    /// `.XXX..`: a move away from a straight four.
    OpenThree,
    /// `OXXXX.`: one winning cell.
    Four,
    /// `X.XXX.X`: two fours.
    DoubleFour,
    /// `.XXXX.`: one four with two winning cells.
    StraightFour,
    /// A winning row.
    Five,
}

impl Shape {
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::Overline,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::Four,
        Self::DoubleFour,
        Self::StraightFour,
        Self::Five,
    ];

    /// The shape that a move to `self` implies one stone earlier.
    fn precursor(self) -> Self {
        match self {
            Self::StraightFour => Self::OpenThree,
            Self::Four | Self::DoubleFour => Self::ClosedThree,
            Self::OpenThree => Self::OpenTwo,
            Self::ClosedThree => Self::ClosedTwo,
            _ => Self::None,
        }
    }
}

/// One side of a cell as one colour sees it: a bit for each own stone, nearest lowest, and then a
/// bit that marks the first block. Five cells at most, so the value is below 64.
pub(crate) type Side = u8;

/// The shape for every pair of sides.
pub(crate) struct ShapeTable([[Shape; 64]; 64]);

impl ShapeTable {
    pub fn new(overline_wins: bool) -> Self {
        let mut table = Self([[Shape::None; 64]; 64]);
        // A further stone raises one side's value, so this order meets it first.
        for back in (1..64).rev() {
            for front in (1..64).rev() {
                table.0[usize::from(back)][usize::from(front)] =
                    table.derive(back, front, overline_wins);
            }
        }
        table
    }

    pub fn get(&self, back: Side, front: Side) -> Shape {
        self.0[usize::from(back)][usize::from(front)]
    }

    fn derive(&self, back: Side, front: Side, overline_wins: bool) -> Shape {
        let run = 1 + run_length(back) + run_length(front);
        if run >= 5 {
            return if run == 5 || overline_wins { Shape::Five } else { Shape::Overline };
        }
        let next = with_another_stone(back)
            .map(|back| self.get(back, front))
            .chain(with_another_stone(front).map(|front| self.get(back, front)));
        match next.clone().filter(|&shape| shape == Shape::Five).count() {
            0 => next.map(Shape::precursor).max().unwrap_or(Shape::None),
            1 => Shape::Four,
            _ if run == 4 => Shape::StraightFour,
            _ => Shape::DoubleFour,
        }
    }
}

fn run_length(side: Side) -> u32 {
    side.trailing_ones().min(side.ilog2())
}

fn with_another_stone(side: Side) -> impl Iterator<Item = Side> + Clone {
    (0..side.ilog2()).map(move |place| side | 1 << place).filter(move |&grown| grown != side)
}
