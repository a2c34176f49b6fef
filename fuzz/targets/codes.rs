//! See [`parlor_fuzz::codes`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor_fuzz::codes(bytes));
