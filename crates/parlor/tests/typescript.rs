//! Writes the games' types for the client. `npm run types` runs it.
//!
//! It is not in `parlor-games`, whose tests are optimized: that would take a minute to compile.

use parlor_engine::{Guide, simple};
use parlor_games::{conversation, level10, scenarios, uno};
use ts_rs::{Config, TS};

/// Each, and all that it refers to.
macro_rules! export {
    ($($kind:ty),+ $(,)?) => { $(<$kind>::export_all(&Config::from_env()).unwrap();)+ };
}

#[test]
fn export_bindings() {
    export!(Guide, simple::Line, simple::View);
    export!(conversation::Action, conversation::Event, conversation::Settings, conversation::View);
    export!(level10::Action, level10::Event, level10::Settings, level10::View);
    export!(level10::Fits, level10::Selection);
    export!(scenarios::Action, scenarios::Event, scenarios::Settings, scenarios::View);
    export!(scenarios::insight::OwnInsight, scenarios::insight::TeamInsight);
    export!(uno::Action, uno::Event, uno::Settings, uno::View);
}
