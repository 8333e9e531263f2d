//! What the judges' compilers accept passes with whichever compiler is first on the path.

use banrye_runner::Language;

use crate::desk::{Desk, has, say_skipped};

fn expect(name: &str, text: &str, flags: &str, verdict: &str) {
    if has(name) {
        let desk = Desk::new();
        desk.put("p/1.in", "3\n").put("p/1.out", "6\n");
        desk.put(name, text)
            .expect(&format!("p {name} {flags}"), verdict);
    }
}

#[test]
fn c_may_be_as_loose_as_it_once_was() {
    let text = r#"#include <stdlib.h>
        int compare(int *a, int *b) { return *a - *b; }
        nothing() { return; }
        main() {
            int a[2] = {6, 1}, address = a;
            unsigned *first = a;
            long *wide = a;
            qsort(a, 2, sizeof *a, compare);
            printf("%d", later(a[1]));
        }
        later(x) { return x; }"#;
    expect("a.c", text, "", "pass");
}

#[test]
fn cpp_may_use_what_only_gcc_has() {
    let text = "#include <algorithm>
        #include <iostream>
        #include <vector>
        using namespace std;
        const int N = 2;
        int fixed_size[N] = {0};
        int main() {
            register int sum = 0;
            long long n; cin >> n;
            vector<int> narrowed{n};
            int zeros[n] = {0,}, ones[n][n] = {1}, empty[n]{};
            uint64_t wide = __gcd(4, 6) + std::__lg(n + 5);
            for (int i = 0; i < n; i++) sum += zeros[i] + ones[i][i] + empty[i];
            cout << sum + wide;
        }";
    expect("a.cpp", text, "", "pass");
}

#[test]
fn cpp_that_the_judge_refuses_is_refused() {
    let text = "int main() { int *address = 1; }";
    expect("a.cpp", text, "", "compile-error");
}

#[test]
fn a_println_like_testlibs_does_not_meet_the_standard_one() {
    let text = "#include <iostream>
        template <class A, class B> void println(const A &a, const B &b) { std::cout << a << b; }
        template <class A> void println(const A &a) { std::cout << a.size(); }
        int main() { using namespace std; println(string(6, 'a')); println(\"\", ' '); }";
    expect("a.cpp", text, "--std c++23", "pass");
}

#[test]
fn java_needs_no_class_where_the_jdk_needs_none() {
    let Some(jdk) = Language::Java.find_toolchain() else {
        return say_skipped("javac");
    };
    let release: u32 = jdk
        .version
        .split(['.', '-'])
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let verdict = if release >= 25 {
        "pass"
    } else {
        "compile-error"
    };
    let text = "import module java.base;
        record Main(int n) {}
        void main() { IO.println(2 * new Main(Integer.parseInt(IO.readln())).n()); }";
    expect("a.java", text, "", verdict);
}
