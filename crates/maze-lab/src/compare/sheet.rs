//! Draws the findings of any view.

use maze_render::Scene;
use maze_render::sheet::{Titles, bar_panels, heat_maps, log_log};

use super::findings::{Findings, Picture};
use super::gallery;
use super::timings::Timings;
use crate::error::Error;

impl Findings {
    /// The labelled picture, with `footer` in small type under it. A sheet of textures quotes `timings`.
    ///
    /// # Errors
    /// If the grid is too large to show.
    pub fn sheet(&self, footer: &str, timings: Option<&Timings>) -> Result<Scene, Error> {
        let titles =
            |title: &str, subtitle| Titles { title: title.into(), subtitle, footer: footer.into() };
        let (comparison, sample) = (&self.comparison, self.comparison.sample());
        Ok(match &self.picture {
            Picture::Textures => gallery::of_textures(self, timings, titles)?,
            Picture::Searches => gallery::of_searches(self, titles)?,
            Picture::Heat(maps) => {
                let subtitle = format!(
                    "Each stroke is a passage, over {sample}. Carving always starts in the same cell."
                );
                heat_maps(
                    &titles("How often each wall is open", subtitle),
                    comparison.lineup.grid(),
                    maps,
                )
            }
            Picture::Odds(bars) => {
                let subtitle = format!(
                    "How often each came up in {sample}. The dashed line is a fair share; the scales differ."
                );
                let axis = format!("the {} mazes, commonest first", bars[0].values.len());
                bar_panels(&titles("Is every maze equally likely?", subtitle), &axis, bars)
            }
            Picture::Growth(chart) => {
                let subtitle = format!(
                    "The route grows as a power of the side; each name has its fitted exponent. Means of {} mazes.",
                    comparison.runs
                );
                log_log(&titles("How the route grows with the maze", subtitle), chart)
            }
        })
    }
}
