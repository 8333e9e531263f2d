//! A pass for names: strings that mean the same wherever they stand, and so must change together.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::{Kept, Shrinker};
use crate::edit;
use crate::model::List;
use crate::value::Value;

/// With more names than this, they are only renamed all at once.
const FEW_NAMES: usize = 12;

type Path = Vec<usize>;

/// Each different string, with a list that it is a value of and all its places.
type Names<'a> = IndexMap<Value, (&'a List, Vec<Path>), FixedState>;

impl<'a> Shrinker<'a> {
    pub(super) fn rename(&mut self) -> Kept {
        let names = self.names();
        let is_shared = |(_, places): &(&List, Vec<Path>)| places.len() > 1;
        if !names.values().any(is_shared) {
            return Ok(false);
        }
        let shortest = names
            .values()
            .zip(0..)
            .map(|((list, places), rank)| (&places[..], self.shape.nth_string(list, rank)));
        let mut helped = self.replace(shortest.collect())?;
        let mut position = 0;
        loop {
            let names = self.names();
            if position >= names.len() || names.len() > FEW_NAMES {
                return Ok(helped);
            }
            helped |= self.rename_one(&names, position)?;
            position += 1;
        }
    }

    /// Tries for one name, everywhere: another name, an unused one, and each with a letter less or
    /// lower. Then another name at each of its places alone.
    fn rename_one(&mut self, names: &Names, position: usize) -> Kept {
        let (name, (list, places)) = names
            .get_index(position)
            .expect("the position is that of a name");
        let letters = name.items();
        let unused = (0..=names.len() as u64).map(|rank| self.shape.nth_string(list, rank));
        let edited = (0..letters.len().min(FEW_NAMES * 2)).flat_map(|at| {
            let with = |middle: &[Value]| {
                Value::from([&letters[..at], middle, &letters[at + 1..]].concat())
            };
            [
                with(&[]),
                with(&[Value::Number(0)]),
                with(&[Value::Number(letters[at].number() / 2)]),
            ]
        });
        let others: Vec<Value> = names.keys().cloned().chain(unused).chain(edited).collect();
        for other in &others {
            let swapped = names
                .get(other)
                .map(|(_, places)| (&places[..], name.clone()));
            let change = (&places[..], other.clone());
            if self.replace(vec![change.clone()])?
                || self.replace(swapped.into_iter().chain([change]).collect())?
            {
                return Ok(true);
            }
        }
        // Two names swap their references, and each keeps its first place.
        for (other, (_, others)) in names.iter().skip(position + 1) {
            if self.replace(vec![
                (&places[1..], other.clone()),
                (&others[1..], name.clone()),
            ])? {
                return Ok(true);
            }
        }
        for (place, other) in places
            .chunks(1)
            .take(FEW_NAMES)
            .flat_map(|place| names.keys().map(move |other| (place, other)))
        {
            if self.replace(vec![(place, other.clone())])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn names(&self) -> Names<'a> {
        let mut names = Names::default();
        self.shape
            .for_each_list(&self.best, &mut |list, letters, path| {
                if list.is_string() {
                    names
                        .entry(letters.to_vec().into())
                        .or_insert((list, Vec::new()))
                        .1
                        .push(path.to_vec());
                }
            });
        names
    }

    fn replace(&mut self, changes: Vec<(&[Path], Value)>) -> Kept {
        let mut candidate = self.best.clone();
        for (places, name) in changes {
            for place in places {
                candidate
                    .at_mut(place)
                    .into_iter()
                    .for_each(|old| *old = name.clone());
            }
        }
        self.offer(edit::fit(self.shape, &candidate))
    }
}
