//! A game: settings, and the state that a list of actions folds to.

use crate::{
    Action, Board, Color, FoulKind, NotationError, OnFoul, Opening, Outcome, Point, Position,
    Reason, Rule, RuleSet, Seat, Settings, Setup, Size, Stage,
};

/// An action that the rules do not allow now.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The board has no such point.
    #[error("{0} is off the {1}×{1} board")]
    OffBoard(Point, Size),
    /// The point holds a stone.
    #[error("{0} is already occupied")]
    Occupied(Point),
    /// A foul, in a game that refuses them.
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, FoulKind),
    /// A pass outside Renju.
    #[error("only Renju allows a pass")]
    NoPass,
    /// An action that belongs to another stage of the game.
    #[error("the game is waiting for {}", .0.expected())]
    WrongStage(Stage),
}

/// A position that no game reaches under the settings given.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text could not be read.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// A set-up stone is off the board or on another.
    #[error("in the set-up, {0}")]
    Setup(IllegalAction),
    /// The set-up has no single winner.
    #[error("in the set-up, both colours have a five")]
    TwoWinners,
    /// An opening protocol needs an empty board.
    #[error("a set-up cannot be combined with the {0} opening")]
    SetupWithOpening(Opening),
    /// An action is illegal.
    #[error("action {number} ({action}): {cause}")]
    Action {
        /// Which action, from 1.
        number: usize,
        /// The action.
        action: Action,
        /// Why it is illegal.
        cause: IllegalAction,
    },
}

