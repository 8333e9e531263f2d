//! Checks squads by the rules.

use super::{Ring, Squad};

/// Checks that the squads hold every zone exactly once, and counts them. O(N).
///
/// It shares no code with [`solve`](super::solve).
///
/// # Errors
///
/// The first rule that is broken.
pub fn verify(ring: &Ring, squads: impl IntoIterator<Item = Squad>) -> Result<usize, SquadError> {
    let mut held = vec![false; 2 * ring.columns()];
    let mut hold = |zone: usize| match held.get_mut(zone.wrapping_sub(1)) {
        None => Err(SquadError::NoSuchZone { zone }),
        Some(true) => Err(SquadError::HeldTwice { zone }),
        Some(free) => {
            *free = true;
            Ok(())
        }
    };
    let mut count = 0;
    for squad in squads {
        match squad {
            Squad::Single(zone) => hold(zone)?,
            Squad::Pair(a, b) => {
                hold(a).and_then(|()| hold(b))?;
                if !touch(ring.columns(), a, b) {
                    return Err(SquadError::NotTouching { zones: [a, b] });
                }
                if ring.enemies_in_both(a, b) > ring.squad_size().into() {
                    return Err(SquadError::TooManyEnemies { zones: [a, b] });
                }
            }
        }
        count += 1;
    }
    held.iter()
        .position(|held| !held)
        .map_or(Ok(count), |index| {
            Err(SquadError::NotHeld { zone: index + 1 })
        })
}

fn touch(columns: usize, a: usize, b: usize) -> bool {
    let (same_ring, gap) = ((a <= columns) == (b <= columns), a.abs_diff(b));
    if same_ring {
        gap == 1 || gap == columns - 1
    } else {
        gap == columns
    }
}

/// Why squads do not hold a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SquadError {
    #[error("zone {zone} does not exist")]
    NoSuchZone { zone: usize },
    #[error("zone {zone} is held twice")]
    HeldTwice { zone: usize },
    #[error("zone {zone} is not held")]
    NotHeld { zone: usize },
    #[error("zones {} and {} do not touch", zones[0], zones[1])]
    NotTouching { zones: [usize; 2] },
    #[error("zones {} and {} have too many enemies for one squad", zones[0], zones[1])]
    TooManyEnemies { zones: [usize; 2] },
}
