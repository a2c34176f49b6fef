use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Switch;

const MAX_TARGET: u32 = 10_000;

/// Declares a house rule: an enum written in `snake_case`.
macro_rules! house_rule {
    ($(#[$doc:meta])* $name:ident { $($value:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(rename_all = "snake_case")]
        #[ts(export_to = "uno/")]
        pub enum $name { $($value),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),+];
        }
    };
}

house_rule!(
    /// The rules that the others are changes to.
    Preset { House, Official }
);
house_rule!(
    /// Which draw cards may answer a penalty.
    Stacking { Upward, Same, Off }
);
house_rule!(
    /// What happens to a wild draw card played while holding the active colour.
    WildDraw { Enforced, Challenge, Free }
);
house_rule!(
    /// What may start the discard pile.
    Opening { Number, Any }
);
house_rule!(
    /// How long someone who did not call can be caught.
    CatchWindow { Timed, NextAction }
);
house_rule!(
    /// How the match is won.
    Scoring { Single, Points, Lowest }
);
house_rule!(
    /// What a Flip card does to the piles.
    FlipStyle { InPlace, TurnPiles }
);
house_rule!(
    /// Whether players see the far side of each other's cards.
    Backs { Hidden, Shown }
);

/// The house rules. They are read as a preset and any overrides, and written out in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "Written")]
#[ts(export_to = "uno/")]
#[allow(missing_docs)]
pub struct Settings {
    pub preset: Preset,
    pub stacking: Stacking,
    pub wild_draw: WildDraw,
    pub opening: Opening,
    pub catch_window: CatchWindow,
    pub scoring: Scoring,
    /// The total that ends a match of several rounds.
    pub target: u32,
    /// Flip only.
    pub flip: FlipStyle,
    /// Flip only.
    pub backs: Backs,
    /// How many cards a false catch draws: 0 or 2.
    pub false_catch: u8,
    pub jump_in: Switch,
    pub seven_zero: Switch,
    pub draw_until_playable: Switch,
    pub forced_play: Switch,
}

impl Settings {
    /// The family's usual way.
    pub const HOUSE: Self = Self {
        preset: Preset::House,
        stacking: Stacking::Upward,
        wild_draw: WildDraw::Enforced,
        opening: Opening::Number,
        catch_window: CatchWindow::Timed,
        scoring: Scoring::Single,
        target: 500,
        flip: FlipStyle::InPlace,
        backs: Backs::Hidden,
        false_catch: 0,
        jump_in: Switch::Off,
        seven_zero: Switch::Off,
        draw_until_playable: Switch::Off,
        forced_play: Switch::Off,
    };

    /// The published rules.
    pub const OFFICIAL: Self = Self {
        preset: Preset::Official,
        stacking: Stacking::Off,
        wild_draw: WildDraw::Challenge,
        opening: Opening::Any,
        catch_window: CatchWindow::NextAction,
        scoring: Scoring::Points,
        flip: FlipStyle::TurnPiles,
        backs: Backs::Shown,
        ..Self::HOUSE
    };
}

impl Default for Settings {
    fn default() -> Self {
        Self::HOUSE
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Written {
    preset: Option<Preset>,
    stacking: Option<Stacking>,
    wild_draw: Option<WildDraw>,
    opening: Option<Opening>,
    catch_window: Option<CatchWindow>,
    scoring: Option<Scoring>,
    target: Option<u32>,
    flip: Option<FlipStyle>,
    backs: Option<Backs>,
    false_catch: Option<u8>,
    jump_in: Option<Switch>,
    seven_zero: Option<Switch>,
    draw_until_playable: Option<Switch>,
    forced_play: Option<Switch>,
}

impl TryFrom<Written> for Settings {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let base =
            if written.preset == Some(Preset::Official) { Self::OFFICIAL } else { Self::HOUSE };
        if written.target.is_some_and(|target| !(1..=MAX_TARGET).contains(&target)) {
            return Err("the target is from 1 to 10000");
        }
        if !matches!(written.false_catch, None | Some(0 | 2)) {
            return Err("a false catch draws 0 or 2 cards");
        }
        Ok(Self {
            preset: base.preset,
            stacking: written.stacking.unwrap_or(base.stacking),
            wild_draw: written.wild_draw.unwrap_or(base.wild_draw),
            opening: written.opening.unwrap_or(base.opening),
            catch_window: written.catch_window.unwrap_or(base.catch_window),
            scoring: written.scoring.unwrap_or(base.scoring),
            target: written.target.unwrap_or(base.target),
            flip: written.flip.unwrap_or(base.flip),
            backs: written.backs.unwrap_or(base.backs),
            false_catch: written.false_catch.unwrap_or(base.false_catch),
            jump_in: written.jump_in.unwrap_or(base.jump_in),
            seven_zero: written.seven_zero.unwrap_or(base.seven_zero),
            draw_until_playable: written.draw_until_playable.unwrap_or(base.draw_until_playable),
            forced_play: written.forced_play.unwrap_or(base.forced_play),
        })
    }
}
