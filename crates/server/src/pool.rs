//! A bounded pool for work that must not block the async runtime.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Runs a few jobs at once, each with a `W` to itself, and lets a few more wait in order.
pub(crate) struct Pool<W> {
    /// One permit for each job that is running or waiting.
    places: Arc<Semaphore>,
    /// One permit for each job that is running.
    turns: Arc<Semaphore>,
    idle: Mutex<Vec<W>>,
    /// Workers are made when first needed, so an unused pool costs no memory.
    hire: Box<dyn Fn() -> W + Send + Sync>,
}

/// A place in the pool's queue. Dropping it, or its unfinished [`Ticket::run`], gives it up.
pub(crate) struct Ticket<W> {
    pool: Arc<Pool<W>>,
    place: OwnedSemaphorePermit,
}

/// The job panicked. Its worker is discarded, and the pool is as large as before.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Panicked;

impl<W: Send + 'static> Pool<W> {
    pub(crate) fn new(
        workers: usize,
        queue: usize,
        hire: impl Fn() -> W + Send + Sync + 'static,
    ) -> Arc<Self> {
        let semaphore =
            |permits: usize| Arc::new(Semaphore::new(permits.min(Semaphore::MAX_PERMITS)));
        Arc::new(Self {
            places: semaphore(workers.saturating_add(queue)),
            turns: semaphore(workers),
            idle: Mutex::default(),
            hire: Box::new(hire),
        })
    }

    /// A place in the queue, unless it is full.
    pub(crate) fn admit(self: &Arc<Self>) -> Option<Ticket<W>> {
        let place = Arc::clone(&self.places).try_acquire_owned().ok()?;
        Some(Ticket { pool: Arc::clone(self), place })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<W>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<W: Send + 'static> Ticket<W> {
    /// Waits for a worker and runs `job` on another thread.
    ///
    /// A job that has started keeps its worker until it returns, even if nobody waits for it.
    pub(crate) async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce(&mut W) -> T + Send + 'static,
    ) -> Result<T, Panicked> {
        let Self { pool, place } = self;
        let turn = Arc::clone(&pool.turns).acquire_owned().await.expect("the pool never closes");
        let work = move || {
            let _held = (place, turn);
            let rested = pool.idle().pop();
            let mut worker = rested.unwrap_or_else(&pool.hire);
            let result = job(&mut worker);
            pool.idle().push(worker);
            result
        };
        tokio::task::spawn_blocking(work).await.map_err(|_| Panicked)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn count(jobs: &mut u32) -> u32 {
        *jobs += 1;
        *jobs
    }

    #[tokio::test]
    async fn a_worker_is_kept_between_jobs_but_replaced_after_a_panic() {
        let pool = Pool::new(1, 0, || 0);
        assert_eq!(pool.admit().unwrap().run(count).await, Ok(1));
        assert_eq!(pool.admit().unwrap().run(count).await, Ok(2));
        let failed = pool.admit().unwrap().run(|_| -> u32 { panic!("on purpose") }).await;
        assert_eq!(failed, Err(Panicked));
        assert_eq!(pool.admit().unwrap().run(count).await, Ok(1));
    }

    #[tokio::test]
    async fn the_queue_is_bounded_and_leaving_it_makes_room() {
        let pool = Pool::new(1, 1, || 0);
        let (release, released) = std::sync::mpsc::channel();
        let mut running = Box::pin(pool.admit().unwrap().run(move |jobs| {
            released.recv().unwrap();
            count(jobs)
        }));
        let mut waiting = Box::pin(pool.admit().unwrap().run(count));
        assert_eq!((&mut running).now_or_never(), None);
        assert_eq!((&mut waiting).now_or_never(), None);
        assert!(pool.admit().is_none());

        drop(waiting);
        let next = pool.admit().expect("the place was given up");
        release.send(()).unwrap();
        assert_eq!(running.await, Ok(1));
        assert_eq!(next.run(count).await, Ok(2), "the abandoned job never ran");
    }
}
