//! Whether a player's request is granted, and which event it then becomes.

use goren_rules::{Action, IllegalAction, Seat};

use super::command::Command;
use super::{Attendance, Change, Millis, Occupant, OnlineGame, Request};
use crate::games::id::GameId;
use crate::games::wire::{Cause, Code, Fault, Offer, OfferKind, Right, Status};

/// Of each kind, for each player in one game. Takebacks that were granted do not count.
pub(super) const MAX_OFFERS: usize = 5;
/// A longer game takes no more takebacks. All else is bounded by the board and `MAX_OFFERS`.
pub(super) const MAX_EVENTS_FOR_A_TAKEBACK: u32 = 1000;

/// A refusal whose message is not built unless it is sent.
type Denial = (Code, &'static str);

fn deny((code, message): Denial) -> Fault {
    code.because(message)
}

impl OnlineGame {
    /// The change that seats `joiner`, or none if they are seated already.
    pub(crate) fn admit(&self, joiner: &Occupant) -> Result<Option<Change>, Fault> {
        match (self.free_seat(), self.status()) {
            _ if self.seat_of(&joiner.token_sha256).is_ok() => Ok(None),
            (None, _) => Err(Code::Full.because("both seats are taken, but you can watch")),
            (_, Status::Over) => Err(Code::GameOver.because("this invitation has ended")),
            (Some(seat), _) => Ok(Some(Change::Joined(seat, joiner.clone()))),
        }
    }

    /// The change that `request` makes, or none if it has been made already. Whatever is
    /// [overdue](Self::overdue) must have been applied.
    pub(crate) fn decide(
        &self,
        request: &Request,
        attendance: &Attendance,
        now: Millis,
    ) -> Result<Option<Change>, Fault> {
        let (seat, command) = (request.seat, request.action.parse()?);
        if request.seq > self.seq {
            let message = format_args!("seq is {}, but the game is at {}", request.seq, self.seq);
            return Err(Code::OutOfRange.because(message));
        }
        let agreed = command == Command::Offer(OfferKind::Rematch) && self.rematch.is_some();
        if agreed || self.requests.contains(request) {
            return Ok(None);
        }
        let change = match command {
            Command::Move(action) => {
                self.check_current(request)?;
                self.check_move(seat, &action)?;
                Change::Played(action)
            }
            Command::Resign(Some(named)) if named != seat => {
                return Err(Code::NotYours.because("you can resign only your own seat"));
            }
            Command::Resign(_) => {
                self.check_right(seat, Right::Resign).map_err(deny)?;
                Change::Played(Action::Resign(seat))
            }
            Command::Abort => {
                self.check_right(seat, Right::Abort).map_err(deny)?;
                Change::Played(Action::Abort)
            }
            Command::Claim => {
                self.check_claim(seat, attendance, now)?;
                Change::Forfeited(Action::Timeout(!seat), Cause::Abandoned)
            }
            Command::Offer(kind) => {
                if kind != OfferKind::Rematch {
                    self.check_current(request)?;
                }
                self.check_offer(seat, kind).map_err(deny)?;
                self.offer_of(kind).map_or(Change::Offered(seat, kind), |offer| self.grant(offer))
            }
            Command::Accept(id) => match self.pending(id)? {
                offer if offer.by != seat => self.grant(offer),
                _ => return Err(Code::NotYours.because("only your opponent can accept your offer")),
            },
            Command::Decline(id) => Change::Dropped(self.pending(id)?.id),
        };
        Ok(Some(change))
    }

    pub(super) fn check_right(&self, seat: Seat, right: Right) -> Result<(), Denial> {
        match right {
            Right::Abort if self.status() == Status::Waiting => Ok(()),
            Right::Abort if self.status() == Status::Playing && self.has_begun() => {
                Err((Code::NotNow, "both players have acted, so it is too late to abort"))
            }
            Right::Abort | Right::Resign => self.check_playing(),
            Right::OfferDraw => self.check_offer(seat, OfferKind::Draw),
            Right::OfferTakeback => self.check_offer(seat, OfferKind::Takeback),
            Right::OfferRematch => self.check_offer(seat, OfferKind::Rematch),
        }
    }

    /// When `seat` may claim the game, if the opponent stays away. Only the opponent's own turn
    /// counts, and only on a clock: without one, a player may leave and move another day.
    pub(crate) fn claim_at(&self, seat: Seat, attendance: &Attendance) -> Option<Millis> {
        let gone_since = attendance.gone_since[!seat]?;
        let waiting = self.has_begun() && self.running() == Some(!seat);
        waiting.then(|| gone_since.max(self.since) + attendance.claim_after)
    }

    fn check_claim(&self, seat: Seat, attendance: &Attendance, now: Millis) -> Result<(), Fault> {
        self.check_playing().map_err(deny)?;
        match self.claim_at(seat, attendance) {
            Some(at) if at <= now => Ok(()),
            Some(at) => {
                let seconds = (at - now).div_ceil(1000);
                Err(Code::NotNow.because(format_args!("your opponent has {seconds} s to return")))
            }
            None if self.terms.clock.is_none() => {
                Err(Code::NotNow.because("a game without a clock cannot be claimed"))
            }
            None => Err(Code::NotNow
                .because("a claim needs an opponent who has played, is to act, and is gone")),
        }
    }

    fn check_playing(&self) -> Result<(), Denial> {
        match self.status() {
            Status::Waiting => Err((Code::NotStarted, "nobody has taken the other seat yet")),
            Status::Playing => Ok(()),
            Status::Over => Err((Code::GameOver, "the game is already over")),
        }
    }

    fn check_current(&self, request: &Request) -> Result<(), Fault> {
        self.check_playing().map_err(deny)?;
        if request.seq < self.position_seq {
            let (sent, changed) = (request.seq, self.position_seq);
            let message =
                format_args!("you saw seq {sent}, but event {changed} changed the position");
            return Err(Code::Stale.because(message));
        }
        Ok(())
    }

    fn check_move(&self, seat: Seat, action: &Action) -> Result<(), Fault> {
        if seat != self.game.seat_to_act() {
            return Err(Code::OutOfTurn.because("it is your opponent's turn"));
        }
        self.game.clone().play(action.clone()).map_err(|illegal| {
            let code = match illegal {
                IllegalAction::OffBoard(..) => Code::OffBoard,
                IllegalAction::Occupied(_) => Code::Occupied,
                IllegalAction::Forbidden(..) => Code::Forbidden,
                IllegalAction::OutsideZone(..) => Code::OutsideZone,
                IllegalAction::BadDeclaration { .. } => Code::BadDeclaration,
                IllegalAction::OfferCount { .. } => Code::OfferCount,
                IllegalAction::DuplicateOffer(_) => Code::DuplicateOffer,
                IllegalAction::SymmetricOffer(..) => Code::SymmetricOffer,
                IllegalAction::NotOffered(_) => Code::NotOffered,
                _ => Code::IllegalAction,
            };
            code.because(illegal)
        })
    }

    fn check_offer(&self, seat: Seat, kind: OfferKind) -> Result<(), Denial> {
        let not_now = |message| Err((Code::NotNow, message));
        match kind {
            OfferKind::Rematch if self.status() != Status::Over || self.free_seat().is_some() => {
                return not_now("a rematch follows a finished game between two players");
            }
            OfferKind::Rematch if self.rematch.is_some() => return not_now("it is agreed already"),
            OfferKind::Rematch => {}
            OfferKind::Draw | OfferKind::Takeback => self.check_playing()?,
        }
        let is_takeback = kind == OfferKind::Takeback;
        let own = || self.offered.iter().filter(|offer| (offer.by, offer.kind) == (seat, kind));
        match self.offer_of(kind) {
            Some(offer) if offer.by != seat && !is_takeback => Ok(()),
            Some(_) => not_now("such an offer is already waiting for an answer"),
            None if is_takeback && self.last_turn_of(seat).is_none() => {
                not_now("you have nothing to take back")
            }
            None if is_takeback && self.seq >= MAX_EVENTS_FOR_A_TAKEBACK => {
                Err((Code::TooManyOffers, "this game has had too many takebacks"))
            }
            None if own().count() >= MAX_OFFERS => {
                Err((Code::TooManyOffers, "you have offered that too often in this game"))
            }
            None if kind != OfferKind::Rematch && own().any(|old| old.id > self.position_seq) => {
                Err((Code::TooManyOffers, "you have already offered that in this position"))
            }
            None => Ok(()),
        }
    }

    fn pending(&self, id: u32) -> Result<Offer, Fault> {
        let offer = self.offers.iter().copied().find(|offer| offer.id == id);
        offer.ok_or_else(|| Code::NoOffer.because(format_args!("offer {id} is not open")))
    }

    fn grant(&self, offer: Offer) -> Change {
        match offer.kind {
            OfferKind::Draw => Change::Played(Action::Draw),
            OfferKind::Takeback => Change::TookBack(self.last_turn_of(offer.by).unwrap_or(0)),
            OfferKind::Rematch => Change::Rematched(GameId::random()),
        }
    }

    fn last_turn_of(&self, seat: Seat) -> Option<usize> {
        self.turns.iter().rposition(|turn| turn.seat == seat)
    }
}
