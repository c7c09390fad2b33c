//! `convert`: a puzzle in another format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Subject, View};
use crate::{Error, ExactCover, Result, Run, formats};

/// Without a target, or a format that implies one, a puzzle becomes TOML and a DLX file stays one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Convert {
    /// What to write.
    pub to: Option<Target>,
}

/// A format of puzzle files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// Pavage's own.
    Toml,
    /// Knuth's.
    Dlx,
    /// BurrTools'.
    Xmpuzzle,
}

impl Request for Convert {
    fn formats(&self) -> &'static [Format] {
        &[Format::Toml, Format::Dlx, Format::Xmpuzzle]
    }
}

impl Question<&Subject> for Convert {
    type Answer = Converted;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Converted> {
        Ok(match (subject, self.target(format)?) {
            (Subject::Cover(_), Some(Target::Toml)) => {
                return Err(Error::input(message!(
                    "a DLX file has no board or pieces, so it cannot become a TOML puzzle"
                ))
                .with_help(message!("solve or count it as it is")));
            }
            (_, Some(Target::Xmpuzzle)) => Converted::Text(formats::to_xmpuzzle(subject.puzzle()?, run)?),
            (Subject::Cover(cover), _) => Converted::Dlx(cover.clone()),
            (_, Some(Target::Dlx)) => Converted::Dlx(subject.puzzle()?.to_cover(run)?.into()),
            _ => Converted::Text(formats::to_toml(subject.puzzle()?)?),
        })
    }
}

impl Convert {
    fn target(&self, format: Format) -> Result<Option<Target>> {
        let implied = match format {
            Format::Toml => Target::Toml,
            Format::Dlx => Target::Dlx,
            Format::Xmpuzzle => Target::Xmpuzzle,
            Format::Json => {
                return Err(Error::input(message!("a puzzle has no JSON form")).with_help(message!("drop {@json}")));
            }
            _ => return Ok(self.to),
        };
        if self.to.is_some_and(|target| target != implied) {
            return Err(Error::input(message!("{@to} and {@output} ask for different formats"))
                .with_help(message!("drop {@to}")));
        }
        Ok(Some(implied))
    }
}

/// What [`Convert`] gives.
pub enum Converted {
    Text(String),
    Dlx(Arc<ExactCover>),
}

impl Answer for Converted {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        match self {
            Self::Text(text) => view.line(text.trim_end())?,
            Self::Dlx(cover) => formats::write_dlx(cover, &mut *view.out)?,
        }
        Ok(Outcome::Answered)
    }
}
