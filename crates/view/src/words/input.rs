//! Words for bad input.

use std::path::Path;

use banrye_runner::Language;
use banrye_solvers::castle::{self, BoardError};
use banrye_solvers::maze::{self, MazeError};
use banrye_solvers::read::{Cause, Extent, Field, ReadError};
use banrye_solvers::ring::{self, RingError};
use banrye_text::{Flaw, Place, Syntax, Title};

use crate::lang::{grouped, plural};
use crate::words::files;
use crate::{Diagnostic, Lang};

/// Tells of each heading that was passed over.
pub fn show_titles(lang: Lang, titles: &[Title]) {
    for Title { line, text } in titles {
        Diagnostic::note(say!(
            lang,
            "skipped the title on line {line}: {text}",
            "{line}번째 줄의 제목을 건너뛰었습니다: {text}"
        ))
        .show(lang);
    }
}

/// Why a board, a ring or a maze in `file` could not be read.
pub(crate) fn read_error(lang: Lang, file: &str, error: &ReadError) -> Diagnostic {
    let diagnostic = match error.cause {
        Cause::Text(ref cause, field) => Diagnostic::error(flaw(
            lang,
            cause,
            field.map(|field| field_name(lang, field)).as_deref(),
        )),
        Cause::LeftOver(extent) => left_over(lang, extent),
        Cause::RowLength {
            row,
            expected,
            found,
        } => {
            let cells = plural(found, "cell");
            Diagnostic::error(say!(
                lang,
                "row {row} has {cells}, but M is {expected}",
                "{row}번째 행의 칸이 {found}개인데 M은 {expected}입니다"
            ))
        }
        Cause::Cell => Diagnostic::error(say!(
            lang,
            "a cell must be 0 or 1",
            "칸의 값은 0 또는 1이어야 합니다"
        ))
        .advise((error.place.text().len() > 1).then(|| {
            say!(
                lang,
                "put a space between cells",
                "칸과 칸 사이를 공백으로 띄우세요"
            )
        })),
        Cause::RingLength { expected, found } => {
            let counts = plural(found, "count");
            Diagnostic::error(say!(
                lang,
                "the inner ring's line has {counts}, but N is {expected}",
                "안쪽 원의 줄에 수가 {found}개인데 N은 {expected}입니다",
            ))
        }
        Cause::RoadLength { road } => Diagnostic::error(say!(
            lang,
            "road {road} must be three numbers: from, to and cost",
            "{road}번째 길은 출발 방, 도착 방, 비용의 세 수여야 합니다",
        )),
        Cause::Board(error) => Diagnostic::error(board_error(lang, error)),
        Cause::Ring(error) => Diagnostic::error(ring_error(lang, error)),
        Cause::Maze(error) => Diagnostic::error(maze_error(lang, error)),
    };
    diagnostic
        .at(file, &error.place)
        .advise(slip(lang, file, &error.place))
}

/// What to do where the fault is not in the input, but in what was given as one.
pub(crate) fn slip(lang: Lang, file: &str, place: &Place) -> Option<String> {
    if Language::of(Path::new(file)).is_some() {
        return Some(say!(
            lang,
            "this is a program, not an input: `banrye check` is what checks it",
            "입력이 아니라 프로그램입니다. 프로그램은 `banrye check`로 검사하세요"
        ));
    }
    (place.line == 1 && place.excerpt.trim().is_empty()).then(|| {
        say!(
            lang,
            "the input is empty: name a file that holds it, or paste it in",
            "입력이 비어 있습니다. 입력이 든 파일을 지정하거나 입력을 붙여 넣으세요"
        )
    })
}

