use banrye_shape::{AnswerOrder, AnswerParts, Shape};

#[test]
fn a_promise_is_held_against_each_value_or_the_length() {
    let cases = [
        ("answer != -1", "3", None),
        ("answer != -1", "3 -1", Some("answer != -1")),
        ("answer != -1", "NO", None),
        ("answer != \"NO\"", "NO", Some("answer != \"NO\"")),
        ("len(answer) > 0", "", Some("len(answer) > 0")),
        ("0 < answer <= 10^18", "1000000000000000000", None),
        (
            "0 < answer <= 10^18",
            "1000000000000000001",
            Some("0 < answer <= 10^18"),
        ),
        (
            "answer >= 0.5, len(answer) = 1",
            "0.75 1",
            Some("len(answer) = 1"),
        ),
    ];
    for (promise, answer, broken) in cases {
        let shape = Shape::parse(&format!("n in 1..9\npromise {promise}")).unwrap();
        let values: Vec<&str> = answer.split_whitespace().collect();
        let parts = AnswerParts {
            length: values.len(),
            values,
            lines: vec![answer],
        };
        assert_eq!(shape.broken_promise(&parts), broken, "{promise}: {answer}");
    }
}

#[test]
fn an_answer_keeps_its_order_unless_a_line_frees_it() {
    let order = |line: &str| {
        Shape::parse(&format!("any in 1..9\n{line}"))
            .unwrap()
            .answer_order()
    };
    assert_eq!(order("answer in any"), AnswerOrder::Fixed);
    assert_eq!(order("answer in any order"), AnswerOrder::Any);
    assert_eq!(
        order("answer in any order at every depth"),
        AnswerOrder::AnyAtEveryDepth
    );
}
