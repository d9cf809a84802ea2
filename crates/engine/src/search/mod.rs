//! The tournament search: selective alpha-beta on any number of threads, which share only the
//! table, a stop flag and their claims on moves (Lazy SMP).

mod branches;
mod claims;
mod evaluator;
mod history;
mod line;
mod moves;
mod node;
mod root;
mod selection;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod value;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use goren_rules::{Color, Fouls};

use self::claims::Claims;
use self::evaluator::Evaluator;
use self::history::History;
use self::line::Variations;
use self::moves::MoveStack;
pub(crate) use self::table::Table;
pub use self::tuning::Tuning;
use crate::grid::{Grid, Patterns};
use crate::limits::Budget;
use crate::network::Views;
use crate::quick_solver::QuickSolver;
use crate::{Aim, Analysis, Control, Limits, Score, Situation};

const MAX_PLY: usize = 128;

const ROOT_FOURS_NODES: u64 = 2_000;

/// The clock and the stop check are read once in this many nodes.
const POLL_NODES: u64 = 512;

/// One thread's memory, kept between searches so that a search allocates nothing below the root.
pub(crate) struct Worker {
    grid: Grid,
    evaluator: Evaluator,
    moves: MoveStack,
    lines: Variations,
    history: Box<History>,
}

impl Worker {
    pub fn new(patterns: Arc<Patterns>, views: Option<Views>) -> Self {
        Self {
            grid: Grid::new(patterns),
            evaluator: Evaluator::new(views),
            moves: MoveStack::new(),
            lines: Variations::new(),
            history: Box::new(History::new()),
        }
    }

    fn set_up(&mut self, situation: Situation) {
        self.grid.set_up(situation);
        self.evaluator.set_up(&self.grid);
        *self.history = History::new();
    }
}

/// What one search is asked. A seed breaks ties and varies the opening.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub situation: Situation<'a>,
    pub limits: &'a Limits,
    pub seed: Option<u64>,
}

#[derive(Default)]
struct Shared {
    stop: AtomicBool,
    nodes: AtomicU64,
    /// None on one thread.
    claims: Option<Claims>,
}

/// Searches with the first worker on the calling thread, and each other on a thread of its own.
pub(crate) fn run(
    task: Task,
    workers: &mut [Worker],
    table: &mut Table,
    tuning: &Tuning,
    control: &mut dyn Control,
) -> Analysis {
    table.grow_older();
    let claims = (workers.len() > 1).then(Claims::new);
    let (table, shared) = (&*table, &Shared { claims, ..Shared::default() });
    let (leader, helpers) = workers.split_first_mut().expect("at least one worker");
    let mut analysis = std::thread::scope(|scope| {
        // A helper that the system cannot start is simply left out.
        let helpers: Vec<_> = (helpers.iter_mut())
            .flat_map(|worker| {
                let help = move || Thread::run(task, worker, table, tuning, shared, None);
                std::thread::Builder::new().spawn_scoped(scope, help)
            })
            .collect();
        let own = Thread::run(task, leader, table, tuning, shared, Some(control));
        let others = helpers.into_iter().map(|helper| helper.join().expect("a helper's result"));
        others.fold(own, |best, other| if merit(&other) > merit(&best) { other } else { best })
    });
    analysis.nodes = shared.nodes.load(Relaxed);
    analysis
}

/// In Renju a four that leads nowhere may still win, because its block builds a foul for later.
/// The tree's quick look skips such fours, so White asks the solver once, at the root.
pub(crate) fn win_by_foul(
    Task { situation, limits, .. }: Task,
    quick_solver: &mut QuickSolver,
    control: &mut dyn Control,
) -> Option<Analysis> {
    let may_trap = situation.turn == Color::White && situation.rules.fouls() != Fouls::NONE;
    if !may_trap || limits.lines > Some(1) {
        return None;
    }
    let by_fours = Aim::default().with_fours_only(true);
    let line =
        quick_solver.win(situation, by_fours, &limits.with_nodes(ROOT_FOURS_NODES), control)?;
    let analysis = Analysis { lines: vec![line], depth: 1, nodes: 0 };
    control.report(&analysis);
    Some(analysis)
}

/// The quickest win is trusted most, and then the greatest depth.
fn merit(analysis: &Analysis) -> (Option<i32>, u32) {
    let win = analysis.lines.first().and_then(|line| match line.score {
        Score::WinIn(plies) => Some(-i32::from(plies)),
        _ => None,
    });
    (win, analysis.depth)
}

/// One thread's search. Only the leader has a control, and it stops the others.
struct Thread<'a> {
    worker: &'a mut Worker,
    table: &'a Table,
    tuning: &'a Tuning,
    shared: &'a Shared,
    limits: &'a Limits,
    budget: Option<Budget>,
    control: Option<&'a mut dyn Control>,
    root_depth: usize,
    /// This thread's nodes that the shared count already holds.
    counted: u64,
    has_stopped: bool,
}

impl<'a> Thread<'a> {
    fn run(
        task: Task<'a>,
        worker: &'a mut Worker,
        table: &'a Table,
        tuning: &'a Tuning,
        shared: &'a Shared,
        control: Option<&'a mut (dyn Control + '_)>,
    ) -> Analysis {
        worker.set_up(task.situation);
        let mut thread = Thread {
            worker,
            table,
            tuning,
            shared,
            limits: task.limits,
            budget: task.limits.budget(),
            control: control.map(|control| control as &mut dyn Control),
            root_depth: 0,
            counted: 0,
            has_stopped: false,
        };
        thread.deepen(task.seed)
    }

    /// The first depth always finishes, so that there is a scored move to answer with.
    #[inline(always)]
    fn is_stopped(&mut self) -> bool {
        if self.worker.grid.nodes() >= self.counted + POLL_NODES && self.root_depth > 1 {
            self.poll();
        }
        self.has_stopped
    }

    #[cold]
    fn poll(&mut self) {
        let nodes = self.nodes();
        self.has_stopped |= match &self.control {
            None => self.shared.stop.load(Relaxed),
            Some(control) => {
                self.limits.nodes.is_some_and(|limit| nodes >= limit)
                    || self.budget.is_some_and(|budget| control.elapsed() >= budget.deadline)
                    || control.is_stopped()
            }
        };
    }

    /// The nodes of all threads so far.
    fn nodes(&mut self) -> u64 {
        let fresh = self.worker.grid.nodes() - self.counted;
        self.counted += fresh;
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    fn report(&mut self, analysis: &Analysis) {
        if let Some(control) = &mut self.control {
            control.report(analysis);
        }
    }

    /// Whether another depth should not be started. On a game clock a move takes longer by
    /// `unrest` per cent, which rises when the best move changes or its score falls.
    fn has_used_its_share(&mut self, unrest: u32) -> bool {
        self.poll();
        let target = self.budget.and_then(|budget| budget.target);
        self.has_stopped
            || self.control.as_ref().zip(target).is_some_and(|(control, target)| {
                control.elapsed() >= (target / 160).saturating_mul(100 + unrest)
            })
    }
}

/// Also on a panic, or the leader would wait for its helpers for ever.
impl Drop for Thread<'_> {
    fn drop(&mut self) {
        self.nodes();
        if self.control.is_some() {
            self.shared.stop.store(true, Relaxed);
        }
    }
}
