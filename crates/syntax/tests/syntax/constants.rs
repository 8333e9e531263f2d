use banrye_syntax::{Grammar, Syntax};

#[test]
fn constants_are_found_and_worked_out_in_every_language() {
    let sources = [
        (Grammar::Python, "x = (10**9 + 7, 1 << 4, 'ab', 'c')  # 99"),
        (Grammar::JavaScript, "x = [1e9 + 7, 16n, `ab`, 'c'] // 99"),
        (
            Grammar::Cpp,
            "auto x = f(1'000'000'007LL, 0x10, \"ab\", 'c'); // 99",
        ),
        (
            Grammar::Java,
            "class A { int x = f(1_000_000_007L, (2 * 8), \"ab\", 'c'); } // 99",
        ),
        (
            Grammar::Kotlin,
            "val x = f(1_000_000_000 + 7, 16L, \"ab\", 'c') // 99",
        ),
    ];
    for (grammar, text) in sources {
        let syntax = Syntax::parse(text, grammar);
        let numbers: Vec<i64> = syntax.numbers().collect();
        assert!(
            numbers.contains(&1_000_000_007) && numbers.contains(&16) && !numbers.contains(&99),
            "{text}: {numbers:?}"
        );
        assert_eq!(syntax.strings().collect::<Vec<_>>(), ["ab", "c"], "{text}");
    }
}
