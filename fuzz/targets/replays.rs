//! See [`parlor_fuzz::replays`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor_fuzz::replays(bytes));
