//! Taking an erased person's words out of a match's settings.

use parlor_store::MatchId;

use super::Playing;
use crate::Table;
use crate::services::storage;

impl Table {
    /// Replays the match as it is now stored, without the words of someone who has been erased.
    pub(crate) async fn forget_excerpts(&mut self) {
        let Some(playing) = &mut self.playing else { return };
        let (services, record, number) = (&self.services, &self.record, playing.number);
        let stored = services.store.load_match(MatchId { table: record.id, number }).await;
        let replayed = async {
            Playing::resume(services, record, number, stored.map_err(storage::unavailable)?).await
        };
        match replayed.await {
            Ok(replayed) => playing.game = replayed.game,
            Err(refusal) => return self.ended = Some(refusal),
        }
        self.restate_views();
    }
}
