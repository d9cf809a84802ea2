//! Each opening protocol as a list of steps, and a game's way along it.

use self::Area::{Anywhere, Outside, Within};
use self::Step::{Choose, ChooseOrAdd, ChooseOrOffer, Declare, Offer, Pick, Place};
use crate::Color::{self, Black, White};
use crate::{Action, Board, IllegalAction, Opening, Point, Seat, Size, Stage, Zone};

/// A colour names the player who holds it when the step comes, not the stone that is placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Place(Color, Area),
    Choose(Color),
    /// White chooses, or goes on with [`ADDED`].
    ChooseOrAdd,
    /// Black chooses, or offers [`TARAGUCHI_OFFERS`] fifth moves.
    ChooseOrOffer,
    /// With the largest number allowed.
    Declare(Color, u8),
    Offer,
    Pick,
}

/// With the side of a central square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Area {
    Anywhere,
    Within(u8),
    Outside(u8),
}

const RIF_OFFERS: u8 = 2;
const TARAGUCHI_OFFERS: u8 = 10;
const ADDED: &[Step] = &[Place(White, Anywhere), Place(White, Anywhere), Choose(Black)];

fn steps(opening: Opening) -> &'static [Step] {
    const FREELY: Step = Place(Black, Anywhere);
    const REPLY: Step = Place(White, Anywhere);
    // These three make one of the 26 openings, in any orientation.
    const FIRST: Step = Place(Black, Within(1));
    const SECOND: Step = Place(Black, Within(3));
    const THIRD: Step = Place(Black, Within(5));
    match opening {
        Opening::Free => &[],
        Opening::Pro => &[FIRST, REPLY, Place(Black, Outside(5))],
        Opening::LongPro => &[FIRST, REPLY, Place(Black, Outside(7))],
        Opening::Swap1 => &[FREELY, Choose(White)],
        Opening::Swap => &[FREELY, FREELY, FREELY, Choose(White)],
        Opening::Swap2 => &[FREELY, FREELY, FREELY, ChooseOrAdd],
        Opening::Rif => &[FIRST, SECOND, THIRD, Choose(White), REPLY, Offer, Pick],
        Opening::Yamaguchi => {
            &[FIRST, SECOND, THIRD, Declare(Black, 12), Choose(White), REPLY, Offer, Pick]
        }
        Opening::Soosorv8 => &[
            FIRST,
            SECOND,
            THIRD,
            Choose(White),
            REPLY,
            Declare(White, 8),
            Choose(Black),
            Offer,
            Pick,
        ],
        Opening::Taraguchi10 => &[
            FIRST,
            Choose(White),
            Place(White, Within(3)),
            Choose(Black),
            THIRD,
            Choose(White),
            Place(White, Within(7)),
            ChooseOrOffer,
            Place(Black, Within(9)),
            Choose(White),
        ],
    }
}

/// What is left of a game's protocol, and what has been agreed in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Protocol {
    steps: &'static [Step],
    black_seat: Seat,
    declared: Option<u8>,
    offers: Vec<Point>,
}

impl Protocol {
    pub(crate) fn new(opening: Opening) -> Self {
        Self { steps: steps(opening), black_seat: Seat::First, declared: None, offers: Vec::new() }
    }

    pub(crate) fn seat_of(&self, color: Color) -> Seat {
        if color == Black { self.black_seat } else { !self.black_seat }
    }

    /// Who takes the next step, unless the protocol is over.
    pub(crate) fn seat_to_act(&self) -> Option<Seat> {
        Some(self.seat_of(match *self.steps.first()? {
            Place(by, _) | Choose(by) | Declare(by, _) => by,
            ChooseOrOffer | Offer => Black,
            ChooseOrAdd | Pick => White,
        }))
    }

