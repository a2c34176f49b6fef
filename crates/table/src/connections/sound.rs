//! Sound that is passed between people in a call who have no direct route. The table decides who may
//! take part, and never sees a frame, so no move waits behind one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::broadcast::error::RecvError;
use tokio::sync::broadcast::{Receiver, Sender, channel};
use tokio::time::Instant;

use super::ConnectionId;
use crate::services::Slot;

/// A quarter of a second of five people talking at once. The oldest frame gives way.
const MAX_QUEUED_FRAMES: usize = 64;
/// A frame that has waited this long is of no use in a conversation.
const LATE: Duration = Duration::from_millis(250);
/// Nobody can follow more, and this bounds the work of a call of forty.
const MAX_SPEAKERS: usize = 8;
/// Someone counts as speaking for this long after their last frame.
const SPEAKING_FOR: Duration = Duration::from_millis(100);

/// Some sound, and whose it is.
#[derive(Clone)]
pub struct Frame {
    /// The sender's id in the call.
    pub from: ConnectionId,
    /// Only the clients know its format.
    pub sound: Arc<[u8]>,
    sent_at: Instant,
}

struct Member {
    id: ConnectionId,
    frames: Sender<Frame>,
    spoke_at: Option<Instant>,
}

/// Those at one table whose sound may be passed on.
#[derive(Clone, Default)]
pub struct SoundRelay(Arc<Mutex<Vec<Member>>>);

/// Someone's place in a relay, which their connection holds. Dropping it ends their [`SoundLink`].
pub struct Membership(SoundRelay, ConnectionId);

/// What carries one person's sound holds this.
pub struct SoundLink {
    id: ConnectionId,
    relay: SoundRelay,
    frames: Receiver<Frame>,
    _slot: Slot,
}

impl SoundRelay {
    /// Any earlier membership with this id must have been dropped.
    pub fn join(&self, id: ConnectionId, slot: Slot) -> (Membership, SoundLink) {
        let (sender, frames) = channel(MAX_QUEUED_FRAMES);
        self.members().push(Member { id, frames: sender, spoke_at: None });
        (Membership(self.clone(), id), SoundLink { id, relay: self.clone(), frames, _slot: slot })
    }

    fn members(&self) -> MutexGuard<'_, Vec<Member>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.0.members().retain(|member| member.id != self.1);
    }
}

impl SoundLink {
    /// Queues sound for those of `listeners` who are in the relay.
    pub fn say(&self, listeners: &[ConnectionId], sound: &[u8]) {
        let (mut members, now) = (self.relay.members(), Instant::now());
        let is_speaking =
            |member: &Member| member.spoke_at.is_some_and(|at| now < at + SPEAKING_FOR);
        let speakers = members.iter().filter(|member| is_speaking(member)).count();
        let own = members.iter_mut().find(|member| member.id == self.id);
        let Some(own) = own.filter(|_| !self.frames.is_closed()) else { return };
        if is_speaking(own) || speakers < MAX_SPEAKERS {
            own.spoke_at = Some(now);
        }
        // The echo by which a client knows that its link is up does not wait for a turn.
        let is_heard = is_speaking(own);
        let frame = Frame { from: self.id, sound: sound.into(), sent_at: now };
        for member in members.iter().filter(|member| listeners.contains(&member.id)) {
            if is_heard || member.id == self.id {
                let _ = member.frames.send(frame.clone());
            }
        }
    }

    /// The next frame that is not late, or `None` once this person has left the call.
    pub async fn hear(&mut self) -> Option<Frame> {
        loop {
            match self.frames.recv().await {
                Ok(frame) if frame.sent_at.elapsed() < LATE => return Some(frame),
                Ok(_) | Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::sync::Semaphore;
    use tokio::time::advance;

    use super::*;

    fn call(people: u64) -> (Vec<Membership>, Vec<SoundLink>) {
        let (relay, slots) = (SoundRelay::default(), Arc::new(Semaphore::new(99)));
        let join = |id| relay.join(ConnectionId(id), slots.clone().try_acquire_owned().unwrap());
        (0..people).map(join).unzip()
    }

    fn waiting(link: &mut SoundLink) -> Vec<u8> {
        let next = || tokio::task::unconstrained(link.hear()).now_or_never()?;
        std::iter::from_fn(next).map(|frame| frame.sound[0]).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn a_listener_who_falls_behind_gets_only_what_is_fresh() {
        let (_members, mut links) = call(2);
        for frame in 0..50 {
            links[0].say(&[ConnectionId(1)], &[frame]);
            advance(Duration::from_millis(20)).await;
        }
        assert_eq!(waiting(&mut links[1]), Vec::from_iter(38..50));

        (0..200).for_each(|frame| links[0].say(&[ConnectionId(1)], &[frame]));
        assert_eq!(waiting(&mut links[1]), Vec::from_iter(136..200));
    }

    #[tokio::test(start_paused = true)]
    async fn a_ninth_speaker_waits_for_a_pause() {
        let (_members, mut links) = call(10);
        (1..10).for_each(|one| links[usize::from(one)].say(&[ConnectionId(0)], &[one]));
        assert_eq!(waiting(&mut links[0]), Vec::from_iter(1..9));
        advance(SPEAKING_FOR).await;
        links[9].say(&[ConnectionId(0)], &[9]);
        assert_eq!(waiting(&mut links[0]), [9]);
    }
}
