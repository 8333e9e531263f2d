//! What a problem's own generator draws from.

use std::ops::{Deref, DerefMut};

use banrye_shape::{Random, Shape, Size};
use serde::de::DeserializeOwned;

/// Seeded choices, and the size of the input that is wanted.
pub struct Draw<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) size: Size,
    pub(crate) random: Random,
}

impl Draw<'_> {
    /// A count in `least..=most` that suits the size, as the description would choose it.
    pub fn count(&mut self, least: usize, most: usize) -> usize {
        let reach = match self.size {
            Size::Small => 8,
            Size::Medium => 100,
            Size::Within(reach) | Size::Below(reach) => reach as usize,
            Size::Large | Size::Max => return most,
        };
        least + self.below(reach.min(most - least) + 1)
    }

    /// An input from the description, to be mended.
    pub fn described<M: DeserializeOwned>(&mut self) -> Option<M> {
        let value = self.shape.generate(self.random.bits(), self.size).ok()?;
        serde_json::from_str(&self.shape.print(&value)).ok()
    }
}

impl Deref for Draw<'_> {
    type Target = Random;

    fn deref(&self) -> &Random {
        &self.random
    }
}

impl DerefMut for Draw<'_> {
    fn deref_mut(&mut self) -> &mut Random {
        &mut self.random
    }
}
