#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| goren_fuzz::check(&[
    b"\xffRenLib\xff",
    &[0xff; 12],
    data
]));
