//! Tells the ink of the maze from titles, arrows, page frames and axes.

use super::ink::{Window, grow};
use crate::read::error::{Error, unreadable};

/// The most pixels in a picture that is searched for its maze, or traced.
pub const MAX_TRACED_PIXELS: u64 = 70_000_000;

/// Numbers the pieces of the pixels that pass `test` from 1, and gives their sizes and bounds.
/// Pixels that touch at a corner are joined if `diagonally`.
pub(super) fn pieces(
    [width, height]: [usize; 2],
    diagonally: bool,
    test: impl Fn(usize) -> bool,
) -> (Vec<u32>, Vec<(usize, Window)>) {
    let (mut labels, mut pieces) = (vec![0; width * height], vec![(0, [0..0, 0..0])]);
    let mut stack = Vec::new();
    for first in (0..labels.len()).filter(|&at| test(at)) {
        let (mut size, mut window) = (0, None);
        stack.push([first % width, first / width]);
        // A run of pixels in a row is taken at once.
        while let Some([x, y]) = stack.pop() {
            let is_new = |labels: &[u32], x: usize, y: usize| {
                labels[y * width + x] == 0 && test(y * width + x)
            };
            if !is_new(&labels, x, y) {
                continue;
            }
            let start = (0..x).rfind(|&x| !is_new(&labels, x, y)).map_or(0, |x| x + 1);
            let end = (x..width).find(|&x| !is_new(&labels, x, y)).unwrap_or(width);
            labels[y * width..][start..end].fill(pieces.len() as u32);
            size += end - start;
            [start, end - 1].into_iter().for_each(|x| grow(&mut window, [x, y]));
            let reach =
                start.saturating_sub(diagonally.into())..width.min(end + usize::from(diagonally));
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height) {
                let opens = |&x: &usize| {
                    is_new(&labels, x, y) && (x == reach.start || !is_new(&labels, x - 1, y))
                };
                stack.extend(reach.clone().filter(opens).map(|x| [x, y]));
            }
        }
        pieces.extend(window.map(|window| (size, window)));
    }
    (labels, pieces)
}

/// The large pieces of ink that lie together, and the window that holds them.
pub(super) fn maze(
    size: [usize; 2],
    is_ink: impl Fn(usize) -> bool,
) -> Result<(Vec<bool>, Window), Error> {
    if (size[0] * size[1]) as u64 > MAX_TRACED_PIXELS {
        return Err(unreadable(format!(
            "the picture is no plain grid of walls, and the limit for any other is {MAX_TRACED_PIXELS} pixels"
        )));
    }
    let (labels, pieces) = pieces(size, true, is_ink);
    let length = |label: usize| pieces[label].1[0].len().max(pieces[label].1[1].len());
    let breadth = |label: usize| pieces[label].1[0].len().min(pieces[label].1[1].len());
    let mut large: Vec<usize> = (1..pieces.len()).collect();
    let longest = large.iter().map(|&label| length(label)).max().unwrap_or(0);
    large.retain(|&label| 12 * length(label) > longest);

    // A frame keeps to its own edges, and has room to spare round something else.
    let mut is_hollow = vec![true; pieces.len()];
    for (at, &label) in labels.iter().enumerate().filter(|pair| *pair.1 > 0) {
        let (window, margin) = (&pieces[label as usize].1, breadth(label as usize) / 25 + 1);
        let is_deep = |(span, at): (&std::ops::Range<usize>, usize)| {
            at > span.start + margin && at + margin < span.end - 1
        };
        is_hollow[label as usize] &= !window.iter().zip([at % size[0], at / size[0]]).all(is_deep);
    }
    let within = |outer: usize, inner: usize| {
        let spans = pieces[outer].1.iter().zip(&pieces[inner].1);
        spans.into_iter().all(|(outer, inner)| outer.start < inner.start && inner.end < outer.end)
    };
    let heaviest =
        large.iter().copied().filter(|&label| !is_hollow[label]).max_by_key(|&l| pieces[l].0);
    let main = heaviest
        .or(large.first().copied())
        .ok_or_else(|| unreadable("the picture shows no walls"))?;
    large.retain(|&label| {
        !(is_hollow[label] && within(label, main)) && 4 * length(label) > length(main)
    });

    let (mut window, mut is_maze) = (pieces[main].1.clone(), vec![false; pieces.len()]);
    for &label in large.iter().cycle().take(3 * large.len()) {
        let spans = &pieces[label].1;
        if (0..2).all(|axis| {
            spans[axis].start < window[axis].end && window[axis].start < spans[axis].end
        }) {
            window = [0, 1].map(|axis| {
                window[axis].start.min(spans[axis].start)..window[axis].end.max(spans[axis].end)
            });
            is_maze[label] = true;
        }
    }
    if large.iter().any(|&label| !is_maze[label] && 2 * breadth(label) > breadth(main)) {
        return Err(unreadable("the picture shows several mazes or levels; crop it to one"));
    }
    Ok((labels.iter().map(|&label| is_maze[label as usize]).collect(), window))
}
