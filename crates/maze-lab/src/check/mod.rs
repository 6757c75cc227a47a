//! Marks a class: do a program's mazes have the odds of the generator that it claims to be?
//!
//! ```
//! use maze_lab::QUIET;
//! use maze_lab::check::{Checker, Submission, Verdict};
//!
//! let (grid, kruskal) = (maze_core::AnyGrid::square(20, 20)?, maze_algos::Recipe::named("kruskal")?);
//! let mazes: Result<Vec<_>, _> = (0..100).map(|seed| kruskal.generate(&grid, seed)).collect();
//! let submission = Submission::of("week 3", mazes?);
//!
//! let assessment = Checker::new("wilson".parse()?)?.check(&submission, QUIET);
//! assert_eq!(assessment.verdict, Verdict::Fail);
//! assert_eq!(assessment.resembles.as_deref(), Some("kruskal"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assessment;
mod checker;
mod fit;
mod hypothesis;
mod page;
mod reasons;
mod references;
mod rivals;
mod submission;

pub use assessment::{Assessment, Verdict, p_in_words, write_csv};
pub use checker::Checker;
pub use fit::LEVEL;
pub use hypothesis::Hypothesis;
pub use page::{Page, write_pdf};
pub use submission::Submission;
