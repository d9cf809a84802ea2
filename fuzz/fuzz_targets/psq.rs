#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| goren_fuzz::check(&[b"Piskvorky 1", data]));
