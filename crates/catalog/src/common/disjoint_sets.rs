//! Union-find.

/// Groups of the numbers `0..count` that can be joined. An operation takes O(log count), amortised.
pub struct DisjointSets {
    parent: Vec<usize>,
}

impl DisjointSets {
    /// Each number starts in a group of its own.
    pub fn new(count: usize) -> Self {
        let parent = (0..count).collect();
        Self { parent }
    }

    /// The member that stands for a whole group.
    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.parent[member] != member {
            self.parent[member] = self.parent[self.parent[member]];
            member = self.parent[member];
        }
        member
    }

    /// Joins two groups under the first one's leader, and tells whether they were apart.
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let [first, second] = [first, second].map(|member| self.leader(member));
        self.parent[second] = first;
        first != second
    }
}
