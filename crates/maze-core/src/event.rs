//! What an algorithm tells whoever watches it.

use crate::{Cell, Wall};

/// The part that a cell plays in an algorithm at this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Not reached yet. Every cell starts so.
    #[default]
    Unvisited,
    /// Part of the maze, and finished with.
    Done,
    /// On the algorithm's stack.
    Stacked,
    /// In the list, run or room that the algorithm works on.
    Active,
    /// Next to what has been reached, and waiting its turn.
    Frontier,
    /// On a walk that may yet be erased.
    Walk,
    /// In a set: the cells of this role that passages connect belong together.
    InSet,
    /// The one cell that points nowhere, and to which all pointers lead.
    Origin,
    /// In the first of two blobs that grow until they meet.
    FirstBlob,
    /// In the second of them.
    SecondBlob,
    /// Examined by a solver.
    Searched,
    /// On the route that a solver found.
    Route,
}

/// One thing that happened in a generator or a solver.
///
/// A generator starts with every wall closed, so its `Open` and `Close` events add up to the maze.
/// The cells of a role, in the order in which they took it on, are its stack, list or walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The step with this number begins, counted from 1. What follows belongs to it, until the next.
    Step(usize),
    /// A wall got a weight: its rank among all the walls, from 1 for the cheapest.
    Weigh(Wall, u32),
    /// A wall joined the frontier, where it waits until it is opened or refused.
    Queue(Wall),
    /// A wall was looked at and stays closed: by chance, unless passages connect its cells already.
    Refuse(Wall),
    /// A wall became a passage.
    Open(Wall),
    /// A passage became a wall.
    Close(Wall),
    /// A cell took on a role.
    Mark(Cell, Role),
    /// The algorithm now stands on this cell.
    Focus(Cell),
    /// One turn of the algorithm's loop is over: a good moment to draw.
    Turn,
}

/// Watches an algorithm work. Any `FnMut(Event)` is an observer.
pub trait Observer {
    /// Whether [`see`](Self::see) is wanted. If not, algorithms skip work done only for show.
    const WATCHING: bool = true;

    /// Receives the next event.
    fn see(&mut self, event: Event);

    /// Hears that a generator has opened `count` more walls, also when not `WATCHING`.
    #[inline(always)]
    fn advance(&mut self, count: usize) {
        let _ = count;
    }
}

/// The observer that does nothing and compiles away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unobserved;

impl Observer for Unobserved {
    const WATCHING: bool = false;

    #[inline(always)]
    fn see(&mut self, _: Event) {}
}

impl<F: FnMut(Event)> Observer for F {
    fn see(&mut self, event: Event) {
        self(event);
    }
}
