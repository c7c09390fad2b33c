//! `print`: the pieces for a 3D printer.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Subject, Value, View};
use crate::print::{Model, PrintOptions};
use crate::text::Wording;
use crate::{Error, Result, Run};

/// In JSON the answer is the file in base64.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Print {
    /// What to write, unless the format says it.
    pub to: Option<MeshFile>,
    /// The lengths, and whether there is a tray.
    pub options: PrintOptions,
}

/// A format that slicers read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum MeshFile {
    /// Binary STL.
    #[serde(rename = "stl")]
    Stl,
    /// 3MF.
    #[serde(rename = "3mf")]
    ThreeMf,
}

impl Request for Print {
    fn formats(&self) -> &'static [Format] {
        &[Format::Stl, Format::ThreeMf]
    }
}

impl Question<&Subject> for Print {
    type Answer = Printed;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Printed> {
        let to = match (format, self.to) {
            (Format::Stl, _) => MeshFile::Stl,
            (Format::ThreeMf, _) => MeshFile::ThreeMf,
            (Format::Json | Format::Page, Some(to)) => to,
            _ => {
                return Err(Error::input(message!("a mesh can only be written to a file"))
                    .with_help(message!("add {@output=pieces.3mf} or {@output=pieces.stl}")));
            }
        };
        Ok(Printed { model: Model::new(subject.puzzle()?, &self.options, run)?, to })
    }
}

/// What [`Print`] gives.
pub struct Printed {
    model: Model,
    to: MeshFile,
}

impl Printed {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.to {
            MeshFile::Stl => self.model.write_stl(out),
            MeshFile::ThreeMf => self.model.write_3mf(out),
        }
    }

    fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }
}

impl Answer for Printed {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        if view.format.is_json() {
            view.json(&json!({"base64": BASE64_STANDARD.encode(self.bytes()), "message": self.model.summary()}))?;
        } else {
            self.write(view.out)?;
            view.remark(self.model.summary())?;
        }
        Ok(Outcome::Answered)
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        Ok(Value::Bytes(self.bytes()))
    }
}
