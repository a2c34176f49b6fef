//! Conversation's rules, by situation. `cases/npc.json` holds the NPC's choices.

mod content;
mod coop;
mod effects;
mod journey;
mod table;
mod talks;
