//! See [`parlor_fuzz::packs`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor_fuzz::packs(bytes));
