//! The binary, run as a user runs it.

mod cli;
#[cfg(unix)]
mod cluster;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod internet;
#[cfg(unix)]
mod operations;
#[cfg(unix)]
mod postgres;
mod replay;
mod rig;
