use banrye_shape::{Fault, Shape, Size, Wanted};
use proptest::prelude::*;

use crate::{descriptions, seeded};

#[test]
fn each_fault_is_found_at_its_place() {
    let nested = (0..40)
        .map(|depth| format!("{}repeat 2:\n", " ".repeat(depth)))
        .collect::<String>();
    let brackets = format!("N in 1..{}2", "(".repeat(100_000));
    let cases = [
        ("# nothing", Fault::Empty, ""),
        ("version 2\nN in 1..2", Fault::NewerVersion, "2"),
        ("N in 1~9", Fault::StrayCharacter, "~"),
        ("s in 3 of \"ab", Fault::OpenString, "\"ab"),
        ("N in 1..9x", Fault::BadNumber, "9x"),
        ("N in 1..100,000", Fault::GroupedNumber, "100,000"),
        ("1 <= N <= 9", Fault::Expected(Wanted::Item), "1"),
        ("N in 1..9 M in 1..9", Fault::Expected(Wanted::LineEnd), "M"),
        (
            "N in 1..9\nrepeat N\n  a in 1..2",
            Fault::Expected(Wanted::Token(":")),
            "",
        ),
        ("N in 1..9\n  M in 1..9", Fault::Indentation, "M"),
        ("repeat 3:\nN in 1..9", Fault::EmptyBlock, ":"),
        (&nested, Fault::TooComplex, ":"),
        (&brackets, Fault::TooComplex, "("),
        (
            "N in 1..9\na[n] in 1..9",
            Fault::Unknown {
                nearest: Some("N".into()),
            },
            "n",
        ),
        ("N in 1..M, M in 1..N", Fault::UsedEarly, "M"),
        ("N in 1..N", Fault::UsedEarly, "N"),
        ("N in 1..9, N in 1..9", Fault::NameTaken, "N"),
        ("a[3] in 1..9\nK in 1..a", Fault::ManyValues, "a"),
        (
            "a[3] in 1..9\nb[3] in 1..9\nrequire a < b",
            Fault::ManyValues,
            "a < b",
        ),
        (
            "repeat 3:\n  N in 1..9\n  require sum(N) < 9",
            Fault::SingleValue,
            "sum(N)",
        ),
        (
            "t in \"00:00\"..\"23.59\"",
            Fault::BadPattern,
            "\"00:00\"..\"23.59\"",
        ),
        ("t in \"00:00\"", Fault::Expected(Wanted::Token("..")), ""),
        (
            "a in 3 of \"ab\", b in 3 of \"xy\" if a != b",
            Fault::Unlike,
            "a != b",
        ),
        (
            "a[3] in 1..9\ns in 3 of \"xy\" if s in a",
            Fault::Unlike,
            "s",
        ),
        ("a in 1..99 \"\" b in 1..9", Fault::Ambiguous, "a"),
        (
            "function int f(string s)\ns:\n a[1..3] in 1..9, b in 1..9",
            Fault::Ambiguous,
            "a",
        ),
        ("a in 1..9\nb[2] from a", Fault::NotAList, "a"),
        (
            "a[3] in 1..9\nb in c",
            Fault::Unknown { nearest: None },
            "c",
        ),
        ("a[3] in 1..9\nrequire a[-1] = 1", Fault::BadIndex, "-1"),
        ("a[3] in 1..9\nrequire border(a) = 1", Fault::BadIndex, "a"),
        (
            "a[3] in 1..9\nrequire a[2] <= a",
            Fault::ManyValues,
            "a[2] <= a",
        ),
        (
            "g[3][3] in 1..9\nrequire g[0] < g[1]",
            Fault::ManyValues,
            "g[0] < g[1]",
        ),
        (
            "n in 1..9\nrepeat 3 sorted by n:\n x in 1..9",
            Fault::BadColumn,
            "n",
        ),
        ("n in 1..9 then n += 1", Fault::NotAState, "n"),
        (
            "state n = 0\nx in 1..9 then n",
            Fault::Expected(Wanted::Assignment),
            "",
        ),
        ("state seen[]\nx in seen", Fault::UnknownKeys, "seen"),
        (
            "state n = 0\na[3] in 1..9\nrequire sum(a * n) > 1",
            Fault::ChangingTerm,
            "sum(a * n)",
        ),
        ("g[3][4] in 0..1 symmetric", Fault::NotSquare, "symmetric"),
        ("s in 4 of \"(\" balanced", Fault::NotBrackets, "balanced"),
        ("p[3][3] in 0..3 as parents", Fault::NotParents, "as"),
        (
            "function void f(int n)\nn in 1..9",
            Fault::NothingToChange,
            "void",
        ),
        (
            "function int f(char c)\nc in 2 of \"ab\"",
            Fault::WrongType,
            "c",
        ),
        (
            "n in 1..9\npromise answer < n",
            Fault::Expected(Wanted::Promise),
            "n",
        ),
        ("n in 1..9,\nm in 1..9", Fault::Expected(Wanted::Item), ""),
        ("N in 1..index", Fault::NoIndex, "index"),
        ("x in 0.0..1.0\na[x] in 1..2", Fault::TooPrecise, "x"),
        (
            "s in 3 of \"ab\"\nrequire s != \"c\"",
            Fault::ForeignWord,
            "\"c\"",
        ),
        ("N in 9..1", Fault::EmptyRange, "9..1"),
        ("N in 1..10^19", Fault::TooWide(64), "10^19"),
        ("s in 3 of \"z-a\"", Fault::BadText, "\"z-a\""),
        ("a[1..3] in 1..9, b in 1..9", Fault::Endless, "a"),
        (
            "repeat until end:\n  a in 1..9\nb in 1..9",
            Fault::Endless,
            "repeat",
        ),
        ("one of:\n  1, a in 1..9\n  1", Fault::Untagged, "1"),
        (
            "repeat 3 as tree(u, v):\n  u in 1..4, v in 0.0..4.0",
            Fault::BadEndpoint,
            "v",
        ),
        (
            "function int f(int n, int m)\nn in 1..9",
            Fault::Undescribed,
            "m",
        ),
        (
            "function int f(int n)\nn in 1..9, k in 1..9",
            Fault::NotAnArgument,
            "k",
        ),
        ("function int f(int[] n)\nn in 1..9", Fault::WrongType, "n"),
        (
            "function int f(int n)\nn in 1..10^10",
            Fault::TooWide(32),
            "10^10",
        ),
    ];
    for (description, fault, marked) in cases {
        let error = Shape::parse(description).unwrap_err();
        assert_eq!(
            (&error.fault, error.place.text()),
            (&fault, marked),
            "{description:.80}"
        );
    }
}

