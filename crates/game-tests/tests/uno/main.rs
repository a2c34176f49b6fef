//! Uno's and Uno Flip's rules, by situation. `cases/uno.json` holds those that are plain rulings.

mod bots;
mod cards;
mod catching;
mod rounds;
mod secrets;
mod table;
mod take_backs;
