//! The rows that a clause may mean, the likeliest first.

use itertools::Itertools;

use super::clauses::Clause;
use crate::layout::plan::{Count, Extent, Field, Line, Part};
use crate::phrases::nouns;

/// So many earlier numbers are tried as a count that the words do not name.
const EARLIER: usize = 4;
const MOST_UNNAMED: usize = 7;

/// Some fields, and whether the words say so plainly.
type Row = (Vec<Field>, bool);

impl Clause {
    /// Whether it says more than that test cases follow.
    pub fn is_real(&self) -> bool {
        let announces = regex!(r"테스트|케이스|다음[과와]|아래|형식|format|follow|descri|lines");
        let is_count = regex!(r"개수|갯수|의 수|number of");
        let sums_up = regex!(r"^[은는]? ?(빈 줄)?로 (이루어|구성|구분)[가-힣 ]*\.$");
        !self.fields.is_empty()
            || self.values.as_ref().is_some_and(|it| it.0.is_constant())
            || is_count.is_match(&self.text)
            || self.lines.is_some()
            // "On the first line A, and on the second B is given".
            || regex!("[이가], $").is_match(&self.text)
            || !announces.is_match(&self.text)
                && (self.is_said
                    || nouns::stems(&self.text).count() > 2 && !sums_up.is_match(&self.text))
    }

    pub fn width(&self) -> usize {
        self.rows(false, false)[0].0.len()
    }

    pub fn part(&self, has_samples: bool) -> Part {
        let rows = |is_repeated| {
            let line = |(fields, is_sure): Row| {
                Part::Line(Line {
                    fields,
                    origin: Some(self.origin),
                    is_unsure: !is_sure
                        || self.is_unsure
                        || self.is_optional && self.values.is_none() && self.fields.is_empty(),
                })
            };
            Part::Either(
                self.rows(is_repeated, has_samples)
                    .into_iter()
                    .map(line)
                    .collect(),
            )
        };
        let repeat = |count| Part::Repeat(count, vec![rows(true)]);
        if let Some(lines) = &self.lines {
            return repeat(Count::Of(lines.clone()));
        }
        let counts = (self.values.iter().filter(|it| !it.0.is_constant()))
            .map(|it| Count::Of(it.0.clone()))
            .chain((0..EARLIER).map(|it| Count::Earlier(it, 0)))
            .chain([Count::Earlier(0, -1), Count::Open]);
        let mut parts = counts.map(repeat).collect_vec();
        parts.insert(if self.may_repeat { parts.len() } else { 0 }, rows(false));
        parts.extend(self.is_optional.then_some(Part::Nothing));
        Part::Either(parts)
    }

    fn rows(&self, is_repeated: bool, has_samples: bool) -> Vec<Row> {
        let unnamed = self.unnamed(&self.text);
        let mut rows = self.counted(is_repeated, &unnamed);
        let singles = self
            .fields
            .iter()
            .map(|it| it.with(Extent::One))
            .collect_vec();
        let listed = self.listed();
        match &singles[..] {
            [] if listed.len() > 1 => rows.push((listed, true)),
            [] => rows.extend(self.of_one_noun(&unnamed, is_repeated, has_samples)),
            // "The number of students N, and the score of each".
            [.., last]
                if regex!(r"^\S*\s*(\([^)]*\))?(와|과|,) [^\u{e001}]*[이가을를] $")
                    .is_match(&self.text[self.tail..]) =>
            {
                let others = self.unnamed(&self.text[self.tail..]);
                let counted = Extent::Array(Count::Of(crate::math::Expr::named(&last.name)));
                let is_each = regex!("각|들").is_match(&self.text[self.tail..]);
                let mut tails = [others.with(counted), others];
                tails.rotate_left(usize::from(!is_each));
                rows.extend(tails.map(|it| ([&singles[..], &[it]].concat(), false)));
                rows.push((singles.clone(), false));
            }
            [only] => rows.extend(self.of_one_noun(only, is_repeated, has_samples)),
            _ => rows.push((singles.clone(), true)),
        }

        // What only the samples can speak for.
        let lone = singles.iter().exactly_one().unwrap_or(&unnamed);
        let counted_row = unnamed.with(Extent::Array(Count::Earlier(0, 0)));
        let is_of_one_kind = !regex!("[와과,] ").is_match(&self.text);
        let column = if is_of_one_kind {
            unnamed.clone()
        } else {
            Field::default()
        };
        let others = (earlier(lone, Extent::Array))
            .chain((2..=MOST_UNNAMED).map(|width| vec![column.clone(); width]))
            .chain([[&singles[..], std::slice::from_ref(&counted_row)].concat()])
            .chain([
                vec![unnamed.clone(), counted_row],
                vec![lone.with(Extent::WholeLine)],
            ]);
        rows.extend(others.map(|it| (it, false)));
        rows
    }

