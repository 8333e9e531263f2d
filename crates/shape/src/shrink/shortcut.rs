//! A pass for walks, which break wherever one edge is deleted: it replaces a stretch by a single edge.

use foldhash::HashMap;

use super::{Kept, Shrinker};
use crate::edit;
use crate::graph::{Graph, Leg, trail};
use crate::value::Value;

impl Shrinker<'_> {
    pub(super) fn shorten_walks(&mut self) -> Kept {
        let mut walks = Vec::new();
        self.shape.for_each_list(&self.best, &mut |list, _, path| {
            walks.extend(
                list.graph
                    .as_ref()
                    .filter(|graph| graph.walk)
                    .map(|graph| (graph, path.to_vec())),
            );
        });
        let mut helped = false;
        for (graph, path) in walks {
            let mut size = self.best.at(&path).map_or(0, |edges| edges.items().len());
            while size > 1 {
                size = size.div_ceil(2);
                helped |= self.skip_stretches(graph, &path, size)?;
            }
        }
        Ok(helped)
    }

    /// Tries to leave out each stretch of so many edges, from the last to the first.
    fn skip_stretches(&mut self, graph: &Graph, path: &[usize], size: usize) -> Kept {
        let (mut helped, mut end) = (false, usize::MAX);
        loop {
            let edges = self.best.at(path).map_or(&[][..], Value::items).to_vec();
            let legs = legs(graph, &edges);
            end = end.min(legs.len());
            let Some(start) = end.checked_sub(size) else {
                return Ok(helped);
            };
            // The walk goes straight on, by a change to the edge after the stretch or to the one before.
            let after = legs
                .get(end)
                .map(|leg| ((leg.edge, leg.side), (legs[start].edge, legs[start].side)));
            let before = legs[..start].last().map(|leg| {
                (
                    (leg.edge, 1 - leg.side),
                    (legs[end - 1].edge, 1 - legs[end - 1].side),
                )
            });
            for join in [after, before] {
                let mut shorter: Vec<Option<Value>> = edges.iter().cloned().map(Some).collect();
                if let Some(((edge, side), (other, other_side))) = join {
                    let end = shorter[edge]
                        .as_mut()
                        .and_then(|edge| edge.at_mut(&[graph.columns[side]]));
                    end.into_iter().for_each(|end| {
                        *end = edges[other].items()[graph.columns[other_side]].clone()
                    });
                }
                legs[start..end]
                    .iter()
                    .for_each(|leg| shorter[leg.edge] = None);
                let mut candidate = self.best.clone();
                candidate
                    .at_mut(path)
                    .into_iter()
                    .for_each(|list| *list = shorter.drain(..).flatten().collect());
                if self.offer(edit::fit(self.shape, &candidate))? {
                    helped = true;
                    break;
                }
            }
            end = start;
        }
    }
}

/// The edges in the order of a walk.
fn legs(graph: &Graph, edges: &[Value]) -> Vec<Leg> {
    let mut vertices: HashMap<&Value, i64> = HashMap::default();
    let mut vertex = |end| {
        let next = vertices.len() as i64;
        *vertices.entry(end).or_insert(next)
    };
    let numbered: Vec<[i64; 2]> = edges
        .iter()
        .map(|edge| graph.columns.map(|column| vertex(&edge.items()[column])))
        .collect();
    let start = graph
        .start
        .as_ref()
        .and_then(|start| vertices.get(&Value::Number(start.constant()? as i64)));
    trail(&numbered, graph.directed, start.copied()).unwrap_or_default()
}
