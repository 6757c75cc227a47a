//! Joins short pieces of wall into long strokes.

use maze_core::{Point, Segment};

use super::path::{Path, merged};

/// Links the segments that share an end, straight on where they can, and gives them as paths.
pub fn join(segments: &[Segment]) -> Vec<Path> {
    // End `2n` is the start of segment `n`, and end `2n + 1` its finish.
    let leaving = |end: usize| {
        if end.is_multiple_of(2) { segments[end / 2] } else { segments[end / 2].reversed() }
    };
    // The odd offset keeps the corners of every grid away from where rounding flips.
    let key = |point: Point| {
        ((point.y * 64.0 + 1000.37) as u64) << 32 | (point.x * 64.0 + 1000.37) as u64
    };
    let mut ends: Vec<(u64, usize)> =
        (0..2 * segments.len()).map(|end| (key(leaving(end).at(0.0)), end)).collect();
    ends.sort_unstable();

    let mut partners = vec![None; ends.len()];
    for corner in ends.chunk_by(|a, b| a.0 == b.0) {
        for must_be_straight in [true, false] {
            for (at, &(_, a)) in corner.iter().enumerate() {
                for &(_, b) in &corner[at + 1..] {
                    let is_free = partners[a].is_none() && partners[b].is_none() && a / 2 != b / 2;
                    if is_free
                        && (!must_be_straight
                            || corner.len() == 2
                            || merged(leaving(a).reversed(), leaving(b)).is_some())
                    {
                        (partners[a], partners[b]) = (Some(b), Some(a));
                    }
                }
            }
        }
    }

    // Open strokes first, from a loose end; what is left then is rings.
    let loose = ends.iter().map(|&(_, end)| end).filter(|&end| partners[end].is_none());
    let (mut paths, mut is_drawn) = (vec![Path::default()], vec![false; segments.len()]);
    for first in loose.chain(0..ends.len()) {
        if paths[paths.len() - 1].steps().len() > 400 {
            paths.push(Path::default());
        }
        let (last_path, mut next) = (paths.len() - 1, Some(first));
        while let Some(end) = next.filter(|&end| !is_drawn[end / 2]) {
            is_drawn[end / 2] = true;
            paths[last_path].add(leaving(end));
            next = partners[end ^ 1];
        }
    }
    paths.retain(|path| !path.steps().is_empty());
    paths
}
