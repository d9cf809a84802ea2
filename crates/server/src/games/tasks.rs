//! The tasks of online play, which a stopping node must end or wait for.

use goren_client::{ApiError, ErrorCode};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub(super) struct Tasks {
    /// Cancelled to close the sockets and end the background loops.
    stopping: CancellationToken,
    /// The background loops, the changes under way, and the sockets.
    tracker: TaskTracker,
}

impl Tasks {
    /// Runs `work` until the node stops.
    pub(super) fn spawn_loop(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.stopping.clone().run_until_cancelled_owned(work));
    }

    /// Runs `work` to its end even if the caller goes away, so that a commit reaches its room.
    pub(super) async fn run_to_end<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, ApiError>> + Send + 'static,
    ) -> Result<T, ApiError> {
        let failed =
            |_| ErrorCode::Internal.because("Goren failed on this request, which is a bug");
        self.tracker.spawn(work).await.map_err(failed)?
    }

    /// Makes [`wait`](Self::wait) wait for `work`, which must end once [`stopped`](Self::stopped).
    pub(super) fn track<F: Future>(&self, work: F) -> impl Future<Output = F::Output> + use<F> {
        self.tracker.track_future(work)
    }

    pub(super) fn stop(&self) {
        self.stopping.cancel();
    }

    pub(super) async fn stopped(&self) {
        self.stopping.cancelled().await;
    }

    /// Returns when no task is left.
    pub(super) async fn wait(&self) {
        self.tracker.close();
        self.tracker.wait().await;
    }
}
