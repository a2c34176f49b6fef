//! See [`parlor_fuzz::actions`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor_fuzz::actions(bytes));
