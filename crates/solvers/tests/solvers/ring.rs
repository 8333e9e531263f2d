use banrye_solvers::read::read_all;
use banrye_solvers::ring::read::Rings;
use banrye_solvers::ring::twin::{self, Rules};
use banrye_solvers::ring::{Ring, RingError, Squad, SquadError, fewest_squads, solve, verify};
use proptest::prelude::*;

fn ring(text: &str) -> Ring {
    read_all(text.replace('/', "\n").as_bytes(), Rings::default())
        .unwrap()
        .remove(0)
}

fn proved(ring: &Ring) -> usize {
    let best = solve(ring);
    assert_eq!(verify(ring, best.squads()), Ok(best.count()));
    assert_eq!(fewest_squads(ring), best.count());
    best.count()
}

fn by_twin(ring: &Ring, rules: Rules) -> usize {
    let case = twin::solve(ring, rules);
    assert_eq!(
        verify(ring, twin::squads(ring, rules, &case)),
        Ok(case.total),
        "{rules:?}"
    );
    case.total
}

/// Gives the first free zone each squad that it could have.
fn exhaustive(ring: &Ring, held: u32) -> usize {
    let (n, zone) = (ring.columns(), held.trailing_ones() as usize);
    if zone == 2 * n {
        return 0;
    }
    let enemies = |zone: usize| u128::from(ring.enemies(zone + 1).unwrap());
    let first = zone / n * n;
    [
        zone,
        first + (zone + 1) % n,
        first + (zone + n - 1) % n,
        (zone + n) % (2 * n),
    ]
    .into_iter()
    .filter(|&other| held >> other & 1 == 0)
    .filter(|&other| other == zone || enemies(zone) + enemies(other) <= ring.squad_size().into())
    .map(|other| 1 + exhaustive(ring, held | 1 << zone | 1 << other))
    .min()
    .unwrap()
}

fn rings(most_columns: usize) -> impl Strategy<Value = Ring> {
    let sizes = prop_oneof![1..8u64, Just(10_000), Just(u32::MAX.into()), Just(u64::MAX)];
    (1..=most_columns, sizes).prop_flat_map(|(columns, size)| {
        let counts = || prop::collection::vec(0..=size, columns);
        (counts(), counts()).prop_map(move |(inner, outer)| Ring::new(size, inner, outer).unwrap())
    })
}

#[test]
fn bad_rings_and_squads_are_refused() {
    assert_eq!(Ring::new(1, [], []), Err(RingError::Empty));
    assert_eq!(Ring::new(1, [1], [1, 1]), Err(RingError::UnequalRings));
    assert_eq!(
        Ring::new(1, [1], [2]),
        Err(RingError::CountAboveSquadSize {
            zone: 2,
            count: 2,
            squad_size: 1
        })
    );
    let ring = ring("1/4 3/1 1 1 1/3 1 1 1");
    for (squad, error) in [
        (Squad::Single(9), SquadError::NoSuchZone { zone: 9 }),
        (Squad::Single(0), SquadError::NoSuchZone { zone: 0 }),
        (Squad::Pair(1, 1), SquadError::HeldTwice { zone: 1 }),
        (Squad::Pair(1, 3), SquadError::NotTouching { zones: [1, 3] }),
        (Squad::Pair(4, 5), SquadError::NotTouching { zones: [4, 5] }),
        (
            Squad::Pair(1, 5),
            SquadError::TooManyEnemies { zones: [1, 5] },
        ),
        (Squad::Pair(4, 1), SquadError::NotHeld { zone: 2 }),
    ] {
        assert_eq!(verify(&ring, [squad]), Err(error));
    }
}

#[test]
fn recorded_answers() {
    for (input, case) in crate::recorded(include_str!("../cases/ring.jsonl")) {
        assert_eq!(proved(&ring(&input)), case["answer"], "{input}");
        assert_eq!(
            by_twin(&ring(&input), Rules::Right),
            case["answer"],
            "{input}"
        );
    }
}

#[test]
fn known_mistakes() {
    for (rules, input, right, wrong) in [
        (Rules::NoWrap, "1/3 3/1 2 2/1 1 2", 3, 4),
        (Rules::NoDoubleWrap, "1/3 3/2 3 1/2 3 1", 4, 5),
        (Rules::StrictLimit, "1/1 2/1/1", 1, 2),
        (Rules::NoStaggeredPairs, "1/3 2/2 1 1/1 1 2", 4, 5),
    ] {
        assert_eq!(
            (proved(&ring(input)), by_twin(&ring(input), rules)),
            (right, wrong),
            "{rules:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn small_rings_match_exhaustive_search(ring in rings(7)) {
        let squads = proved(&ring);
        prop_assert_eq!((by_twin(&ring, Rules::Right), exhaustive(&ring, 0)), (squads, squads));
    }

    #[test]
    fn long_rings_match_the_twin_and_no_mistake_does_better(ring in rings(200)) {
        let squads = proved(&ring);
        prop_assert_eq!(by_twin(&ring, Rules::Right), squads);
        for rules in [Rules::NoWrap, Rules::NoDoubleWrap, Rules::StrictLimit, Rules::NoStaggeredPairs] {
            prop_assert!(by_twin(&ring, rules) >= squads);
        }
    }
}
