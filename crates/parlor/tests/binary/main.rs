//! The binary, run as a user runs it.

mod bot;
mod cli;
#[cfg(unix)]
mod cluster;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod domain;
#[cfg(target_os = "linux")]
mod faults;
mod games;
mod install;
#[cfg(target_os = "linux")]
mod internet;
mod languages;
#[cfg(unix)]
mod operations;
#[cfg(unix)]
mod postgres;
#[cfg(target_os = "linux")]
mod privacy;
mod promises;
mod proxies;
mod replay;
mod rig;
#[cfg(target_os = "linux")]
mod sharing;
