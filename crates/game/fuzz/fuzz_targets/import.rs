//! A file of one game or many, or a text with links.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    pyk_game::import(bytes).into_iter().flatten().flatten().for_each(pyk_fuzz::exercise);
});
