//! A socket's stream, which both the WebSocket library and a table write to.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use parlor_table::Carrier;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// It takes each write whole or not at all, so one writer's frame never lands inside the other's.
#[derive(Clone)]
pub struct SharedStream(Arc<Mutex<Buffered>>);

struct Buffered {
    stream: TokioIo<Upgraded>,
    unsent: Vec<u8>,
}

impl SharedStream {
    pub fn new(upgraded: Upgraded) -> Self {
        let buffered = Buffered { stream: TokioIo::new(upgraded), unsent: Vec::new() };
        Self(Arc::new(Mutex::new(buffered)))
    }

    fn lock(&self) -> MutexGuard<'_, Buffered> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Buffered {
    fn poll_flush(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(context, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                sent => drop(self.unsent.drain(..sent)),
            }
        }
        // An idle socket keeps no buffer.
        self.unsent = Vec::new();
        Pin::new(&mut self.stream).poll_flush(context)
    }
}

/// Messages go past the library's buffer, which would stay as large as the largest ever sent.
impl Carrier for SharedStream {
    fn take(&mut self, json: Vec<u8>) {
        let (frame, mut buffered) = (text_frame(json), self.lock());
        if buffered.unsent.is_empty() {
            buffered.unsent = frame;
        } else {
            buffered.unsent.extend(frame);
        }
    }

    fn poll_sent(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        self.lock().poll_flush(context)
    }
}

impl AsyncRead for SharedStream {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.lock().stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for SharedStream {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let mut buffered = self.lock();
        ready!(buffered.poll_flush(context))?;
        buffered.unsent = bytes.to_vec();
        // What cannot go now goes with the next flush or write.
        let _ = buffered.poll_flush(context)?;
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.lock().poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        let mut buffered = self.lock();
        ready!(buffered.poll_flush(context))?;
        Pin::new(&mut buffered.stream).poll_shutdown(context)
    }
}

fn text_frame(mut frame: Vec<u8>) -> Vec<u8> {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    let length = frame.len();
    header.format(length as u64, &mut frame).expect("a vector takes any write");
    // The header goes first.
    frame.rotate_left(length);
    frame
}