#[test]
fn a_description_may_be_saved_and_typed_in_many_ways() {
    let plain = Shape::parse("N in 1..100000\nrepeat N:\n  a in -5..5\n  require a != 0").unwrap();
    let typed = "version 1\r\n\r\n개수 in 1..1e5 // 설명\r\nrepeat\u{A0}개수:\r\n\ta in −5..5\r\n\trequire a ≠ 0";
    let typed = Shape::parse(typed).unwrap();
    assert_eq!(
        typed.generate(1, Size::Medium),
        plain.generate(1, Size::Medium)
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Whatever a damaged description means, it must be refused or give valid inputs.
    #[test]
    fn a_damaged_description_never_panics(which: prop::sample::Index, edits: [(prop::sample::Index, prop::sample::Index, u8); 2]) {
        static ALL: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(descriptions);
        let mut words: Vec<&str> = which.get(&ALL).split_inclusive([' ', '\n', ',', '.', '(', ')', '[', ']']).collect();
        for (at, other, kind) in edits {
            let (at, other) = (at.index(words.len()), other.index(words.len()));
            match kind % 8 {
                0 => words[at] = "",
                1 => words[at] = words[other],
                2 => words.swap(at, other),
                3 => words[at] = ["0 ", "-1 ", "index ", "2^63-1 ", "distinct ", "N "][other % 6],
                _ => {}
            }
        }
        if let Ok(shape) = Shape::parse(&words.concat()) && let Ok(input) = shape.generate(1, Size::Small) {
            prop_assert_eq!(shape.read(&shape.print(&input)).map(|it| it.input), Ok(input), "{}", words.concat());
        }
    }

    #[test]
    fn no_text_makes_the_parser_panic(text in "(\\PC|[\n\t\"(\\[:,]|in |repeat |\\.\\.|[0-9]){0,30}") {
        if let Err(error) = Shape::parse(&text) {
            prop_assert!(error.place.line <= text.split('\n').count());
        }
    }
}
