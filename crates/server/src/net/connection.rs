//! One connection, from its acceptance to its close, even if it becomes a WebSocket on the way.

use std::io::{self, IoSlice};
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::ConnectionPermit;

/// What a request knows of its connection, which is counted for as long as this lives.
pub(crate) struct ConnectionInfo {
    /// The other end, which may be a proxy.
    pub(crate) peer: IpAddr,
    _permit: ConnectionPermit,
    socket_permit: OnceLock<ConnectionPermit>,
}

impl ConnectionInfo {
    pub(super) fn new(peer: IpAddr, permit: ConnectionPermit) -> Arc<Self> {
        Arc::new(Self { peer, _permit: permit, socket_permit: OnceLock::new() })
    }

    /// Keeps a WebSocket's permit until the connection closes.
    pub(crate) fn count_as_socket(&self, permit: ConnectionPermit) {
        self.socket_permit.set(permit).ok();
    }
}

/// A stream whose writes fail once the client has accepted nothing for `write_timeout`.
pub(super) struct Connection {
    stream: TcpStream,
    write_timeout: Duration,
    stalled: Option<Pin<Box<Sleep>>>,
    /// The stream outlives the HTTP service if it becomes a WebSocket, so it holds the permits.
    _info: Arc<ConnectionInfo>,
}

impl Connection {
    pub(super) fn new(
        stream: TcpStream,
        info: Arc<ConnectionInfo>,
        write_timeout: Duration,
    ) -> Self {
        Self { stream, write_timeout, stalled: None, _info: info }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, write_timeout, stalled, .. } = self.get_mut();
        let written = Pin::new(stream).poll_write_vectored(context, slices);
        if written.is_ready() {
            *stalled = None;
            return written;
        }
        ready!(
            stalled.get_or_insert_with(|| Box::pin(sleep(*write_timeout))).as_mut().poll(context)
        );
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;
    use tokio::net::TcpListener;

    use super::*;
    use crate::net::ConnectionLimit;

    #[tokio::test]
    async fn writing_to_a_client_that_never_reads_times_out() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (stream, peer) = listener.accept().await.unwrap();
        let info =
            ConnectionInfo::new(peer.ip(), ConnectionLimit::new(1, 1).acquire(None).ok().unwrap());
        let mut connection = Connection::new(stream, info, Duration::from_millis(50));
        let error = loop {
            if let Err(error) = connection.write_all(&[0; 1 << 16]).await {
                break error;
            }
        };
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
    }
}
