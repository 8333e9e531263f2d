//! Text that is no statement of a problem that can be checked.

use banrye_infer::{Evidence, LARGEST, Statement, Unreadable};
use banrye_shape::Shape;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::formats::{HTML, MARKDOWN, PASTED};
use crate::support::{atcoder, leetcode};

#[test]
fn each_refusal_has_its_cause() {
    #[rustfmt::skip]
    let rows = [
        (String::new(), Unreadable::NoStatement),
        ("Buy milk.\nCall home at 7.".into(), Unreadable::NoStatement),
        ("Problem\nThis is an interactive problem.\nInput\nThe first line has n.".into(), Unreadable::Interactive),
        ("문제 설명\n회원의 이름을 조회하는 SQL문을 작성해주세요.".into(), Unreadable::Sql),
        ("Example 1:\nInput\n[\"Shelf\", \"put\"]\n[[], [1]]\nOutput\n[null, null]".into(), Unreadable::Class),
        ("제한\n1 ≤ N ≤ 9".into(), Unreadable::NoLayout),
        ("a".repeat(LARGEST + 1), Unreadable::TooLarge),
        ("<div>".repeat(6000) + "</p>", Unreadable::TooLarge),
    ];
    for (text, cause) in rows {
        assert_eq!(
            Statement::read(&text, &Evidence::default()).unwrap_err(),
            cause
        );
    }
}

fn statements() -> Vec<String> {
    vec![
        PASTED.into(),
        MARKDOWN.into(),
        HTML.into(),
        leetcode(
            "n = 2, e = [[0,1]]",
            "2 <= n <= 2^31 - 1\ne[i] = [u, v]\n0 <= u, v < n",
        ),
        atcoder(
            "$1 \\le N \\le 9$\n$|A_i| \\le N^2$",
            "$N$\n$A_1$ $\\ldots$ $A_N$",
            "2\n1 2",
        ),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_statement_is_refused_or_accepts_its_samples(
        text in select(statements()),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, "[-0-9N_^(){}\\[\\]≤<,.$ \n줄개]{0,3}"), 1..4),
    ) {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, length, new) in edits {
            let start = place.index(letters.len());
            letters.splice(start..letters.len().min(start + length), new.chars());
        }
        if let Ok(statement) = Statement::read(&String::from_iter(letters), &Evidence::default()) {
            let shape = Shape::parse(&statement.description).unwrap();
            for (input, _) in &statement.samples {
                prop_assert!(shape.read(input).is_ok(), "{input}{}", statement.description);
            }
        }
    }
}
