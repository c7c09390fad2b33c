#![no_main]

use pavage::Run;
use pavage::ask::{File, Source, Statement};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    pavage_fuzz::read_and_write_back(bytes, "fuzz.toml", None);
    // A file that only lends its pieces may have no board.
    let file = File { name: Some("fuzz.toml".into()), bytes: bytes.into() };
    let _ = Statement::default().pieces(Some(Source::File(file)), &Run::new());
});
