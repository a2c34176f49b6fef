//! Level 10's rules, by situation.

mod bots;
mod cards;
mod endings;
mod house_rules;
mod own_levels;
mod selections;
mod table;
mod take_backs;
mod turns;