    /// "N integers", or "two integers".
    fn counted(&self, is_repeated: bool, unnamed: &Field) -> Vec<Row> {
        // "On N lines, A_1, …, A_N" has one on each.
        if let [only] = &self.fields[..]
            && matches!(&only.extent, Extent::Array(Count::Of(count)) if Some(count) == self.lines.as_ref())
            && only.subscripts == 0
            && !self.is_tall
        {
            return [only.with(Extent::One), only.clone()]
                .map(|it| (vec![it], !self.is_spaced))
                .into();
        }
        if self
            .fields
            .iter()
            .any(|it| matches!(it.extent, Extent::Array(_)))
        {
            return vec![(self.fields.clone(), true)];
        }
        let Some((count, before)) = &self.values else {
            return Vec::new();
        };
        // In "on N lines, the N points", they are counted down the page.
        let is_singly = regex!("(하나|한 ?개)씩").is_match(&self.text);
        let is_down = self.lines.is_none()
            || is_singly
            || self.lines.as_ref() == Some(count) && self.is_of_rows();
        let is_array = !count.is_constant() || self.fields.iter().all(|it| it.subscripts > 0);
        match count.as_integer().map(|it| it as usize) {
            Some(1) => Vec::new(),
            // "On the first and the second line, two words".
            Some(_)
                if self.lines.as_ref() == Some(count)
                    && self.fields.is_empty()
                    && regex!("^에 [^씩각]*(문자열|단어)").is_match(&self.text) =>
            {
                Vec::new()
            }
            Some(width @ 2..=MOST_UNNAMED) if self.fields.is_empty() && !self.is_glued => {
                let listed = Some(self.listed()).filter(|it| it.len() == width);
                vec![(listed.unwrap_or_else(|| vec![unnamed.clone(); width]), true)]
            }
            None if is_repeated && is_down => Vec::new(),
            _ if is_array && self.fields.len() <= before + 1 => {
                // In "the numbers A_i, N of them", the name comes first.
                let is_of_name = matches!(&self.fields[..], [only] if only.subscripts > 0);
                let (singles, last) = self.fields.split_at(if is_of_name { 0 } else { *before });
                let last = last.first().unwrap_or(unnamed);
                let is_letters =
                    regex!(r"문자[^열]|글자|길이|알파벳|characters|letters").is_match(&self.text);
                let mut extents = [Extent::Array, Extent::Glued];
                extents.rotate_left(usize::from(
                    self.is_glued || is_letters && !self.says_spaced(),
                ));
                let row = |extent: fn(Count) -> Extent| {
                    let array = last.with(extent(Count::Of(count.clone())));
                    ([singles, &[array]].concat(), true)
                };
                extents.map(row).into()
            }
            _ => Vec::new(),
        }
    }

