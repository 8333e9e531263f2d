use banrye_solvers::castle::read::Boards;
use banrye_solvers::maze::read::Mazes;
use banrye_solvers::maze::{Maze, Road};
use banrye_solvers::read::{Instances, read_all};
use banrye_solvers::ring::read::Rings;
use banrye_text::Scanner;
use proptest::prelude::*;

#[test]
fn every_way_of_writing_a_maze() {
    let expected = Maze::new(
        3,
        1,
        3,
        vec![Road::new(1, 2, 2), Road::new(3, 2, 3)],
        vec![2],
    )
    .unwrap();
    for text in [
        r#"{"n": 3, "start": 1, "end": 3, "roads": [[1, 2, 2], [3, 2, 3]], "traps": [2]}"#,
        "{\n \"traps\": [\n2\n],\n \"roads\": [[1,2,2],\n[3,2,3],],\n 'end': 3, start: 1, \"n\": 3\n}",
        "3\t1\t3\t[[1, 2, 2], [3, 2, 3]]\t[2]\t5",
        "입출력 예\nn\tstart\tend\troads\ttraps\tresult\n3\t1\t3\t[[1, 2, 2], [3, 2, 3]]\t[2]\t5\n",
        "n start end roads traps\n3 1 3 [[1, 2, 2], [3, 2, 3]] [2]",
        "n,start,end,roads,traps,result\r\n3,1,3,\"[[1, 2, 2], [3, 2, 3]]\",[2],5\r\n",
        "| n | start | end | roads | traps |\n|---|---|:-:|---|---|\n| 3 | 1 | 3 | [[1,2,2],[3,2,3]] | [2] |",
        "3, 1, 3, [[1,2,2],[3,2,3]], [2]",
        "3\n1\n3\n[[1,2,2],[3,2,3]]\n[2]\n",
        "n = 3\nstart = 1\nend = 3\nroads = [[1,2,2],[3,2,3]]\ntraps = [2]\n",
        "solution(3, 1, 3, {{1,2,2},{3,2,3}}, {2});",
        "print(solution(3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]))  # 5",
        "cout << solution(3, 1, 3, {{1,2,2},{3,2,3}}, {2}) << endl;",
        "solution(n=3, start=1, end=3, traps=[2],\n roads=[(1,2,2), (3,2,3)])",
        "System.out.println(new Solution().solution(3, 1, 3, new int[][]{{1,2,2},{3,2,3}}, new int[] {2}));",
        "3 1 3 2 1\n1 2 2\n3 2 3\n2\n",
        "3 1 3 2 1 1 2 2 3 2 3 2",
    ] {
        assert_eq!(
            read_all(text.as_bytes(), Mazes { batch: false }),
            Ok(vec![expected.clone()]),
            "{text}"
        );
        let twice = format!("{text}\n{text}");
        assert_eq!(
            read_all(twice.as_bytes(), Mazes { batch: true }),
            Ok(vec![expected.clone(); 2]),
            "{text}"
        );
    }
}

#[test]
fn a_board_or_a_ring_may_be_on_one_line() {
    let boards = |text: &str| {
        read_all(
            text.as_bytes(),
            Boards {
                archers: 3,
                batch: true,
            },
        )
        .unwrap()
    };
    for text in [
        "2 3 1 0 1 0 1 1 0",
        "2 3 1\n0 1 0 1 1 0\n",
        "2 3 1\n\n0 1 0 \n\n 1 1 0",
    ] {
        assert_eq!(boards(text), boards("2 3 1\n0 1 0\n1 1 0\n"));
    }
    let rings = |text: &str| read_all(text.as_bytes(), Rings::default()).unwrap();
    for text in ["1 2 9 1 2 3 4", "1\n2 9\n1 2 3 4", "1\n2\n9\n1\n2\n3\n4\n"] {
        assert_eq!(rings(text), rings("1\n2 9\n1 2\n3 4\n"));
    }
}

#[test]
fn long_rings_are_read_alike_wherever_their_counts_are_read() {
    let row = |seed: usize| {
        (0..300)
            .map(|zone| (zone * seed % 97).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let case = |seed: usize| format!("300 99\n{} \n{} \n", row(seed), row(seed + 1));
    let text = format!("3\n{}{}{}", case(1), case(3), case(5));
    // Only ASCII lines are split off for another thread.
    let read_in_place = read_all(text.replace(' ', "\u{A0}").as_bytes(), Rings::default()).unwrap();
    for line_end in ["\n", "\r\n", "\r", "\n\n"] {
        for block in [5, 64, 1000, 1 << 16] {
            let read = |text: String| -> Result<Vec<_>, _> {
                let text = text.replace('\n', line_end);
                Instances::new(
                    Scanner::with_block(text.as_bytes(), block),
                    Rings::default(),
                )
                .collect()
            };
            assert_eq!(read(text.clone()).unwrap(), read_in_place);
            for (bad, line) in [(3, 6), (6, 10)] {
                let error = read(text.replace(&row(bad), &row(bad).replacen(" 96 ", " 100 ", 1)))
                    .unwrap_err();
                let line = if line_end == "\n\n" {
                    2 * line - 1
                } else {
                    line
                };
                assert_eq!((error.place.line, error.place.text()), (line, "100"));
            }
        }
    }
}

fn damaged_inputs() -> impl Strategy<Value = Vec<u8>> {
    let whole = prop::sample::select(vec![
        "예제 입력 1\n3 3 2\n0 1 1\r\n1 0 1\n1 1 0\n",
        "2\n3 5\n3 1 2\n1 3 2\n1 9\n4\n5\n",
        "3 1 3 2 1\n1 2 2\n3 2 3\n2\n",
        r#"{"n": 3, "start": 1, "end": 3, "roads": [[1, 2, 2], [3, 2, 3]], "traps": [2]}"#,
        "n start end roads traps\n3,1,3,\"[[1, 2, 2], [3, 2, 3]]\",[2],5\n",
        "print(solution(3, 1, 3, new int[][]{{1,2,2},{3,2,3}}, traps=[2])) # 5",
    ]);
    let patch = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..3),
        "[0-9]{1,21}|[-\\[\\]{}(),.:=\"\r\n 가\u{A0}]| {300}|\n{300}".prop_map(String::into_bytes),
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, patch), 0..4);
    (whole, edits).prop_map(|(whole, edits)| {
        edits.into_iter().fold(
            whole.as_bytes().to_vec(),
            |mut bytes, (at, removed, patch)| {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + removed), patch);
                bytes
            },
        )
    })
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn no_bytes_make_a_reader_panic_or_depend_on_its_buffer(
        bytes in prop_oneof![4 => damaged_inputs(), 1 => prop::collection::vec(any::<u8>(), 0..600)],
        block in 4..40usize,
        batch: bool,
    ) {
        let scanner = || Scanner::with_block(&bytes[..], block);
        let boards = || Boards { archers: 3, batch };
        prop_assert_eq!(read_all(&bytes, boards()), Instances::new(scanner(), boards()).collect());
        prop_assert_eq!(read_all(&bytes, Rings::default()), Instances::new(scanner(), Rings::default()).collect());
        prop_assert_eq!(read_all(&bytes, Mazes { batch }), Instances::new(scanner(), Mazes { batch }).collect());
    }
}