/// A flaw in the text where the value called `what` should be.
pub(crate) fn flaw(lang: Lang, flaw: &Flaw, what: Option<&str>) -> String {
    let what = what.unwrap_or(lang.pick("the next value", "다음 값"));
    match flaw {
        Flaw::Unreadable(kind) => {
            let reason = files::reason(lang, *kind);
            say!(
                lang,
                "cannot read the input: {reason}",
                "입력을 읽을 수 없습니다: {reason}"
            )
        }
        Flaw::EndsEarly => {
            say!(
                lang,
                "the input ends early, before {what}",
                "입력이 일찍 끝났습니다. 빠진 값: {what}"
            )
        }
        Flaw::LeftOver => say!(lang, "data is left over", "데이터가 남았습니다"),
        Flaw::NotANumber => say!(
            lang,
            "expected a number for {what}",
            "{what} 자리에는 수가 와야 합니다"
        ),
        Flaw::Negative => say!(
            lang,
            "{what} cannot be negative",
            "{what} 자리에 음수는 올 수 없습니다"
        ),
        Flaw::Fractional => say!(
            lang,
            "{what} must be a whole number",
            "{what} 자리에는 정수가 와야 합니다"
        ),
        Flaw::Overflow => {
            say!(
                lang,
                "{what} is too large for 64 bits",
                "{what} 자리의 수가 너무 커서 64비트에 들어가지 않습니다"
            )
        }
        Flaw::Expected(Syntax::List) => {
            say!(
                lang,
                "expected a list in brackets, such as [1, 2]",
                "[1, 2]처럼 괄호로 묶은 목록이 와야 합니다"
            )
        }
        Flaw::Expected(Syntax::Value) => {
            say!(lang, "expected a single value", "값 하나가 와야 합니다")
        }
        Flaw::Expected(Syntax::String) => {
            say!(
                lang,
                "expected a string in quotes",
                "따옴표로 묶은 문자열이 와야 합니다"
            )
        }
        Flaw::Expected(Syntax::Symbol(symbol)) => {
            say!(lang, "expected `{symbol}`", "`{symbol}` 기호가 와야 합니다")
        }
        Flaw::Expected(Syntax::CommaOr(symbol)) => {
            say!(
                lang,
                "expected `,` or `{symbol}`",
                "`,` 또는 `{symbol}` 기호가 와야 합니다"
            )
        }
        Flaw::UnknownArgument(names) => {
            let names = names.join(", ");
            say!(
                lang,
                "no such argument; the arguments are {names}",
                "없는 인자입니다. 인자 목록: {names}"
            )
        }
        Flaw::RepeatedArgument(name) => {
            say!(
                lang,
                "`{name}` is given twice",
                "`{name}` 인자가 두 번 나옵니다"
            )
        }
        Flaw::MissingArgument(name) => {
            say!(lang, "`{name}` is missing", "`{name}` 인자가 빠졌습니다")
        }
    }
}

fn left_over(lang: Lang, extent: Extent) -> Diagnostic {
    let batch = say!(
        lang,
        "check the counts on the first line; to solve several in one input, add --batch",
        "첫 줄의 개수를 확인하세요. 여러 개를 한꺼번에 풀려면 --batch를 붙이세요",
    );
    let (message, advice) = match extent {
        Extent::Board { rows, columns } => (
            say!(
                lang,
                "data is left over after the {rows}×{columns} board",
                "{rows}×{columns} 격자판 뒤에 데이터가 남았습니다"
            ),
            batch,
        ),
        Extent::Maze => (
            say!(
                lang,
                "data is left over after the maze",
                "미로 뒤에 데이터가 남았습니다"
            ),
            batch,
        ),
        Extent::Cases(count) => {
            let cases = plural(count, "case");
            (
                say!(
                    lang,
                    "data is left over after {cases}",
                    "테스트 케이스 {count}개 뒤에 데이터가 남았습니다"
                ),
                say!(
                    lang,
                    "check T, the first number, and each case's N",
                    "첫 수인 T와 각 케이스의 N을 확인하세요"
                ),
            )
        }
    };
    Diagnostic::error(message).advise(advice)
}

fn field_name(lang: Lang, field: Field) -> String {
    match field {
        Field::Rows => say!(lang, "N (the number of rows)", "행의 수 N"),
        Field::Columns => say!(lang, "M (the number of columns)", "열의 수 M"),
        Field::Reach => say!(lang, "D (the archers' reach)", "공격 거리 D"),
        Field::Cell { row, column } => {
            say!(
                lang,
                "the cell in row {row}, column {column}",
                "{row}행 {column}열의 칸"
            )
        }
        Field::Cases => say!(lang, "T (the number of cases)", "테스트 케이스의 수 T"),
        Field::RingColumns { case } => say!(lang, "N of case {case}", "{case}번째 케이스의 N"),
        Field::SquadSize { case } => say!(lang, "W of case {case}", "{case}번째 케이스의 W"),
        Field::Zone { case, zone } => {
            say!(
                lang,
                "zone {zone} of case {case}",
                "{case}번째 케이스의 {zone}번 구역"
            )
        }
        Field::Rooms => say!(lang, "n (the number of rooms)", "방의 수 n"),
        Field::Start => say!(lang, "the start room", "출발 방 start"),
        Field::End => say!(lang, "the end room", "도착 방 end"),
        Field::RoadCount => say!(lang, "the number of roads", "길의 수"),
        Field::TrapCount => say!(lang, "the number of traps", "함정의 수"),
        Field::Road(road) => say!(lang, "a value of road {road}", "{road}번째 길의 값"),
        Field::Trap(trap) => say!(lang, "trap {trap}", "{trap}번째 함정"),
    }
}

