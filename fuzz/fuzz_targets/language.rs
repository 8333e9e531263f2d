//! A description, a NUL, and an input. What is generated must be valid, and nothing may panic.
#![no_main]

use banrye_shape::{Shape, Shrinker, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (description, input) = text.split_once('\0').unwrap_or((text, ""));
    let Ok(shape) = Shape::parse(description) else {
        return;
    };
    let _ = shape.read(input);
    if let Some(generated) = shape
        .generate(0, Size::Small)
        .ok()
        .filter(|input| input.count() < 200)
    {
        assert_eq!(
            shape
                .read(&shape.print(&generated))
                .map(|reading| reading.input)
                .as_ref(),
            Ok(&generated)
        );
        Shrinker::new(&shape, generated, &mut |_, _| false)
            .with_patience(20)
            .shrink();
    }
});
