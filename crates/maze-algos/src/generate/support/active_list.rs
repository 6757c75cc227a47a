//! The growing tree's cells, in order of arrival.

use maze_core::Cell;

use crate::Pick;
use crate::random::{Die, Random};

/// A linked list whose nodes fill an array without gaps: the links keep the order, and the array
/// makes a random pick one draw.
pub(crate) struct ActiveList {
    /// The first holds no cell. It closes the list into a ring, between the newest and the oldest.
    nodes: Vec<Node>,
    /// Lots below the first mean the newest cell, below the second the oldest, and then any.
    lots: [u32; 2],
    die: Die,
    /// Drawn a turn early, so that the processor learns of a wrong guess sooner. The first pick is
    /// among one cell, so its lot does not matter.
    next_lot: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    cell: Cell,
    older: u32,
    newer: u32,
}

impl ActiveList {
    #[inline(always)]
    pub fn new(pick: Pick) -> Self {
        let [newest, oldest, random] = pick.weights.map(u32::from);
        let mut nodes = Vec::with_capacity(256);
        nodes.push(Node::default());
        Self {
            nodes,
            next_lot: 0,
            lots: [newest, newest + oldest],
            die: Die::new(newest + oldest + random),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        let slot = self.nodes.len() as u32;
        let older = std::mem::replace(&mut self.nodes[0].older, slot);
        self.nodes[older as usize].newer = slot;
        self.nodes.push(Node { cell, older, newer: 0 });
    }

    /// A cell by the pick rule, and its slot.
    #[inline(always)]
    pub fn pick(&mut self, random: &mut Random) -> Option<(usize, Cell)> {
        let len = std::num::NonZero::new(self.nodes.len() - 1)?.get();
        let lot = std::mem::replace(&mut self.next_lot, self.die.roll(random));
        let Node { older: newest, newer: oldest, .. } = self.nodes[0];
        let slot = match lot {
            _ if lot >= self.lots[1] => 1 + random.index(len),
            _ if lot >= self.lots[0] => oldest as usize,
            _ => newest as usize,
        };
        Some((slot, self.nodes[slot].cell))
    }

    #[inline(always)]
    pub fn remove(&mut self, slot: usize) {
        let (last, nodes) = (self.nodes.len() - 1, &mut self.nodes[..]);
        let Node { older, newer, .. } = nodes[last];
        (nodes[older as usize].newer, nodes[newer as usize].older) = (slot as u32, slot as u32);
        let Node { older, newer, .. } = nodes[slot];
        let Node { cell, older: a, newer: b } = nodes[last];
        nodes[slot] = Node { cell, older: a, newer: b };
        (nodes[older as usize].newer, nodes[newer as usize].older) = (newer, older);
        self.nodes.truncate(last);
    }
}
