//! The headings that judges use.

use super::{Line, Part, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// What stands above the story: the title and the limits.
    Head,
    Story,
    Constraints,
    Input,
    Output,
    Interaction,
    Examples,
    SampleInput,
    SampleOutput,
    Notes,
    /// It says nothing of the input.
    Other,
}

/// Each in lower case, and without spaces, numbers and punctuation.
const HEADINGS: [(Section, &str); 10] = [
    (
        Section::Story,
        "문제 문제설명 problem problemstatement statement description",
    ),
    (
        Section::Constraints,
        "제한 제한사항 제한조건 제약사항 제약조건 입력제한 매개변수설명 constraint constraints",
    ),
    (
        Section::Input,
        "입력 입력형식 input inputs inputformat inputspecification",
    ),
    (
        Section::Output,
        "출력 출력형식 output outputs outputformat outputspecification",
    ),
    (
        Section::Interaction,
        "인터랙션 interaction inputandoutput inputoutput",
    ),
    (
        Section::Examples,
        "입출력예 입출력예시 입출력예제 예제입출력 예제 예시 example examples sample samples",
    ),
    (
        Section::SampleInput,
        "예제입력 입력예제 입력예시 입력예 sampleinput",
    ),
    (
        Section::SampleOutput,
        "예제출력 출력예제 출력예시 출력예 sampleoutput",
    ),
    (Section::Notes, "힌트 노트 hint hints note notes notice"),
    (
        Section::Other,
        "성능요약 분류 구분 채점결과 제출일자 출처 알고리즘분류 서브태스크 입출력예설명 예제설명 \
         입출력예에대한설명 입출력설명 입출력예시설명 정확성테스트케이스제한사항 제한시간안내 테스트케이스구성안내 효율성테스트케이스제한사항 \
         solution solutions partialscore partialscores subtask subtasks followup editorial",
    ),
];

pub fn divide(lines: Vec<Line>) -> Vec<Part> {
    let mut parts = vec![Part {
        section: Section::Head,
        lines: Vec::new(),
    }];
    for line in lines {
        let part = parts.last_mut().expect("there is a head");
        match heading(&line, part.section) {
            Some(section) => parts.push(Part {
                section,
                lines: Vec::new(),
            }),
            None if line.style == Style::Unknown && matches!(&*line.text, "Copy" | "복사") => {}
            None => part.lines.push(line),
        }
    }
    // With no heading of its own, the story follows the title.
    if parts.iter().all(|part| part.section != Section::Story) {
        let lines = parts[0].lines.clone();
        let section = Section::Story;
        parts.insert(1, Part { section, lines });
    }
    parts
}

fn heading(line: &Line, within: Section) -> Option<Section> {
    use Section::{Examples, Input, Other, Output, SampleInput, SampleOutput};
    if regex!(r"(?i)^\W*follow[- ]?up\b").is_match(&line.text) {
        return Some(Other);
    }
    if line.style == Style::Verbatim || line.text.len() > 80 {
        return None;
    }
    let letters = line.text.chars().filter(|it| it.is_alphabetic());
    let key = letters.collect::<String>().to_lowercase();
    let key = key.trim_end_matches("copy").trim_end_matches("복사");
    let is_it = |(_, words): &(Section, &str)| words.split_whitespace().any(|word| word == key);
    let (section, _) = HEADINGS.into_iter().find(is_it)?;
    let is_among_samples = matches!(within, Examples | SampleInput | SampleOutput);
    let is_label = line.text.contains(':');
    let is_caption = line.text.starts_with('<') && line.style == Style::Prose;
    match section {
        // LeetCode's labels, whose values may be numbers or stand on the next line.
        Input | Output if within == Examples && is_label => None,
        Examples if is_caption && within == Section::Story => None,
        Input if is_among_samples => Some(SampleInput),
        Output if is_among_samples => Some(SampleOutput),
        // The explanations of Programmers are headed as its samples are.
        Examples if line.text.contains('#') && within == Other => None,
        _ => Some(section),
    }
}
