//! Any text is refused, or gives a description that accepts its samples.
#![no_main]

use banrye_infer::{Evidence, Statement};
use banrye_shape::Shape;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(statement) = Statement::read(text, &Evidence::default()) {
        let shape = Shape::parse(&statement.description).unwrap();
        for (input, _) in &statement.samples {
            shape.read(input).unwrap();
        }
    }
});
