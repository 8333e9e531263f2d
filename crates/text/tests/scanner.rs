//! The scanner gives the same words and places however its input is encoded or cut into blocks.

use banrye_text::{Flaw, Scanner};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Outcome = (Vec<u64>, banrye_text::Error);

fn one_by_one(mut scanner: Scanner) -> Outcome {
    let mut numbers = Vec::new();
    loop {
        match scanner.number() {
            Ok(number) => numbers.push(number),
            Err(error) => return (numbers, error),
        }
    }
}

fn in_bulk(mut scanner: Scanner) -> Outcome {
    let mut numbers = Vec::new();
    loop {
        let mut run = Vec::new();
        scanner.plain_numbers(1000, u32::MAX, &mut run).unwrap();
        numbers.extend(run.into_iter().map(u64::from));
        match scanner.number() {
            Ok(number) => numbers.push(number),
            Err(error) => return (numbers, error),
        }
    }
}

#[test]
fn each_kind_of_bad_number_is_named() {
    for (word, flaw) in [
        ("", Flaw::EndsEarly),
        ("-1", Flaw::Negative),
        ("1.5", Flaw::Fractional),
        ("18446744073709551616", Flaw::Overflow),
        ("1,000", Flaw::NotANumber),
        ("12a", Flaw::NotANumber),
        ("+", Flaw::NotANumber),
        ("１", Flaw::NotANumber),
    ] {
        let (numbers, error) = one_by_one(Scanner::over(
            format!("18446744073709551615\r\n+07 {word}").as_bytes(),
        ));
        assert_eq!(numbers, [u64::MAX, 7]);
        assert_eq!(
            (error.flaw, error.place.line, error.place.text()),
            (flaw, 2, word)
        );
    }
}

#[test]
fn every_encoding_gives_the_same_words() {
    let text = "예제 입력 1\r1\u{3000}2\r\n\r\n3\t4";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let cp949 = encoding_rs::EUC_KR.encode(text).0.into_owned();
    let marked = format!("\u{FEFF}{text}").into_bytes();
    for bytes in [
        text.into(),
        marked,
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        cp949,
    ] {
        for block in [4, 5, 7, 4096] {
            let mut scanner = Scanner::with_block(&bytes[..], block);
            assert_eq!(scanner.skip_titles(&[]).unwrap()[0].text, "예제 입력 1");
            let (numbers, error) = one_by_one(scanner);
            assert_eq!((numbers, error.place.line), (vec![1, 2, 3, 4], 4));
        }
    }
    assert_eq!(one_by_one(Scanner::over(b"1\xA02")).0, [1, 2]);
    assert_eq!(one_by_one(Scanner::over(b"1\0 \x002\0")).0, [1, 2]);
}

#[test]
fn data_is_never_taken_for_a_title() {
    for text in [
        "input: 3 3 1\n0",
        "x 3\n0",
        "3 by 3\n0",
        "{\"start\": 1,\n0",
        "title only\n\n",
    ] {
        assert_eq!(
            Scanner::over(text.as_bytes()).skip_titles(&[]).unwrap(),
            [],
            "{text}"
        );
    }
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let text = format!("{}x {}", "12 ".repeat(100_000), "34 ".repeat(100));
    let place = in_bulk(Scanner::new(text.as_bytes())).1.place;
    assert_eq!(place.text(), "x");
    assert!(
        place.excerpt.starts_with('…') && place.excerpt.ends_with('…') && place.excerpt.len() < 100
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn bulk_and_single_reading_agree_across_block_boundaries(
        words in prop::collection::vec(
            prop_oneof![
                3000 => "[0-9]{1,6} ",
                20 => "[0-9]{1,19}(\n|\r\n|\r|\t|\u{A0}|\u{200B}| \u{3000})",
                1 => "[0-9.가-]{1,22} ",
            ],
            0..4000,
        ),
        block in prop_oneof![4..64usize, 2000..9000usize],
    ) {
        let text = words.concat();
        let expected = one_by_one(Scanner::over(text.as_bytes()));
        let parsed = text.split(banrye_text::is_space).filter(|word| !word.is_empty());
        prop_assert_eq!(&expected.0, &parsed.map_while(|word| word.parse().ok()).collect::<Vec<u64>>());
        prop_assert_eq!(&in_bulk(Scanner::with_block(text.as_bytes(), block)), &expected);
        prop_assert_eq!(&one_by_one(Scanner::with_block(text.as_bytes(), block)), &expected);
    }
}
