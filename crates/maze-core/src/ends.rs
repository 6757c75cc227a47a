//! Where a maze starts and ends, by its grid alone.

use crate::grid::{Reach, flood, square_or_mesh};
use crate::{AnyGrid, Cell, with_grid};

/// Whether a distance counts as far, beside the greatest. The top and bottom of a disc just do.
fn is_far(distance: u32, greatest: u32) -> bool {
    3 * u64::from(distance) >= 2 * u64::from(greatest)
}

/// What a search from some cells finds, with every wall open.
struct Survey {
    /// The distances of the two cells that were asked about, if they were reached.
    asked: [Option<u32>; 2],
    greatest: u32,
    /// The farthest cell on the outer wall if that is far, and else the farthest of all.
    far: Cell,
}

impl AnyGrid {
    /// The usual entrance and exit, which lie far apart in the largest part.
    ///
    /// They are opposite corners, half way round where the grid wraps, or the rim and centre of a
    /// polar grid. Under a mask they are the first and last cell, unless the way between those is
    /// under two thirds of the longest that two searches find; then they are the ends of that.
    pub fn default_ends(&self) -> [Cell; 2] {
        let search = |reach: Reach| {
            let usual = [reach.first, reach.last];
            let back = self.survey(&[reach.farthest], usual);
            if is_far(reach.moves, back.greatest) {
                return usual;
            }
            let is_outer = !self.outer_sides(reach.farthest).is_empty();
            let other = if is_outer { reach.farthest } else { self.survey(&[back.far], usual).far };
            [other.min(back.far), other.max(back.far)]
        };
        square_or_mesh!(self,
            grid => [grid.cell(0, 0), grid.cell(grid.width() - 1, grid.height() - 1)],
            mesh => *mesh.ends.get_or_init(|| mesh.named_ends().unwrap_or_else(|| search(mesh.searched().1))),
        )
    }

    /// A cell that lies far from all of `cells`, in the same part as the first of them, whatever
    /// the walls. It is one of the [usual ends](Self::default_ends) if that is far enough, or else
    /// on the outer wall if that is. It is one of `cells` only if the part has no other.
    pub fn far_from(&self, cells: &[Cell]) -> Cell {
        let usual = self.default_ends();
        let known = cells.iter().copied().filter(|&cell| self.contains(cell));
        let Some(part) = known.clone().next().map(|first| self.part_of(first)) else {
            return usual[1];
        };
        let sources: Vec<Cell> = known.filter(|&cell| self.part_of(cell) == part).collect();
        let farther_if_far = |distances: [Option<u32>; 2], greatest: u32| {
            let end = usize::from(distances[1] >= distances[0]);
            distances[end].filter(|&moves| is_far(moves, greatest)).map(|_| usual[end])
        };
        // On a plain rectangle, however large, arithmetic mostly settles it.
        if let Self::Square(_) = self {
            let nearest = |end| sources.iter().map(|&cell| self.fewest_moves(cell, end)).min();
            if let Some(end) =
                farther_if_far(usual.map(nearest), self.fewest_moves(usual[0], usual[1]))
            {
                return end;
            }
        }
        let survey = self.survey(&sources, usual);
        farther_if_far(survey.asked, survey.greatest).unwrap_or(survey.far)
    }

    fn survey(&self, sources: &[Cell], asked: [Cell; 2]) -> Survey {
        let mut survey = Survey { asked: [None; 2], greatest: 0, far: sources[0] };
        let (mut distances, mut outer) = (0.., None);
        let visit = |layer: &[Cell]| {
            (survey.greatest, survey.far) = (distances.next().unwrap_or(0), layer[0]);
            for (cell, distance) in asked.iter().zip(&mut survey.asked) {
                *distance = distance.or(layer.contains(cell).then_some(survey.greatest));
            }
            if let Some(&cell) = layer.iter().find(|&&cell| !self.outer_sides(cell).is_empty()) {
                outer = Some((cell, survey.greatest));
            }
        };
        with_grid!(self, |grid| flood(grid, sources, &mut grid.all_cells(), visit));
        let outer = outer.filter(|&(_, distance)| is_far(distance, survey.greatest));
        Survey { far: outer.map_or(survey.far, |(cell, _)| cell), ..survey }
    }
}
