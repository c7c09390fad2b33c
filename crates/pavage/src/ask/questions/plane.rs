//! `plane`: whether each piece tiles the plane.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ask::spelled::given;
use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Spelled, Subject, Value, View};
use crate::draw::{Picture, TextStyle};
use crate::limits::PLANE_PICTURES;
use crate::long::Shard;
use crate::plane::{Census, Depth, Heading};
use crate::text::Wording;
use crate::{Result, Run};

const TIME_FOR_EACH_SHAPE: Duration = Duration::from_micros(5);

/// When it is stopped, the shapes that it has not finished are undecided.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plane {
    /// Judge only this part of the shapes. The answer is then JSON for `merge`.
    pub shard: Option<Spelled<Shard>>,
}

impl Request for Plane {
    fn formats(&self) -> &'static [Format] {
        match self.shard {
            Some(_) => &[Format::Json],
            None => &[Format::Text, Format::Json, Format::Svg, Format::Png, Format::Csv],
        }
    }
}

impl Question<&Subject> for Plane {
    type Answer = Surveyed;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Surveyed> {
        let puzzle = subject.puzzle()?;
        let (all, grid, shard) = (puzzle.pieces_for_the_plane()?, puzzle.grid(), given(&self.shard)?);
        if format.is_picture() {
            PLANE_PICTURES.check(all.len())?;
        }
        let (first, step) = shard.map_or((0, 1), |shard| (shard.index, shard.count));
        let pieces = Vec::from_iter(all.iter().skip(first).step_by(step));
        // The page's limit is that of every job, and not a wish to search for so long.
        let depth = if format == Format::Page { Depth::USUAL } else { Depth::of(run) };
        let run = run.sparing(super::time_for_pixels(format) + TIME_FOR_EACH_SHAPE * pieces.len() as u32);
        let census = Census::new(&pieces, grid, depth, &run)?;
        Ok(Surveyed { census, heading: shard.map(|shard| Heading::new(shard, all, grid)), is_drawn: true })
    }
}

/// What [`Plane`] gives.
pub struct Surveyed {
    census: Census,
    /// Of a shard.
    heading: Option<Heading>,
    /// Certificates that were read from files are not.
    is_drawn: bool,
}

impl Surveyed {
    pub(super) fn merged(census: Census) -> Self {
        Self { census, heading: None, is_drawn: false }
    }

    fn text(&self, style: TextStyle) -> Result<String> {
        self.census.text(self.is_drawn.then_some(style))
    }
}

#[derive(Serialize)]
struct Written<'a> {
    #[serde(flatten)]
    status: crate::json::Object,
    #[serde(flatten)]
    heading: &'a Option<Heading>,
    #[serde(flatten)]
    census: &'a Census,
}

impl Answer for Surveyed {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        let Self { census, heading, .. } = &*self;
        match view.format {
            format if format.is_json() || heading.is_some() => {
                view.json(&Written { status: view.status(true, census.stop()), heading, census })?;
            }
            format if format.is_picture() => view.picture(&census.picture()?)?,
            Format::Csv => view.out.write_all(&census.csv())?,
            _ => view.line(self.text(view.style)?.trim_end())?,
        }
        Ok(census.stop().cloned().map_or(Outcome::Answered, Outcome::Unfinished))
    }

    /// The rest is in its JSON.
    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        Ok(Value::record([("census", self.text(TextStyle::new(false))?.trim_end().into())]))
    }

    fn picture(&mut self) -> Result<Picture> {
        match self.is_drawn {
            true => self.census.picture(),
            false => Err(crate::ask::answer::no_picture()),
        }
    }
}
