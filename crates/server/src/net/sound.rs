//! The socket that carries one person's relayed sound. `docs/protocol.md` has its format.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use governor::{Quota, RateLimiter};
use hyper::upgrade::OnUpgrade;
use parlor_table::{ConnectionId, Frame, SoundLink};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::Wire;
use crate::app::App;
use crate::options::Timings;

const MAX_FRAME_BYTES: usize = 1024;
/// A page sends 50 a second. The burst is what a short stall holds back.
const FRAMES: Quota = Quota::per_second(NonZeroU32::new(60).expect("it is not zero"));

/// Twenty seconds of frames at once is more than any stall holds back, and ends the socket.
const FLOOD: Quota = FRAMES.allow_burst(NonZeroU32::new(1000).expect("it is not zero"));

/// Sound has a thread of its own, so that no move waits for a call's many writes.
static THREAD: LazyLock<Runtime> = LazyLock::new(|| {
    let built =
        Builder::new_multi_thread().worker_threads(1).thread_name("sound").enable_time().build();
    built.expect("a thread can be started")
});

pub fn attend(app: &App, link: SoundLink, upgrade: OnUpgrade) {
    let timings = app.options.timings;
    let carry = async move { carry(link, Wire::open(upgrade).await?, timings).await };
    app.tasks.spawn_on(app.stopping.clone().run_until_cancelled_owned(carry), THREAD.handle());
}

/// Ends at anything that a page would not send.
async fn carry(mut link: SoundLink, mut wire: Wire, timings: Timings) -> Option<()> {
    let ([rate, flood], mut last_heard) =
        ([FRAMES, FLOOD].map(RateLimiter::direct), Instant::now());
    loop {
        tokio::select! {
            frame = link.hear() => timeout(timings.heartbeat, wire.send(addressed(&frame?).into())).await.ok()?.ok()?,
            incoming = wire.receive() => match incoming?.ok()? {
                _ if flood.check().is_err() => return None,
                Message::Binary(bytes) if bytes.len() <= MAX_FRAME_BYTES => {
                    let (listeners, sound) = read(&bytes)?;
                    if rate.check().is_ok() {
                        link.say(&listeners, sound);
                    }
                    last_heard = Instant::now();
                }
                Message::Ping(_) | Message::Pong(_) => {}
                _ => return None,
            },
            () = sleep_until(last_heard + timings.silence) => return None,
        }
    }
}

fn read(bytes: &[u8]) -> Option<(Vec<ConnectionId>, &[u8])> {
    let (&count, rest) = bytes.split_first()?;
    let (ids, sound) = rest.split_at_checked(usize::from(count) * size_of::<u32>())?;
    let ids = ids.as_chunks().0.iter().map(|&id| ConnectionId(u32::from_be_bytes(id).into()));
    Some((ids.collect(), sound))
}

fn addressed(frame: &Frame) -> Vec<u8> {
    [&(frame.from.0 as u32).to_be_bytes(), &*frame.sound].concat()
}
