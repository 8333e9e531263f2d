//! Words for a statement that gives no problem. Each says what was looked for.

use std::path::Path;

use banrye_infer::{LARGEST, Unreadable};

use crate::{Diagnostic, Lang};

pub(crate) fn unreadable(lang: Lang, path: &Path, why: Unreadable) -> Diagnostic {
    let (message, advice) = match why {
        Unreadable::TooLarge => {
            let megabytes = LARGEST >> 20;
            (
                say!(
                    lang,
                    "it is larger than the {megabytes} MB that a statement may have",
                    "지문의 최대 크기인 {megabytes} MB보다 큽니다"
                ),
                say!(
                    lang,
                    "save only the statement's text, from its title to its samples",
                    "제목부터 예제까지, 지문의 글만 저장하세요"
                ),
            )
        }
        Unreadable::NoStatement => (
            say!(
                lang,
                "this is not a statement: looked for a section on the input (Input, 입력), constraints (Constraints, 제한사항) and samples (Sample Input 1, Example 1, 예제 입력 1, 입출력 예), and found none",
                "문제 지문이 아닙니다. 입력 설명(입력, Input), 제한(제한사항, Constraints), 예제(예제 입력 1, 입출력 예, Sample Input 1, Example 1)를 찾아보았지만 하나도 없습니다"
            ),
            say!(
                lang,
                "paste the whole statement with its headings, in Korean or English; a sample input goes to `banrye new DIR SAMPLE`",
                "한국어나 영어 지문을 소제목까지 통째로 붙여 넣으세요. 예제 입력이라면 `banrye new 폴더 예제`에 주세요"
            ),
        ),
        Unreadable::Interactive => (
            say!(
                lang,
                "the problem is interactive: looked for one input and one output, and found a dialogue with the judge",
                "인터랙티브 문제입니다. 입력 하나와 출력 하나를 찾았지만, 채점기와 주고받는 문제입니다"
            ),
            kinds(lang),
        ),
        Unreadable::Sql => (
            say!(
                lang,
                "the problem asks for SQL: looked for a program's input or a function's arguments, and found tables to query",
                "SQL 문제입니다. 프로그램의 입력이나 함수의 인자를 찾았지만, 조회할 테이블만 있습니다"
            ),
            kinds(lang),
        ),
        Unreadable::Class => (
            say!(
                lang,
                "the problem asks for a class: looked for one call of one function, and its examples call many methods",
                "클래스를 구현하는 문제입니다. 함수 호출 하나를 찾았지만, 예제가 여러 메서드를 호출합니다"
            ),
            kinds(lang),
        ),
        Unreadable::NoLayout => (
            say!(
                lang,
                "looked for how the input is laid out, in its section on the input and in its samples, and neither shows that",
                "입력 설명과 예제에서 입력의 구조를 찾아보았지만 알아내지 못했습니다"
            ),
            say!(
                lang,
                "paste its samples too, or save them beside it as input1.txt and output1.txt; or write the description yourself, after `banrye new DIR`",
                "예제도 함께 붙여 넣거나 옆에 input1.txt와 output1.txt로 저장하세요. `banrye new 폴더`로 시작해 입력 설명을 직접 써도 됩니다"
            ),
        ),
    };
    Diagnostic::error(message)
        .about(&path.display().to_string())
        .advise(advice)
}

fn kinds(lang: Lang) -> String {
    say!(
        lang,
        "banrye checks a program that reads one input and prints one output, or a function that is called once",
        "banrye는 입력 하나를 읽고 출력 하나를 내는 프로그램이나, 한 번 호출하는 함수만 검사합니다"
    )
}
