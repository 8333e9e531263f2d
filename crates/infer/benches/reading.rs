//! How long a statement takes to read, and how that grows with its size.
#![allow(missing_docs, reason = "criterion's macros declare public functions")]

use banrye_infer::{Evidence, Statement};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const STORY: &str =
    "<p>마을에는 집이 여러 채 있고, i번 집과 j번 집 사이에는 길이 있을 수도 있다.</p>\n";
const REST: &str = "<h2>입력</h2><p>첫째 줄에 집의 개수 N과 길의 개수 M이 주어진다. (2 ≤ N, M ≤ 10<sup>5</sup>)</p>\
    <p>다음 M개의 줄에 u, v, w가 주어진다. (1 ≤ u &lt; v ≤ N) w는 1,000 이하의 자연수이다.</p>\
    <h2>예제 입력 1</h2><pre>3 2\n1 2 5\n2 3 4</pre>";

fn reading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("statement");
    group.sample_size(10);
    for sentences in [10, 100, 1000, 9000] {
        let text = format!("<h2>문제</h2>{}{REST}", STORY.repeat(sentences));
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(format!("{sentences} sentences"), |bencher| {
            bencher.iter(|| Statement::read(&text, &Evidence::default()).unwrap());
        });
    }
}

criterion_group!(benches, reading);
criterion_main!(benches);
