//! Two samples with a NUL between them. Drafting from them, and shrinking the first, may not panic.
#![no_main]

use std::time::{Duration, Instant};

use banrye_infer::guess;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let samples: Vec<_> = text
        .splitn(2, '\0')
        .map(|input| (input.to_owned(), None))
        .collect();
    guess::draft(&samples);
    let deadline = Instant::now() + Duration::from_millis(10);
    guess::shrink(&samples[0].0, &|| Instant::now() > deadline, &mut |_| false);
});
