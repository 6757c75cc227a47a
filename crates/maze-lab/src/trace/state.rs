//! Follows the events of any algorithm, and puts each line of them into words.

use std::collections::BTreeMap;

use maze_algos::solve::distances;
use maze_core::{AnyGrid, Cell, Coord, Event, Grid, Maze, Role, Wall, WallSet};

use super::turns::wall_of;

/// One line of a trace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The numbers of the algorithm's rules that ran, from 1.
    pub rules: Vec<usize>,
    /// The one among them that did the work.
    pub rule: usize,
    /// What happened.
    pub words: String,
    /// As much of that as chance decided, which a student must be told.
    pub choice: String,
    /// The stack, frontier, sets or walk afterwards.
    pub state: String,
    /// The walls that it opened, closed or refused.
    pub walls: Vec<Event>,
}

/// A cell's name, as in a spreadsheet: `B3` is in the second column and the third row. With levels,
/// `/0` or the like follows, and for a tunnel `u`.
pub fn label(grid: &AnyGrid, cell: Cell) -> String {
    let Coord { x, y, z } = grid.coord(cell);
    let letters = std::iter::successors(Some(x), |x| (x / 26).checked_sub(1));
    let letters = Vec::from_iter(letters.map(|x| char::from(b'A' + (x % 26) as u8)));
    let level = if grid.layout().levels > 1 { format!("/{z}") } else { String::new() };
    let tunnel = if grid.is_tunnel(cell) { "u" } else { "" };
    format!("{}{}{level}{tunnel}", String::from_iter(letters.into_iter().rev()), y + 1)
}

pub struct State<'a> {
    grid: &'a AnyGrid,
    passages: WallSet,
    /// The cells that have a role, in the order in which they took it on.
    roles: Vec<(Cell, Role)>,
    focus: Option<Cell>,
    /// The frontier, where it is made of walls.
    queued: Vec<Wall>,
    pub weights: BTreeMap<Wall, u32>,
}

impl<'a> State<'a> {
    pub fn new(grid: &'a AnyGrid) -> Self {
        let (roles, focus, queued, weights) = Default::default();
        Self { grid, passages: WallSet::new(grid.wall_bound()), roles, focus, queued, weights }
    }

    /// Applies one line's events. It gives nothing if they changed nothing.
    pub fn follow(&mut self, events: &[Event]) -> Option<Step> {
        let (mut step, mut rule, old_focus) = (Step::default(), 0, self.focus);
        // Each cell that changed its role, with the old and the new one.
        let (mut changes, mut weighed) = (Vec::new(), false);
        for &event in events {
            match event {
                Event::Step(number) => {
                    rule = number;
                    step.rules.extend((!step.rules.contains(&rule)).then_some(rule));
                    continue;
                }
                Event::Mark(cell, role) if self.role(cell) != role => {
                    changes.push((cell, self.role(cell), role));
                    self.roles.retain(|&(other, _)| other != cell);
                    self.roles.push((cell, role));
                }
                Event::Focus(cell) => self.focus = Some(cell),
                Event::Weigh(wall, weight) => weighed = self.weights.insert(wall, weight).is_none(),
                Event::Queue(wall) => self.queued.push(wall),
                _ => {}
            }
            if let Some(wall) = wall_of(&event) {
                self.decide(event, wall, &mut step);
            }
            if step.walls.is_empty() || wall_of(&event).is_some() {
                step.rule = rule;
            }
        }
        if weighed {
            let mut walls = Vec::from_iter(self.weights.keys().copied());
            walls.sort_by_key(|wall| self.weights[wall]);
            step.words = format!("weights {}", self.wall_list(&walls));
            step.choice = step.words.clone();
        } else if step.words.is_empty() && (!changes.is_empty() || self.focus != old_focus) {
            (step.words, step.choice) = self.describe(&changes, old_focus);
        }
        step.state = self.summary();
        (!step.words.is_empty()).then_some(step)
    }

