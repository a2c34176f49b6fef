//! The real server, on a free loopback port with a real SQLite file, driven over real sockets.

mod bad_input;
mod connections;
mod durability;
mod hosting;
mod journey;
mod level10;
mod lifetime;
mod partnerships;
mod rig;
mod scenarios;
mod secrecy;
mod uno;
