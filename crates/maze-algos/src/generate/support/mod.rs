//! The structures beneath the generators' loops. The speed lives here.

mod active_list;
mod bucket_queue;
mod lines;
mod ordered_frontier;
mod pointers;
mod prepass;
mod radix_sort;
mod random_queue;
mod regions;
mod row_sets;
mod walks;
mod wall_queue;
mod weights;

pub(super) use {
    active_list::ActiveList,
    lines::Lines,
    ordered_frontier::OrderedFrontier,
    pointers::Pointers,
    prepass::settle_blocks,
    radix_sort::sort_by_weight,
    random_queue::*,
    regions::{Blob, Claim, Regions},
    row_sets::RowSets,
    walks::Walks,
    wall_queue::WallQueue,
    weights::Weights,
};
