//! What a stone would make on its four lines together, and the count of such cells.

use goren_rules::{FoulKind, Fouls};

use super::shape::Shape;

/// In rising order of force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Threat {
    None,
    /// An overline or double-four that is forbidden. Double-threes need the whole board.
    Foul,
    ClosedTwo,
    /// An open two or a closed three.
    Build,
    /// Two of those.
    DoubleBuild,
    Three,
    /// With an open two or closed three on another line.
    SupportedThree,
    DoubleThree,
    Four,
    /// With a closed three on another line, so that another four can follow.
    SupportedFour,
    FourThree,
    /// A straight four or two fours.
    WinInTwo,
    Five,
}

impl Threat {
    /// By discriminant, padded so that any four bits index it.
    const BY_CODE: [Self; 16] = [
        Self::None,
        Self::Foul,
        Self::ClosedTwo,
        Self::Build,
        Self::DoubleBuild,
        Self::Three,
        Self::SupportedThree,
        Self::DoubleThree,
        Self::Four,
        Self::SupportedFour,
        Self::FourThree,
        Self::WinInTwo,
        Self::Five,
        Self::None,
        Self::None,
        Self::None,
    ];

    /// Takes the low four bits.
    pub const fn from_code(code: u8) -> Self {
        Self::BY_CODE[code as usize & 15]
    }

    /// The threat of a player who is subject to `fouls`.
    pub fn of(shapes: [Shape; 4], fouls: Fouls) -> Self {
        let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
        let straight = count(Shape::StraightFour);
        let fours = count(Shape::Four) + straight + 2 * count(Shape::DoubleFour);
        let builds = count(Shape::OpenTwo) + count(Shape::ClosedThree);
        if count(Shape::Five) > 0 {
            return Self::Five;
        }
        if (count(Shape::Overline) > 0 && fouls.contains(FoulKind::Overline))
            || (fours > 1 && fouls.contains(FoulKind::DoubleFour))
        {
            return Self::Foul;
        }
        match (fours + straight, count(Shape::OpenThree), builds) {
            (2.., _, _) => Self::WinInTwo,
            (1, 1.., _) => Self::FourThree,
            (1, 0, _) if count(Shape::ClosedThree) > 0 => Self::SupportedFour,
            (1, 0, _) => Self::Four,
            (0, 2.., _) => Self::DoubleThree,
            (0, 1, 1..) => Self::SupportedThree,
            (0, 1, 0) => Self::Three,
            (0, 0, 2..) => Self::DoubleBuild,
            (0, 0, 1) => Self::Build,
            (0, 0, 0) if count(Shape::ClosedTwo) > 0 => Self::ClosedTwo,
            (0, 0, 0) => Self::None,
        }
    }
}

/// How many cells offer one colour each threat from a double three up: ten bits apiece, the
/// strongest highest, so that one comparison asks for "this or better".
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally(u64);

impl Tally {
    const WEAKEST: Threat = Threat::DoubleThree;
    const FIELD: u32 = 10;

    /// The tally of a single cell.
    pub const fn of(threat: Threat) -> Self {
        if (threat as u8) < Self::WEAKEST as u8 { Self(0) } else { Self(1 << Self::shift(threat)) }
    }

    pub fn replace(&mut self, old: Self, new: Self) {
        self.0 = self.0.wrapping_add(new.0).wrapping_sub(old.0);
    }

    pub fn count(self, threat: Threat) -> u32 {
        (self.0 >> Self::shift(threat)) as u32 % (1 << Self::FIELD)
    }

    pub fn has_at_least(self, threat: Threat) -> bool {
        self.0 >> Self::shift(threat) != 0
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    const fn shift(threat: Threat) -> u32 {
        Self::FIELD * (threat as u32 - Self::WEAKEST as u32)
    }
}
