//! A description, a NUL, and an input. What is made must be valid, and nothing may panic.
#![no_main]

use banrye_shape::{Lexicon, Random, Shape, Shrinker, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (description, input) = text.split_once('\0').unwrap_or((text, ""));
    let Ok(shape) = Shape::parse(description) else {
        return;
    };
    let _ = shape.read(input);
    let mut random = Random::new(input.len() as u64);
    let lexicon = Lexicon {
        numbers: vec![0, 7, i64::MAX],
        words: vec![input.into()],
    };
    let corner = shape.random_corner(&mut random, &lexicon.numbers);
    let generated = shape.generate_at(&corner, random.bits(), Size::Small);
    let Some(generated) = generated.ok().filter(|input| input.count() < 200) else {
        return;
    };
    let reading = shape.read(&shape.print(&generated));
    assert_eq!(reading.map(|it| it.input).as_ref(), Ok(&generated));
    shape.mutate(&generated, &lexicon, &mut random);
    Shrinker::new(&shape, generated, &mut |_, _| false)
        .with_patience(20)
        .shrink();
});
