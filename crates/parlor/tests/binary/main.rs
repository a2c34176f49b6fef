//! The binary, run as a user runs it.

mod cli;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod internet;
#[cfg(unix)]
mod operations;
mod replay;
mod rig;
