//! Stopping without losing anything.

use std::io;

use tokio_util::sync::CancellationToken;

/// The stages of stopping. Each is reached once, in this order.
#[derive(Debug, Clone, Default)]
pub(crate) struct Drain {
    /// `/healthz` says 503, and all else goes on.
    pub(crate) announced: CancellationToken,
    /// New work is refused, searches stop and sockets close.
    pub(crate) closing: CancellationToken,
    /// The operator will wait no longer.
    pub(crate) aborted: CancellationToken,
}

/// Stops a running [`Server`](crate::Server) from another thread.
#[derive(Debug, Clone)]
pub struct Stopper(pub(crate) Drain);

impl Stopper {
    /// The first call drains the server. A second cuts the draining short.
    pub fn stop(&self) {
        match self.0.announced.is_cancelled() {
            false => self.0.announced.cancel(),
            true => self.0.aborted.cancel(),
        }
    }

    /// Calls `stop` on each Ctrl-C or SIGTERM. SIGHUP is left alone, so that `nohup` works.
    pub(crate) fn stop_on_signals(self) -> io::Result<()> {
        #[cfg(unix)]
        let (mut interrupt, mut terminate) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut interrupt, mut terminate) =
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
        tokio::spawn(async move {
            while tokio::select! { it = interrupt.recv() => it, it = terminate.recv() => it }
                .is_some()
            {
                self.stop();
            }
        });
        Ok(())
    }
}
