//! Level 10's rules, by situation.

mod bots;
mod cards;
mod endings;
mod house_rules;
mod selections;
mod table;
mod turns;
