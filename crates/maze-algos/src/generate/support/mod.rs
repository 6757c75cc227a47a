//! The structures beneath the generators' loops. The speed lives here.

mod active_list;
mod bag;
mod block;
mod blocks;
mod buckets;
mod candidates;
mod carver;
mod cheapest;
mod gather;
mod hunt;
mod job;
mod lines;
mod row_sets;
mod sieve;
mod steering;
mod union_find;
mod walk_view;

pub(super) use active_list::ActiveList;
pub(super) use bag::{Bag, Door};
pub(super) use blocks::{Loop, Pass, in_passes};
pub(super) use carver::Carver;
pub(super) use cheapest::CheapestFirst;
pub(super) use hunt::Hunt;
pub(crate) use job::{Counter, Job};
pub(super) use lines::Lines;
pub(super) use row_sets::RowSets;
pub(super) use steering::Steering;
pub(super) use walk_view::WalkView;