// The library's errors are open to new variants, so each match below ends with their English text.

fn board_error(lang: Lang, error: BoardError) -> String {
    let (most_cells, most_archers) = (grouped(castle::MAX_CELLS), grouped(castle::MAX_ARCHERS));
    match error {
        BoardError::Empty => {
            say!(
                lang,
                "a board needs at least one row and one column",
                "격자판에는 행과 열이 하나 이상 있어야 합니다"
            )
        }
        BoardError::TooLarge => say!(
            lang,
            "the board is too large: the limit is {most_cells} cells",
            "격자판이 너무 큽니다. 한도는 {most_cells}칸입니다"
        ),
        BoardError::MoreArchersThanColumns { archers, columns } => say!(
            lang,
            "more archers ({archers}) than columns ({columns}); --archers sets their number",
            "궁수({archers}명)가 열({columns}개)보다 많습니다. 궁수의 수는 --archers로 정합니다",
        ),
        BoardError::ArcherCount { archers } => say!(
            lang,
            "there must be 1 to {most_archers} archers, not {archers}",
            "궁수는 1명 이상 {most_archers}명 이하여야 하는데 {archers}명입니다",
        ),
        other => other.to_string(),
    }
}

fn ring_error(lang: Lang, error: RingError) -> String {
    let most = grouped(ring::MAX_COLUMNS);
    match error {
        RingError::Empty => say!(lang, "N must be at least 1", "N은 1 이상이어야 합니다"),
        RingError::TooLarge => {
            say!(
                lang,
                "the ring is too large: the limit is {most} columns",
                "원이 너무 큽니다. N의 한도는 {most}입니다"
            )
        }
        RingError::CountAboveSquadSize {
            zone,
            count,
            squad_size,
        } => say!(
            lang,
            "zone {zone} has {count} enemies, which is above W = {squad_size}",
            "{zone}번 구역의 적이 {count}명으로 W = {squad_size}보다 많습니다",
        ),
        other => other.to_string(),
    }
}

fn maze_error(lang: Lang, error: MazeError) -> String {
    let (most_roads, most_traps) = (grouped(maze::MAX_ROADS), maze::MAX_TRAPS);
    match error {
        MazeError::NoSuchStart { room, rooms }
        | MazeError::NoSuchEnd { room, rooms }
        | MazeError::RoadToNowhere { room, rooms, .. }
        | MazeError::NoSuchTrap { room, rooms, .. } => say!(
            lang,
            "room {room} does not exist: rooms count from 1, and n is {rooms}",
            "{room}번 방은 없습니다. 방 번호는 1부터이고 n은 {rooms}입니다",
        ),
        MazeError::RoadToItself { road, room } => say!(
            lang,
            "road {road} leads from room {room} to itself",
            "{road}번째 길이 {room}번 방에서 같은 방으로 이어집니다"
        ),
        MazeError::TrapAtStartOrEnd { room, .. } => say!(
            lang,
            "room {room} is the start or the end, so it cannot be a trap",
            "{room}번 방은 출발 방이거나 도착 방이므로 함정일 수 없습니다",
        ),
        MazeError::TooManyRoads => {
            say!(
                lang,
                "too many roads: the limit is {most_roads}",
                "길이 너무 많습니다. 한도는 {most_roads}개입니다"
            )
        }
        MazeError::TooManyTraps { .. } => {
            say!(
                lang,
                "too many traps: the limit is {most_traps}",
                "함정이 너무 많습니다. 한도는 {most_traps}개입니다"
            )
        }
        other => other.to_string(),
    }
}
