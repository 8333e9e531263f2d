//! The checked model of a ring.

/// The most columns that a ring may have.
pub const MAX_COLUMNS: usize = 100_000_000;

/// Two rings of zones with their enemies, and the size of a squad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    pub(super) squad_size: u64,
    pub(super) counts: Counts,
}

/// The inner ring's counts, then the outer ring's. They take half the memory when W allows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Counts {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

impl Counts {
    pub(super) fn new(squad_size: u64) -> Self {
        if u32::try_from(squad_size).is_ok() {
            Self::Narrow(Vec::new())
        } else {
            Self::Wide(Vec::new())
        }
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Narrow(counts) => counts.len(),
            Self::Wide(counts) => counts.len(),
        }
    }

    pub(super) fn push(&mut self, count: u64, squad_size: u64) -> Result<(), RingError> {
        match self {
            _ if count > squad_size => {
                return Err(RingError::CountAboveSquadSize {
                    zone: self.len() + 1,
                    count,
                    squad_size,
                });
            }
            Self::Narrow(counts) => counts.push(count as u32),
            Self::Wide(counts) => counts.push(count),
        }
        Ok(())
    }
}

impl Ring {
    /// Builds a ring from W and each zone's enemies. O(N).
    ///
    /// # Errors
    ///
    /// Unless both rings have the same 1 to [`MAX_COLUMNS`] zones, and no count is above `squad_size`.
    pub fn new(
        squad_size: u64,
        inner: impl IntoIterator<Item = u64>,
        outer: impl IntoIterator<Item = u64>,
    ) -> Result<Self, RingError> {
        let mut counts = Counts::new(squad_size);
        inner
            .into_iter()
            .take(MAX_COLUMNS + 1)
            .try_for_each(|count| counts.push(count, squad_size))?;
        let columns = counts.len();
        Self::check_columns(columns)?;
        outer
            .into_iter()
            .take(columns + 1)
            .try_for_each(|count| counts.push(count, squad_size))?;
        if counts.len() == 2 * columns {
            Ok(Self { squad_size, counts })
        } else {
            Err(RingError::UnequalRings)
        }
    }

    pub(super) fn check_columns(columns: usize) -> Result<(), RingError> {
        match columns {
            0 => Err(RingError::Empty),
            1..=MAX_COLUMNS => Ok(()),
            _ => Err(RingError::TooLarge),
        }
    }

    /// N, the number of zones in each ring.
    pub fn columns(&self) -> usize {
        self.counts.len() / 2
    }

    /// W, the most enemies that one squad can hold down.
    pub fn squad_size(&self) -> u64 {
        self.squad_size
    }

    /// The enemies in a zone, or `None` unless it is one of 1 to 2N.
    pub fn enemies(&self, zone: usize) -> Option<u64> {
        let index = zone.checked_sub(1)?;
        match &self.counts {
            Counts::Narrow(counts) => counts.get(index).map(|&count| count.into()),
            Counts::Wide(counts) => counts.get(index).copied(),
        }
    }

    /// The enemies in two zones together.
    pub(super) fn enemies_in_both(&self, a: usize, b: usize) -> u128 {
        [a, b]
            .into_iter()
            .filter_map(|zone| self.enemies(zone))
            .map(u128::from)
            .sum()
    }
}

/// Why values do not make a [`Ring`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RingError {
    #[error("a ring needs at least one column")]
    Empty,
    #[error("a ring may have at most {MAX_COLUMNS} columns")]
    TooLarge,
    #[error("the inner and outer rings differ in length")]
    UnequalRings,
    #[error("zone {zone} has {count} enemies, more than a squad's {squad_size}")]
    CountAboveSquadSize {
        zone: usize,
        count: u64,
        squad_size: u64,
    },
}
