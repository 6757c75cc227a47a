//! Cuts a run's events into the lines of a trace.

use std::mem::discriminant;

use maze_core::{Event, Role, Wall};

/// The wall that an event decides.
pub fn wall_of(event: &Event) -> Option<Wall> {
    match *event {
        Event::Open(wall) | Event::Close(wall) | Event::Refuse(wall) => Some(wall),
        _ => None,
    }
}

/// A line is a turn of the loop, or each of its decisions if it makes several. Each starts with the
/// number of a step, and has no [`Event::Turn`].
#[derive(Default)]
pub struct Lines {
    all: Vec<Vec<Event>>,
    /// How many events have come since the last turn ended.
    since_turn: usize,
    step: usize,
    is_turn_over: bool,
    /// The current line's last decision, and the step that made it.
    decision: Option<(Event, usize)>,
    /// Whether the current line lays out weights or sets, which is worth a line of its own.
    prepares: bool,
}

impl Lines {
    /// The lines, and the events after the last turn, which only tidy up.
    pub fn finish(mut self) -> (Vec<Vec<Event>>, Vec<Event>) {
        let mut rest = Vec::new();
        while rest.len() < self.since_turn
            && let Some(line) = self.all.last_mut()
        {
            rest.extend(line.pop());
            self.all.pop_if(|line| line.is_empty());
        }
        rest.reverse();
        (self.all, rest)
    }

    pub fn see(&mut self, event: Event) {
        let is_decision = wall_of(&event).is_some();
        self.since_turn = if is_decision || event == Event::Turn { 0 } else { self.since_turn + 1 };
        let starts_line = match (event, self.decision) {
            (Event::Turn, _) => return self.is_turn_over = true,
            (Event::Step(_), None) => self.is_turn_over || self.prepares,
            (Event::Step(_), _) => self.is_turn_over,
            (Event::Refuse(_), Some(_)) => true,
            (_, Some((last, step))) if is_decision => {
                self.is_turn_over
                    || step != self.step
                    || discriminant(&last) != discriminant(&event)
            }
            _ => is_decision && self.is_turn_over,
        };
        if let Event::Step(step) = event {
            self.step = step;
        }
        if starts_line || self.all.is_empty() {
            // Steps that have done nothing yet lead up to this line.
            let is_step = |event: &Event| matches!(event, Event::Step(_));
            let mut line = self.all.last_mut().map_or(Vec::new(), |last| {
                last.split_off(
                    last.iter().rposition(|event| !is_step(event)).map_or(0, |at| at + 1),
                )
            });
            line.extend((line.is_empty() && !is_step(&event)).then_some(Event::Step(self.step)));
            self.all.push(line);
            (self.is_turn_over, self.decision, self.prepares) = (false, None, false);
        }
        self.decision = is_decision.then_some((event, self.step)).or(self.decision);
        self.prepares |= matches!(event, Event::Weigh(..) | Event::Mark(_, Role::InSet));
        self.all.last_mut().into_iter().for_each(|line| line.push(event));
    }
}