    fn decide(&mut self, event: Event, wall: Wall, step: &mut Step) {
        let [a, b] = self.grid.ends(wall);
        let sets = [a, b].map(|cell| self.set_name(cell));
        let are_joined = || distances(&self.maze(), a).get(b).is_some();
        let (outcome, is_chance) = match (event, sets) {
            (Event::Refuse(_), _) if self.passages.contains(wall) => ("open already".into(), false),
            (Event::Refuse(_), _) if !are_joined() => ("by chance, refused".into(), true),
            (Event::Refuse(_), [Some(set), Some(_)]) => {
                (format!("both in set {set}, refused"), false)
            }
            (Event::Refuse(_), _) => ("both visited, refused".into(), false),
            (Event::Open(_), [Some(a), Some(b)]) if a != b => {
                (format!("sets {a} and {b} differ, opened"), false)
            }
            (Event::Open(_), _) => ("opened".into(), false),
            _ => ("closed".into(), false),
        };
        // A walk that crosses a passage refuses nothing.
        step.walls.extend(
            (event != Event::Refuse(wall) || !self.passages.contains(wall)).then_some(event),
        );
        let walls = Vec::from_iter(step.walls.iter().filter_map(wall_of));
        let subject = match (walls.len(), self.weights.get(&wall)) {
            (0 | 1, Some(weight)) => format!("wall {}, weight {weight}", self.wall(wall)),
            (0 | 1, None) => format!("wall {}", self.wall(wall)),
            (count, _) if count == self.grid.all_walls().len() => "every wall".into(),
            _ => format!("walls {}", self.wall_list(&walls)),
        };
        step.words = format!("{subject}: {outcome}");
        step.choice = match () {
            // The weights decide all that follows them.
            () if !self.weights.is_empty() && self.role(a) != Role::Done => String::new(),
            () if !self.weights.is_empty() && self.queued.contains(&wall) => String::new(),
            // The neighbour's pointer is known from the maze.
            () if event == Event::Close(wall) && self.with(Role::Origin).count() > 0 => {
                String::new()
            }
            () if is_chance => format!("{subject}: the coin says no"),
            () => subject,
        };
        self.queued.retain(|&other| other != wall);
        match event {
            Event::Open(_) => _ = self.passages.insert(wall),
            Event::Close(_) => _ = self.passages.remove(wall),
            _ => {}
        }
    }

    /// The words and the choice of a line that decides no wall.
    fn describe(
        &self,
        changes: &[(Cell, Role, Role)],
        old_focus: Option<Cell>,
    ) -> (String, String) {
        let changed = |test: fn(Role, Role) -> bool| {
            Vec::from_iter(
                changes.iter().filter(|&&(_, old, new)| test(old, new)).map(|change| change.0),
            )
        };
        let backwards = |cells: Vec<Cell>| self.cell_list(cells.into_iter().rev());
        let (route, erased) =
            (changed(|_, new| new == Role::Route), changed(|old, _| old == Role::Walk));
        let new_sets = changed(|_, new| new == Role::InSet);
        let certain = |words| (words, String::new());
        let at = match self.focus {
            _ if !route.is_empty() => return certain(format!("the route is {}", backwards(route))),
            _ if new_sets.len() == self.grid.cell_count() => {
                return certain("each cell is a set of its own".into());
            }
            _ if !new_sets.is_empty() => {
                return certain(format!("new sets {}", self.cell_list(new_sets)));
            }
            None => return certain(format!("done with {}", self.cell_list(changed(|_, _| true)))),
            Some(focus) => focus,
        };
        let (name, role) = (label(self.grid, at), self.role(at));
        let old = changes.iter().find(|change| change.0 == at).map_or(role, |change| change.1);
        let words = match (old, role) {
            (_, Role::FirstBlob) => format!("the first blob claims {name}"),
            (_, Role::SecondBlob) if self.with(role).count() > 1 => {
                format!("the second blob claims {name}")
            }
            (_, Role::SecondBlob) => {
                format!("blobs start at {} and {name}", self.cell_list(self.with(Role::FirstBlob)))
            }
            (_, Role::Origin) => {
                let choice = format!("point at {name}");
                return (format!("{choice}, which pointed back: no wall changes"), choice);
            }
            (Role::Walk, _) => {
                return (
                    format!("walk to {name}: erase the loop {}", backwards(erased)),
                    format!("walk to {name}"),
                );
            }
            _ if !changed(|_, new| new == Role::Searched).is_empty() => {
                return certain(format!("examine {name}"));
            }
            (Role::Searched, _) => return certain(format!("back through {name}")),
            (Role::Stacked, _) => return certain(format!("back up to {name}")),
            (Role::Active, Role::Done) => {
                return (format!("pick {name}: drop it"), format!("pick {name}"));
            }
            (_, Role::Walk) if self.with(Role::Walk).count() == 1 => {
                format!("start a walk at {name}")
            }
            (_, Role::Walk) => format!("walk to {name}"),
            _ if old_focus.is_none() || old == Role::Unvisited => format!("start at {name}"),
            _ => format!("go to {name}"),
        };
        (words.clone(), words)
    }