    /// One name or one noun may be a value, an array, or a row of a grid.
    fn of_one_noun(&self, field: &Field, is_repeated: bool, has_samples: bool) -> Vec<Row> {
        let says = |pattern: &regex_lite::Regex| pattern.is_match(&self.text);
        let is_singly = says(regex!(r"(하나|한 ?개)(씩|의|가|로)|\b(single|one|an) "));
        let is_text = self.has_letters && !self.is_spaced && field.name.is_empty() && !is_repeated
            || says(regex!(
                r"(문자열|단어|이름|문장|string|word|name)[^a-z가-힣]*([이가로],? |$)"
            ));
        let is_grid = is_repeated
            && !is_singly
            && (field.subscripts > 1
                || self.is_tall && field.subscripts == 0 && !is_text && !says(regex!("좌표|위치"))
                || says(regex!(
                    "지도|격자|보드|행렬|판|배열|미로|맵|그림|칸의|공간|퍼즐|grid|matrix|board|map|maze"
                )));
        let is_count = self.is_counter
            || says(regex!(r"들의 (개수|수) ?\u{e001}")) && !says(regex!("각 "))
            || !says(regex!("각 |들의"))
                && says(regex!(
                    r"(개수|의 수|길이|크기)(인|[을를] .*)? ?(\u{e001}|[이가] $)"
                ));
        let is_cued = !is_count
            && !is_text
            && says(regex!(
                "들[이의]|각 |수열|순열|원소|차례|순서대로|integers|numbers"
            ));
        let may_be_list =
            !is_repeated && self.follows_count && field.name.is_empty() && !is_singly && !is_text;
        let is_list = self.says_spaced() && !(is_singly && is_repeated)
            || !is_repeated && !is_singly && (is_cued || field.subscripts > 0);
        let is_compound = says(regex!(
            r"정보|상태|좌표|간선|도로|쿼리|질의|명령|방법|내용|연산|관계|날짜|시각|쌍|결과|기록|모양|\u{e000}|[와과,] |[a-z]"
        ));
        let is_plain = !field.name.is_empty()
            || is_text
            || !is_compound
                && !field.label.is_empty()
                && (is_singly || !is_repeated || !self.has_width)
            || self.listed().len() == 1 && (is_singly || !self.has_width);

        let one = (
            vec![field.clone()],
            is_plain && !is_grid && !is_list && !may_be_list,
        );
        let is_glued = self.is_glued || is_text || self.has_letters && !self.is_spaced;
        let glued = earlier(field, Extent::Glued).map(|it| (it, is_glued));
        let is_sure = match is_repeated {
            true => is_grid && self.is_spaced,
            false => is_list || !is_compound && self.is_spaced,
        };
        let spaced = earlier(field, Extent::Array).map(|it| (it, is_sure));
        match () {
            () if is_grid && is_glued => glued.chain([one]).collect(),
            () if has_samples && is_repeated && (!is_plain || is_grid) => {
                glued.chain([one]).collect()
            }
            () if is_grid => spaced.chain(glued).chain([one]).collect(),
            () if (is_list || may_be_list) && !(is_repeated && self.is_of_rows()) => {
                spaced.chain([one]).collect()
            }
            () => vec![one],
        }
    }

    fn says_spaced(&self) -> bool {
        self.is_spaced && !self.is_glued && regex!("공백|빈 ?칸|separated").is_match(&self.text)
    }

    /// Whether each of its things has several numbers, as a point has.
    fn is_of_rows(&self) -> bool {
        self.fields.len() > 1 || regex!("정보|좌표|간선|쌍|points|edges|pairs").is_match(&self.text)
    }

    /// The values of "the start, the end and the length", if each noun is plainly one value.
    fn listed(&self) -> Vec<Field> {
        let text = regex!(r"\([^)]*\)").replace_all(&self.text, "");
        let end = regex!(r"[이가] |[을를] (나타|의미)")
            .find_iter(&text)
            .map(|it| it.start());
        let is_value = regex!(
            r"(수|숫자|번호|위치|길이|크기|높이|너비|무게|가격|가치|비용|시간|거리|나이|이름|값|양|순위|성적|속도|문자열|단어|\u{e000}?개)\s*$"
        );
        let listed = |end: usize| {
            let nouns = regex!(r", (그리고 )?|[와과] |그리고 ").split(&text[..end]);
            let field = |noun: &str| is_value.is_match(noun).then(|| self.unnamed(noun));
            nouns
                .filter(|it| !it.trim().is_empty())
                .map(field)
                .collect::<Option<Vec<_>>>()
        };
        end.filter_map(listed).last().unwrap_or_default()
    }

    fn unnamed(&self, words: &str) -> Field {
        let words = regex!(r"[이가] [^이가]*$").replace(words, "");
        Field {
            label: nouns::stems(&words).rev().map(String::from).collect(),
            ..Field::default()
        }
    }
}

fn earlier(field: &Field, extent: fn(Count) -> Extent) -> impl Iterator<Item = Vec<Field>> {
    (0..EARLIER).map(move |rank| vec![field.with(extent(Count::Earlier(rank, 0)))])
}
