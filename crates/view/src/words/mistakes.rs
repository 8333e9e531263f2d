//! What each known mistake is, in a sentence or two.

use banrye_judge::builtin::Mistake;

use crate::Lang;

/// What a mistake is, and then its name.
pub fn described(lang: Lang, mistake: Mistake) -> String {
    format!("{} ({})", explanation(lang, mistake), mistake.name())
}

fn explanation(lang: Lang, mistake: Mistake) -> &'static str {
    let (english, korean) = match mistake {
        Mistake::TieRightmost => (
            "Of enemies that are equally near, your archer takes the rightmost. It must take the leftmost.",
            "거리가 같은 적이 여럿일 때 가장 오른쪽 적을 쏩니다. 가장 왼쪽 적을 쏘아야 합니다.",
        ),
        Mistake::TieLowestRow => (
            "Of enemies that are equally near, your archer takes the one in the lowest row. Only the column counts: take the leftmost.",
            "거리가 같은 적이 여럿일 때 가장 아래 행의 적을 쏩니다. 행과 상관없이 가장 왼쪽 적을 쏘아야 합니다.",
        ),
        Mistake::TieHighestRow => (
            "Of enemies that are equally near, your archer takes the one in the highest row. Only the column counts: take the leftmost.",
            "거리가 같은 적이 여럿일 때 가장 위 행의 적을 쏩니다. 행과 상관없이 가장 왼쪽 적을 쏘아야 합니다.",
        ),
        Mistake::ShotsNotSimultaneous => (
            "An enemy is removed as soon as one archer hits it, so the next archer aims elsewhere. All aim first, and may share a target.",
            "한 궁수가 쏜 적을 바로 지워서 다음 궁수가 다른 적을 노립니다. 모두가 먼저 조준한 뒤 한꺼번에 지워야 하고, 같은 적을 쏠 수도 있습니다.",
        ),
        Mistake::SharedTargetCountedTwice => (
            "An enemy that several archers hit is counted for each of them. It is one kill.",
            "여러 궁수가 같은 적을 쏘면 궁수마다 한 번씩 셉니다. 한 번만 세어야 합니다.",
        ),
        Mistake::ColumnsBoundedByRows => (
            "Archers are tried in the first N columns only. The board has M columns, and M can be greater than N.",
            "궁수를 앞의 N개 열에만 놓아 봅니다. 열은 M개이고, M은 N보다 클 수 있습니다.",
        ),
        Mistake::NoWrap => (
            "The rings are treated as straight lines. Zone 1 also touches zone N, and zone N+1 touches zone 2N.",
            "원을 직선처럼 다룹니다. 1번 구역은 N번과, N+1번 구역은 2N번과도 붙어 있습니다.",
        ),
        Mistake::NoDoubleWrap => (
            "One ring or the other may cross the seam, but never both. There is a fourth case, in which both do.",
            "안쪽 원이나 바깥쪽 원 한쪽만 처음과 끝을 잇습니다. 둘 다 잇는 네 번째 경우가 빠졌습니다.",
        ),
        Mistake::StrictLimit => (
            "A pair must add up to less than W in your program. A sum of exactly W fits too.",
            "두 구역의 합이 W보다 작을 때만 묶습니다. 합이 정확히 W여도 묶을 수 있습니다.",
        ),
        Mistake::NoStaggeredPairs => (
            "Pairs of the two rings never overlap by one column, as bricks do. The recurrence needs the shapes in which one ring sticks out.",
            "안쪽과 바깥쪽의 쌍이 벽돌처럼 한 칸 엇갈리는 배치가 빠졌습니다. 한쪽 원만 한 칸 튀어나온 상태도 점화식에 있어야 합니다.",
        ),
        Mistake::LastParallelRoadWins => (
            "Two roads join the same rooms, and the later one replaces the cheaper one. Keep both, or the cheaper.",
            "같은 두 방을 잇는 길이 여럿일 때 나중 길이 더 싼 길을 덮어씁니다. 모두 저장하거나 가장 싼 길을 남기세요.",
        ),
        Mistake::AllRoadsFlip => (
            "A trap turns every road of the maze round. It must turn only those that touch it.",
            "함정을 밟으면 미로의 모든 길을 뒤집습니다. 그 함정에 닿은 길만 뒤집어야 합니다.",
        ),
        Mistake::EitherEndFlips => (
            "A road is reversed when either end is sprung. When both are, it has turned twice: use exclusive or.",
            "양 끝 중 하나라도 발동했으면 길을 뒤집습니다. 둘 다 발동하면 두 번 뒤집혀 원래대로이므로 XOR을 써야 합니다.",
        ),
        Mistake::NoSecondVisit => (
            "A room is never entered twice, or a sprung trap never resets. A route may need to enter a trap again, which turns its roads back.",
            "같은 방에 두 번 들어가지 않거나, 발동한 함정을 되돌리지 않습니다. 함정에 다시 들어가 길을 원래대로 돌려야 하는 경로도 있습니다.",
        ),
        Mistake::VisitedByOwnTrap => (
            "A room counts as visited by its own trap's state alone. The search state is the room with the set of all sprung traps.",
            "방문 여부를 그 방의 함정 상태만으로 판단합니다. 탐색 상태는 방과, 발동한 모든 함정의 집합이어야 합니다.",
        ),
    };
    lang.pick(english, korean)
}
