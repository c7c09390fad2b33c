//! What every answer can do.

use std::fmt::Display;

use serde::Serialize;

use super::{Outcome, Shown, Value, View};
use crate::draw::Picture;
use crate::text::Wording;
use crate::{Error, Result, Run};

/// What a question gives. A list is used up by showing it, drawing it or taking its solutions.
pub trait Answer: Send {
    /// Writes it in the view's format.
    fn show(&mut self, view: &mut View<'_>) -> Shown;

    /// Its parts, for a program. A list has [`Self::next_solution`] instead.
    fn value(&mut self, _wording: &dyn Wording, _run: &Run) -> Result<Value> {
        Ok(Value::Nothing)
    }

    /// The next in a list, looked for now.
    fn next_solution(&mut self) -> Result<Option<Value>> {
        Ok(None)
    }

    /// What SVG and PNG show.
    fn picture(&mut self) -> Result<Picture> {
        Err(no_picture())
    }
}

pub(super) fn no_picture() -> Error {
    Error::input(message!("this answer has no picture"))
}

/// An answer that is complete, whose text is its `Display` and whose JSON is its `Serialize`.
pub(super) trait Report: Display + Serialize + Send {
    fn parts(&self, wording: &dyn Wording) -> Value;

    fn drawn(&self) -> Result<Picture> {
        Err(no_picture())
    }

    fn is_negative(&self) -> bool {
        false
    }
}

impl<T: Report> Answer for T {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        match view.format {
            format if format.is_json() => view.json(self)?,
            format if format.is_picture() => view.picture(&self.drawn()?)?,
            _ => view.line(&*self)?,
        }
        Ok(Outcome::of(!self.is_negative()))
    }

    fn value(&mut self, wording: &dyn Wording, _: &Run) -> Result<Value> {
        Ok(self.parts(wording))
    }

    fn picture(&mut self) -> Result<Picture> {
        self.drawn()
    }
}

/// Declares an enum whose variants each hold an [`Answer`], and which answers as the one that it holds.
macro_rules! one_of_answers {
    ($(#[$doc:meta])* pub enum $name:ident $(<$life:lifetime>)? {
        $($(#[$variant_doc:meta])* $variant:ident($answer:ty),)+
    }) => {
        $(#[$doc])*
        #[allow(clippy::large_enum_variant, reason = "there is one for each question")]
        pub enum $name $(<$life>)? {
            $($(#[$variant_doc])* $variant($answer),)+
        }

        impl $(<$life>)? $name $(<$life>)? {
            fn held(&mut self) -> &mut dyn $crate::ask::Answer {
                match self {
                    $(Self::$variant(answer) => answer,)+
                }
            }
        }

        impl $(<$life>)? $crate::ask::Answer for $name $(<$life>)? {
            fn show(&mut self, view: &mut $crate::ask::View<'_>) -> $crate::ask::Shown {
                self.held().show(view)
            }

            fn value(
                &mut self,
                wording: &dyn $crate::text::Wording,
                run: &$crate::Run,
            ) -> $crate::Result<$crate::ask::Value> {
                self.held().value(wording, run)
            }

            fn next_solution(&mut self) -> $crate::Result<Option<$crate::ask::Value>> {
                self.held().next_solution()
            }

            fn picture(&mut self) -> $crate::Result<$crate::draw::Picture> {
                self.held().picture()
            }
        }
    };
}
