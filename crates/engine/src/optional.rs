//! What a game may add to its rules. Each trait counts once the game's [`About`](crate::About) names it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Game, Lifespan, News, Refusal, Seat, Speech, Step, Time, Viewer};

/// Things that happen when time has passed.
pub trait Deadlines: Game {
    /// When [`expire`](Self::expire) is next due. Everyone sees it happen, so a secret deadline
    /// does not belong here: judge that from [`Step::now`].
    fn deadline(&self) -> Option<Time>;

    /// Does what was due at the deadline.
    fn expire(&mut self, step: &mut Step<Self::Event>);

    /// Whether the deadline is the move of a character built into the rules. A table paces it
    /// like a bot's, so it may come later than the deadline or, with no bot delay, sooner.
    fn is_thinking(&self) -> bool {
        false
    }
}

/// People come and go while it is played.
pub trait DropIn: Game {
    /// Seats a latecomer at `seat`, which is the next unused number or one that has been left.
    fn join(&mut self, seat: Seat, step: &mut Step<Self::Event>) -> Result<(), Refusal>;

    /// Takes in news from the table, such as who is connected.
    fn hear(&mut self, news: &News, step: &mut Step<Self::Event>) -> Result<(), Refusal>;
}

/// A client may ask about its view while it composes a move.
pub trait Questions: Game {
    /// What it may ask.
    type Question: DeserializeOwned;
    /// The reply.
    type Answer: Serialize;

    /// It is given a view and not the state, so it cannot give a secret away.
    fn answer(view: &Self::View, question: &Self::Question) -> Self::Answer;
}

/// A player's last move can be taken back, with all that came after it, until something hidden is seen.
pub trait TakeBacks: Game {
    /// Whether this is a move. Any other action, such as a call, is only undone along with one.
    fn is_a_move(action: &Self::Action) -> bool;

    /// Why no move can be taken back after this event, if someone has seen what was hidden.
    fn makes_final(event: &Self::Event) -> Option<Refusal>;

    /// Tells the players. The state is that before `seat`'s move, though time has gone on.
    fn taken_back(&mut self, seat: Seat, step: &mut Step<Self::Event>);
}

/// Much of a view is the same for everyone, so a server writes that part once for all of them.
///
/// Both parts serialize as objects, whose fields together are those of [`Game::view`].
pub trait SplitView: Game {
    /// What everyone sees.
    type Public: Serialize;
    /// The rest.
    type Private: Serialize;

    /// The part of every view that is the same.
    fn public(&self) -> Self::Public;

    /// The rest of `viewer`'s.
    fn private(&self, viewer: Viewer) -> Self::Private;
}

/// Each player keeps something from one match to the next.
pub trait SavedProgress: Game {
    /// Hands over what `seat`'s player has saved, straight after set-up.
    fn restore(&mut self, seat: Seat, progress: &Value);

    /// What `seat`'s player should keep, in place of what they had.
    fn progress(&self, seat: Seat) -> Option<Value>;
}

/// Reads what was stored under the rules version before this one, if its shape has changed.
pub trait Upgrade: Game {
    /// A table's house rules.
    fn upgrade_settings(earlier: Value) -> Value {
        earlier
    }

    /// A player's [`SavedProgress`].
    fn upgrade_progress(earlier: Value) -> Value {
        earlier
    }
}

/// What a live table may need to know. None of it changes how a log replays.
pub trait AtTable: Game {
    /// How long an idle match under these settings is kept.
    fn lifespan(_settings: &Self::Settings) -> Lifespan {
        Lifespan::default()
    }

    /// How many rounds have begun. Each adds to the moves that a seat is allowed.
    fn round(&self) -> u32 {
        1
    }

    /// Whether a turn is over after this public event, even if the same seat is awaited next.
    fn ends_turn(_event: &Self::Event) -> bool {
        false
    }

    /// How a player says that they are ready, while that is all that the game waits for. It needs
    /// nobody's own view, so people who share a phone say it together.
    fn ready(&self) -> Option<Self::Action> {
        None
    }

    /// What the players may say to each other just now.
    fn speech(&self) -> Speech {
        Speech::Free
    }

    /// Whether a leaver's seat stays in the match, for a bot to take over.
    fn keeps_seats(&self) -> bool {
        false
    }

    /// Leaves what `seat`'s player chose out of every view, because they have erased their profile.
    /// It is not logged and may come after the end, so it must change nothing but views.
    fn forget(&mut self, _seat: Seat) {}
}
