//! Principal variation search below the root.

use super::claims::Claims;
use super::moves::Hints;
use super::table::{Bound, Entry};
use super::tuning::{CLAIM_DEPTH, PLY, SINGULAR_DEPTH, VCF_BUDGET};
use super::value::{INFINITY, MAX_ESTIMATE, is_decided, is_loss, rebased, win_in};
use super::{MAX_PLY, Thread, Worker};
use crate::grid::{Cell, Forced};

/// Where a node stands in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether it is expected to fail high.
    pub is_cut: bool,
}

impl Node {
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The node after a move, with the whole window.
    pub fn child(self, depth: i32) -> Self {
        let is_cut = !self.is_pv() && !self.is_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, is_cut }
    }

    /// The node after a move, asking only whether that move beats alpha.
    pub fn scout(self, depth: i32, is_cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, is_cut, ..self.child(depth) }
    }
}

/// The most moves that one node puts off.
const MAX_PUT_OFF: usize = 4;

impl<'a> Thread<'a> {
    /// The value of the grid's position; meaningless once the search has been stopped.
    pub(super) fn search(&mut self, mut node: Node) -> i32 {
        let (ply, tuning) = (node.ply, self.tuning);
        self.worker.lines.clear(ply);

        // 1. What the threats decide by themselves.
        match self.worker.grid.forced() {
            Forced::Win(_, plies) => return win_in(ply + usize::from(plies)),
            Forced::Loss => return -win_in(ply + 2),
            _ if self.worker.grid.is_full() || ply + 1 >= MAX_PLY => return 0,
            Forced::Block(block) => {
                self.play(block);
                let value = -self.search(node.child(node.depth));
                self.worker.grid.undo();
                self.worker.lines.extend(ply, block);
                return value;
            }
            Forced::Nothing => {}
        }
        if self.is_stopped() {
            return 0;
        }

        // 2. No win from here beats a shorter one that is already known.
        if win_in(ply + 3) <= node.alpha {
            return win_in(ply + 3);
        }
        if -win_in(ply + 4) >= node.beta {
            return -win_in(ply + 4);
        }

        // 3. What an earlier visit found or, on a first visit, a win by fours or the evaluation.
        let key = self.worker.grid.key();
        let known = self.table.probe(key).unwrap_or_else(|| self.first_visit(key));
        let stored = rebased(known.value, -(ply as i32));
        let is_enough = match known.bound {
            Bound::None => false,
            Bound::AtMost => stored <= node.alpha,
            Bound::AtLeast => stored >= node.beta,
            Bound::Exact => true,
        };
        let is_certain = match known.bound {
            Bound::AtMost => is_loss(stored),
            Bound::AtLeast => is_loss(-stored),
            bound => bound == Bound::Exact && is_decided(stored),
        };
        if is_enough && !node.is_pv() && (known.depth >= node.depth || is_certain) {
            return stored;
        }
        let estimate = match known.bound {
            Bound::AtMost => known.evaluation.min(stored),
            Bound::AtLeast => known.evaluation.max(stored),
            Bound::Exact => stored,
            Bound::None => known.evaluation,
        };
        if node.depth <= 0 {
            return estimate;
        }

        // 4. Far outside the window, the estimate stands in for a search.
        if !node.is_pv() && !is_decided(estimate) && !is_decided(node.beta) {
            let margin = |base, per_ply| base + per_ply * node.depth / PLY;
            if estimate - margin(tuning.futility_base, tuning.futility_per_ply) >= node.beta
                || estimate + margin(tuning.razor_base, tuning.razor_per_ply) <= node.alpha
            {
                return estimate;
            }
        }
        if known.best == Cell::NONE && node.depth >= 4 * PLY {
            node.depth -= tuning.reduction_without_move;
        }

        // 5. A stored move that stands alone is searched deeper; if it has equals above beta,
        // one of them will do.
        let mut extension = 0;
        if node.depth >= SINGULAR_DEPTH
            && known.depth >= node.depth - 3 * PLY
            && matches!(known.bound, Bound::AtLeast | Bound::Exact)
            && !is_decided(stored)
            && ply < 2 * self.root_depth
        {
            let beta = stored - tuning.singular_per_ply * node.depth / PLY;
            let others = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
            if self.search_moves(others, known.best, None).0 < beta {
                extension = PLY;
            } else if beta >= node.beta && !node.is_pv() {
                return beta;
            }
        }

        // 6. The moves.
        let (value, best) = self.search_moves(node, known.best, Some(extension));
        if !self.has_stopped {
            let bound = match value {
                _ if value >= node.beta => Bound::AtLeast,
                _ if value <= node.alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let (value, best) = (rebased(value, ply as i32), best.unwrap_or(known.best));
            self.table.store(key, Entry { value, best, depth: node.depth, bound, ..known });
        }
        value
    }

    fn first_visit(&mut self, key: u64) -> Entry {
        let worker = &mut *self.worker;
        let entry = match worker.grid.quick_vcf(VCF_BUDGET) {
            Some((best, plies)) => {
                let value = win_in(plies.into());
                Entry { value, evaluation: MAX_ESTIMATE, best, depth: 0, bound: Bound::AtLeast }
            }
            None => {
                let evaluation = worker.evaluator.value(&worker.grid);
                Entry { value: 0, evaluation, best: Cell::NONE, depth: 0, bound: Bound::None }
            }
        };
        self.table.store(key, entry);
        entry
    }

    /// The best value, and its move if that beat alpha. The stored move is searched first and
    /// with `extension`; with none, it is left out.
    fn search_moves(
        &mut self,
        mut node: Node,
        stored: Cell,
        extension: Option<i32>,
    ) -> (i32, Option<Cell>) {
        let (ply, is_pv, tuning) = (node.ply, node.is_pv(), self.tuning);
        let mut picker = self.worker.moves.push(&self.worker.grid);
        let depth = node.depth - if picker.is_defence { tuning.defence_cost } else { PLY };
        let (max_count, max_lag) = (tuning.max_count(node.depth), tuning.max_lag(node.depth));
        let hints = Hints {
            first: stored,
            killer: self.worker.killers[ply],
            killer_bonus: tuning.killer_bonus as i16,
        };
        let (mut best_value, mut best, mut count) = (-INFINITY, None, 0);
        let mut put_off = [(Cell::NONE, 0); MAX_PUT_OFF];
        let (mut waiting, mut has_listed_all) = (0..0, false);
        loop {
            let (cell, depth, reduction) = if has_listed_all {
                let Some(place) = waiting.next() else { break };
                (put_off[place].0, depth, Some(put_off[place].1))
            } else {
                // Moves are dropped only once one that does not lose is in hand.
                let may_drop = !is_loss(best_value);
                let Worker { moves, grid, evaluator, .. } = &mut *self.worker;
                let has_room = !may_drop || count < max_count;
                let next =
                    has_room.then(|| moves.next(&mut picker, hints, grid, evaluator)).flatten();
                let Some((cell, lag)) = next.filter(|&(_, lag)| !may_drop || lag <= max_lag) else {
                    has_listed_all = true;
                    continue;
                };
                let depth = match extension {
                    None if cell == stored => continue,
                    Some(extension) if cell == stored => depth + extension,
                    _ => depth,
                };
                if grid.is_foul(grid.turn(), cell) {
                    continue;
                }
                count += 1;
                let reduction = (count > 1)
                    .then(|| tuning.reduction(node.depth, is_pv, node.is_cut, count, lag));
                if let Some(reduction) = reduction
                    && may_drop
                    && waiting.end < MAX_PUT_OFF
                    && self.is_claimed(cell, depth)
                {
                    put_off[waiting.end] = (cell, reduction);
                    waiting.end += 1;
                    continue;
                }
                (cell, depth, reduction)
            };
            let value = self.search_move(node, cell, depth, reduction);
            if self.has_stopped {
                break;
            }
            best_value = best_value.max(value);
            if value > node.alpha {
                best = Some(cell);
                if is_pv {
                    self.worker.lines.extend(ply, cell);
                }
                if value >= node.beta {
                    self.worker.killers[ply] = cell;
                    break;
                }
                node.alpha = value;
            }
        }
        if count == 0 {
            best_value = match extension {
                None => node.alpha,
                Some(_) if picker.is_defence => -win_in(ply + 4),
                // Black has only fouls near the stones, and would pass.
                Some(_) => 0,
            };
        }
        self.worker.moves.pop(picker);
        (best_value, best)
    }

    /// The value of one move. With a reduction it must first earn its full depth and window.
    pub(super) fn search_move(
        &mut self,
        node: Node,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        self.play(cell);
        let (claims, key) = (self.claims_at(depth), self.worker.grid.key());
        claims.inspect(|claims| claims.claim(key));
        let value = match reduction {
            None => -self.search(node.child(depth)),
            Some(reduction) => {
                let mut value = -self.search(node.scout(depth - reduction, true));
                if value > node.alpha && reduction > 0 && depth > 0 {
                    value = -self.search(node.scout(depth, !node.is_cut));
                }
                if value > node.alpha && node.is_pv() {
                    value = -self.search(node.child(depth));
                }
                value
            }
        };
        claims.inspect(|claims| claims.release(key));
        self.worker.grid.undo();
        value
    }

    /// Whether another thread is searching this move.
    pub(super) fn is_claimed(&self, cell: Cell, depth: i32) -> bool {
        let key = || self.worker.grid.key_after(cell);
        self.claims_at(depth).is_some_and(|claims| claims.is_claimed(key()))
    }

    fn claims_at(&self, depth: i32) -> Option<&'a Claims> {
        self.shared.claims.as_ref().filter(|_| depth >= CLAIM_DEPTH)
    }

    fn play(&mut self, cell: Cell) {
        self.table.prefetch(self.worker.grid.key_after(cell));
        self.worker.grid.play(cell);
    }
}