    pub(crate) fn has_a_choice_left(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Choose(_) | ChooseOrAdd | ChooseOrOffer))
    }

    pub(crate) fn stage(&self, size: Size) -> Stage {
        let (Some(&step), Some(seat)) = (self.steps.first(), self.seat_to_act()) else {
            return Stage::Play;
        };
        match step {
            Place(by, area) => {
                let same_hand = |step: &&Step| matches!(step, Place(next, _) if *next == by);
                let zone = match area {
                    Anywhere => None,
                    Within(side) => Some(Zone::new(size, side, false)),
                    Outside(side) => Some(Zone::new(size, side, true)),
                };
                let stones = self.steps.iter().take_while(same_hand).count() as u8;
                Stage::Place { seat, stones, zone }
            }
            Choose(_) | ChooseOrAdd | ChooseOrOffer => Stage::Choose {
                seat,
                may_add: step == ChooseOrAdd,
                may_offer: (step == ChooseOrOffer).then_some(TARAGUCHI_OFFERS),
                declared: self.declared,
            },
            Declare(_, most) => Stage::Declare { seat, most },
            Offer => Stage::Offer { seat, count: self.declared.unwrap_or(RIF_OFFERS) },
            Pick => Stage::Pick { seat, offers: self.offers.clone() },
        }
    }

    /// Whether the stage takes `action`. Fouls and passes are the game's to judge.
    pub(crate) fn check(&self, board: &Board, action: &Action) -> Result<(), IllegalAction> {
        match (self.stage(board.size()), action) {
            (Stage::Place { zone: Some(zone), .. }, &Action::Stone(point)) => {
                check_vacant(board, point)?;
                zone.contains(point).then_some(()).ok_or(IllegalAction::OutsideZone(point, zone))
            }
            (Stage::Place { .. } | Stage::Play, &Action::Stone(point)) => {
                check_vacant(board, point)
            }
            (Stage::Play, Action::Pass)
            | (Stage::Choose { .. }, Action::Keep | Action::Swap)
            | (Stage::Choose { may_add: true, .. }, Action::Add) => Ok(()),
            (Stage::Declare { most, .. }, &Action::Declare(number)) => {
                let allowed = (1..=most).contains(&number);
                allowed.then_some(()).ok_or(IllegalAction::BadDeclaration { number, most })
            }
            (
                Stage::Offer { count, .. } | Stage::Choose { may_offer: Some(count), .. },
                Action::Offer(offers),
            ) => check_offers(board, offers, count),
            (Stage::Pick { offers, .. }, &Action::Pick(point)) => {
                offers.contains(&point).then_some(()).ok_or(IllegalAction::NotOffered(point))
            }
            (stage, _) => Err(IllegalAction::WrongStage(stage)),
        }
    }

    /// Moves on past an action that [`Self::check`] allowed.
    pub(crate) fn advance(&mut self, action: &Action) {
        self.steps = self.steps.get(1..).unwrap_or_default();
        match action {
            Action::Swap => self.black_seat = !self.black_seat,
            Action::Add => self.steps = ADDED,
            Action::Declare(number) => self.declared = Some(*number),
            Action::Offer(offers) => (self.steps, self.offers) = (&[Pick], offers.clone()),
            _ => {}
        }
    }
}

pub(crate) fn check_vacant(board: &Board, point: Point) -> Result<(), IllegalAction> {
    if !board.size().contains(point) {
        Err(IllegalAction::OffBoard(point, board.size()))
    } else if board.stone_at(point).is_some() {
        Err(IllegalAction::Occupied(point))
    } else {
        Ok(())
    }
}

/// Black's third stone can be no foul, so any empty point may be offered.
fn check_offers(board: &Board, offers: &[Point], wanted: u8) -> Result<(), IllegalAction> {
    if offers.len() != usize::from(wanted) {
        return Err(IllegalAction::OfferCount { given: offers.len(), wanted });
    }
    for (index, &offer) in offers.iter().enumerate() {
        check_vacant(board, offer)?;
        let earlier = &offers[..index];
        if earlier.contains(&offer) {
            return Err(IllegalAction::DuplicateOffer(offer));
        }
        if let Some(twin) = board.twins(offer).into_iter().find(|twin| earlier.contains(twin)) {
            return Err(IllegalAction::SymmetricOffer(offer, twin));
        }
    }
    Ok(())
}