/// A legal game, finished or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    position: Position,
    board: Board,
    turn: Color,
    black_seat: Seat,
    stage: Stage,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            position: Position::default(),
            board: Board::new(settings.size),
            turn: Color::Black,
            black_seat: Seat::First,
            stage: settings.opening.first_stage(),
            outcome: None,
        }
    }

    /// Reads a position and plays it.
    ///
    /// # Errors
    /// If the text is not a [`Position`], or as [`Game::from_position`].
    pub fn parse(settings: Settings, position: &str) -> Result<Self, PositionError> {
        Self::from_position(settings, &position.parse()?)
    }

    /// Lays out the set-up and plays the actions. A set-up that holds a five is already won.
    ///
    /// # Errors
    /// If the set-up is impossible or an action is illegal.
    pub fn from_position(settings: Settings, position: &Position) -> Result<Self, PositionError> {
        let mut game = Self::new(settings);
        if let Some(setup) = &position.setup {
            game.lay_out(setup)?;
        }
        for (action, number) in position.actions.iter().zip(1..) {
            let illegal = |cause| PositionError::Action { number, action: action.clone(), cause };
            game.play(action.clone()).map_err(illegal)?;
        }
        Ok(game)
    }

    /// Plays an action for whoever's turn it is.
    ///
    /// # Errors
    /// If the action is illegal, in which case nothing changes.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        if self.outcome.is_some() {
            return Err(IllegalAction::GameOver);
        }
        let winner = |loser| Some(!self.color_of(loser));
        self.outcome = match action {
            Action::Resign(seat) => Some(Outcome::new(winner(seat), Reason::Resignation)),
            Action::Timeout(seat) => Some(Outcome::new(winner(seat), Reason::Timeout)),
            Action::Draw => Some(Outcome::new(None, Reason::Agreement)),
            Action::Abort => Some(Outcome::new(None, Reason::Aborted)),
            _ => self.take_turn(&action)?,
        };
        self.position.actions.push(action);
        Ok(())
    }

    /// The game as it stood after its first `actions` actions; all of it if it has fewer.
    #[must_use]
    pub fn rewound(&self, actions: usize) -> Self {
        let mut position = self.position.clone();
        position.actions.truncate(actions);
        Self::from_position(self.settings, &position).expect("the start of a legal game is legal")
    }

    /// The terms of the game.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The rule and the fouls in force.
    pub fn rules(&self) -> RuleSet {
        self.settings.rules()
    }

    /// The set-up and the actions so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The actions so far.
    pub fn actions(&self) -> &[Action] {
        &self.position.actions
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// What the game is waiting for.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Who acts next. In an opening this need not be the holder of [`Game::turn`].
    pub fn seat_to_act(&self) -> Seat {
        match self.stage {
            Stage::Place { seat, .. } | Stage::Choose { seat, .. } => seat,
            Stage::Play => self.seat_of(self.turn),
        }
    }

    /// Who holds a colour now.
    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black { self.black_seat } else { !self.black_seat }
    }

    /// The colour that a seat holds now.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black_seat { Color::Black } else { Color::White }
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether a pass is legal now.
    pub fn can_pass(&self) -> bool {
        self.outcome.is_none() && self.stage == Stage::Play && self.settings.rule == Rule::Renju
    }

    /// The foul that the next stone would commit on `point`: never any for White.
    pub fn foul_at(&self, point: Point) -> Option<FoulKind> {
        (self.turn == Color::Black).then(|| self.rules().foul_at(&self.board, point))?
    }

    fn lay_out(&mut self, setup: &Setup) -> Result<(), PositionError> {
        if self.settings.opening != Opening::Free {
            return Err(PositionError::SetupWithOpening(self.settings.opening));
        }
        for (point, color) in setup.stones() {
            self.check_vacant(point).map_err(PositionError::Setup)?;
            self.board.set(point, Some(color));
        }
        let mut fives = setup.stones().filter_map(|(point, color)| self.five_at(point, color));
        let five = fives.next();
        if fives.any(|other| five.as_ref().is_some_and(|five| five.winner != other.winner)) {
            return Err(PositionError::TwoWinners);
        }
        drop(fives);
        self.outcome = five.or_else(|| self.full_board());
        self.turn = setup.turn;
        self.position.setup = Some(setup.clone());
        Ok(())
    }

    fn take_turn(&mut self, action: &Action) -> Result<Option<Outcome>, IllegalAction> {
        let next = self.stage.after(action).ok_or(IllegalAction::WrongStage(self.stage))?;
        let outcome = match *action {
            Action::Stone(point) => self.place(point)?,
            Action::Pass => self.pass()?,
            Action::Swap => {
                self.black_seat = !self.black_seat;
                None
            }
            _ => None,
        };
        self.stage = next;
        Ok(outcome)
    }

    fn place(&mut self, point: Point) -> Result<Option<Outcome>, IllegalAction> {
        self.check_vacant(point)?;
        let foul = match self.foul_at(point) {
            Some(kind) if self.settings.on_foul == OnFoul::Refuse => {
                return Err(IllegalAction::Forbidden(point, kind));
            }
            Some(_) => self.rules().explain(&self.board, point).map(Outcome::foul),
            None => None,
        };
        let color = self.turn;
        self.board.set(point, Some(color));
        self.turn = !color;
        Ok(foul.or_else(|| self.five_at(point, color)).or_else(|| self.full_board()))
    }

    fn pass(&mut self) -> Result<Option<Outcome>, IllegalAction> {
        if !self.can_pass() {
            return Err(IllegalAction::NoPass);
        }
        self.turn = !self.turn;
        let second = self.actions().last() == Some(&Action::Pass);
        Ok(second.then(|| Outcome::new(None, Reason::Passes)))
    }

    fn check_vacant(&self, point: Point) -> Result<(), IllegalAction> {
        if !self.settings.size.contains(point) {
            Err(IllegalAction::OffBoard(point, self.settings.size))
        } else if self.board.stone_at(point).is_some() {
            Err(IllegalAction::Occupied(point))
        } else {
            Ok(())
        }
    }

    fn five_at(&self, point: Point, color: Color) -> Option<Outcome> {
        let row = self.rules().winning_rows(&self.board, color, point).pop()?;
        Some(Outcome::five(color, row))
    }

    fn full_board(&self) -> Option<Outcome> {
        self.board.is_full().then(|| Outcome::new(None, Reason::FullBoard))
    }
}