    fn summary(&self) -> String {
        let frontier = match &self.queued[..] {
            [] => self.cell_list(self.with(Role::Frontier)),
            walls => self.wall_list(walls),
        };
        let mut sets: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for cell in self.grid.cells() {
            self.set_name(cell)
                .into_iter()
                .for_each(|name| sets.entry(name).or_default().push(cell));
        }
        let mut sets = Vec::from_iter(sets.into_values());
        sets.sort();
        let alone = sets.iter().filter(|set| set.len() == 1).count();
        let listed = sets.into_iter().filter(|set| set.len() > 1 || alone <= 5);
        let sets = listed.map(|set| format!("{{{}}}", self.cell_list(set)));
        let sets =
            Vec::from_iter(sets.chain((alone > 5).then(|| format!("({alone} cells alone)"))));
        let of = |role| self.cell_list(self.with(role));
        let parts = [
            ("stack", of(Role::Stacked)),
            ("active", of(Role::Active)),
            ("frontier", frontier),
            ("walk", of(Role::Walk)),
            ("origin", of(Role::Origin)),
            ("first blob", of(Role::FirstBlob)),
            ("second blob", of(Role::SecondBlob)),
            ("sets", sets.join(" ")),
        ];
        let parts = parts.iter().filter(|(_, list)| !list.is_empty());
        Vec::from_iter(parts.map(|(name, list)| format!("{name}: {list}"))).join("; ")
    }

    fn role(&self, cell: Cell) -> Role {
        self.roles
            .iter()
            .find(|&&(other, _)| other == cell)
            .map_or(Role::Unvisited, |&(_, role)| role)
    }

    fn with(&self, role: Role) -> impl Iterator<Item = Cell> {
        self.roles.iter().filter(move |each| each.1 == role).map(|each| each.0)
    }

    fn maze(&self) -> Maze {
        Maze::with_passages(self.grid.clone(), &self.passages)
    }

    /// A set is named after its first cell.
    fn set_name(&self, cell: Cell) -> Option<String> {
        let reached = (self.role(cell) == Role::InSet).then(|| distances(&self.maze(), cell))?;
        let first = self.with(Role::InSet).filter(|&other| reached.get(other).is_some()).min()?;
        Some(label(self.grid, first))
    }

    fn wall(&self, wall: Wall) -> String {
        self.grid.ends(wall).map(|cell| label(self.grid, cell)).join("-")
    }

    fn cell_list(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        Vec::from_iter(cells.into_iter().map(|cell| label(self.grid, cell))).join(" ")
    }

    fn wall_list(&self, walls: &[Wall]) -> String {
        let weight =
            |wall| self.weights.get(wall).map_or(String::new(), |weight| format!("={weight}"));
        Vec::from_iter(walls.iter().map(|wall| self.wall(*wall) + &weight(wall))).join(" ")
    }
}
