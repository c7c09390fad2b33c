//! The parts of a BurrTools file that bear on assemblies and solutions, as they are written. Everything else is skipped.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::limits::{BURR_ELEMENTS, NESTING};
use crate::text::{ToField, excerpt};
use crate::{Error, Grid, Result, Run, Supply};

const NEWEST_VERSION: u32 = 2;
/// By the `type` of `<gridType>`.
const GRIDS: [Grid; 5] = [Grid::Cube, Grid::Prism, Grid::Sphere, Grid::Rhombic, Grid::TetraOcta];

#[derive(Default)]
pub(super) struct Document<'a> {
    pub grid: Option<Grid>,
    /// How many colours the palette has.
    pub colors: usize,
    pub voxels: Vec<Voxel<'a>>,
    pub problems: Vec<Problem>,
}

/// A shape: a piece, or the result that pieces are to make.
pub(super) struct Voxel<'a> {
    pub name: Option<String>,
    /// Along z, y and x.
    pub sides: [u32; 3],
    pub text: Cow<'a, str>,
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Problem {
    pub name: Option<String>,
    pub pieces: Vec<Part>,
    pub result: Option<u32>,
    /// A piece's colour and the result's, counted from 0.
    pub pairs: Vec<(u32, u32)>,
    pub max_holes: Option<u32>,
    /// How many assemblies a finished search found.
    pub recorded: Option<u64>,
    pub line: usize,
}

pub(super) struct Part {
    pub voxel: u32,
    pub supply: Supply,
    /// The group of all its copies, or 0; and the groups that share them, each with its count.
    pub group: u32,
    pub shares: Vec<(u32, u32)>,
    pub line: usize,
}

/// Which element the reader is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Inside {
    Puzzle,
    Colors,
    Shapes,
    Voxel,
    Problems,
    Problem,
    Parts,
    Part,
    Bitmap,
    Other,
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str, run: &Run) -> Result<Self> {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
        let (mut document, mut path, mut kept) = (Self::default(), Vec::new(), 0_u64);
        let (mut line, mut counted_to) = (1, 0);
        loop {
            run.check()?;
            let position = (reader.buffer_position() as usize).clamp(counted_to, text.len());
            line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted_to..position]).count();
            counted_to = position;
            match reader.read_event().map_err(|cause| not_xml(&cause).at_line(line))? {
                Event::Start(element) => {
                    let parent = path.last().copied();
                    kept += u64::from(matches!(
                        parent,
                        Some(Inside::Shapes | Inside::Problems | Inside::Parts | Inside::Part | Inside::Bitmap)
                    ));
                    BURR_ELEMENTS.check(kept)?;
                    path.push(document.open(parent, &element, line).map_err(|error| error.at_line(line))?);
                    NESTING.check(path.len()).map_err(|error| error.at_line(line))?;
                }
                Event::End(_) if path.len() == 1 => return Ok(document),
                Event::End(_) => drop(path.pop()),
                Event::Text(cells) if path.last() == Some(&Inside::Voxel) => document.add_cells(cells.into_inner()),
                Event::CData(cells) if path.last() == Some(&Inside::Voxel) => document.add_cells(cells.into_inner()),
                Event::Eof => return Err(damaged(message!("it ends before </puzzle>")).at_line(line)),
                _ => {}
            }
        }
    }

    fn add_cells(&mut self, cells: Cow<'a, str>) {
        self.voxels.last_mut().expect("the reader is inside a voxel").text += cells;
    }

    fn open(&mut self, parent: Option<Inside>, element: &BytesStart, line: usize) -> Result<Inside> {
        let element = Element(element);
        match (parent, element.0.name().0) {
            (None, "puzzle") => return element.check_version().map(|()| Inside::Puzzle),
            (None, other) => {
                let cause =
                    message!("this XML starts with <{other}>, so it is not a BurrTools file", other = excerpt(other));
                return Err(Error::input(cause));
            }
            (Some(Inside::Puzzle), "gridType") => self.grid = Some(element.grid()?),
            (Some(Inside::Puzzle), "colors") => return Ok(Inside::Colors),
            (Some(Inside::Colors), "color") => self.colors += 1,
            (Some(Inside::Puzzle), "shapes") => return Ok(Inside::Shapes),
            (Some(Inside::Puzzle), "problems") => return Ok(Inside::Problems),
            (Some(Inside::Shapes), "voxel") => {
                self.voxels.push(element.voxel(line)?);
                return Ok(Inside::Voxel);
            }
            (Some(Inside::Problems), "problem") => {
                self.problems.push(element.problem(line)?);
                return Ok(Inside::Problem);
            }
            (Some(Inside::Problem), "shapes") => return Ok(Inside::Parts),
            (Some(Inside::Problem), "bitmap") => return Ok(Inside::Bitmap),
            (Some(Inside::Problem), "result") => self.open_problem().result = Some(element.required("id")?),
            (Some(Inside::Parts), "shape") => {
                self.open_problem().pieces.push(element.part(line)?);
                return Ok(Inside::Part);
            }
            (Some(Inside::Part), "group") => {
                let part = self.open_problem().pieces.last_mut().expect("the reader is inside a part");
                part.shares.push((element.required("group")?, element.required("count")?));
            }
            (Some(Inside::Bitmap), "pair") => {
                self.open_problem().pairs.push((element.required("piece")?, element.required("result")?));
            }
            _ => {}
        }
        Ok(Inside::Other)
    }

    fn open_problem(&mut self) -> &mut Problem {
        self.problems.last_mut().expect("the reader is inside a problem")
    }
}

fn not_xml(cause: &impl ToString) -> Error {
    damaged(cause.to_string().chars().take(120).collect::<String>())
}

fn damaged(cause: impl ToField) -> Error {
    Error::input(message!("the XML is damaged: {cause}", cause))
        .with_help(message!("save the puzzle from BurrTools again"))
}

#[derive(Clone, Copy)]
struct Element<'e>(&'e BytesStart<'e>);

impl Element<'_> {
    fn text(self, key: &str) -> Result<Option<String>> {
        let Some(attribute) = self.0.try_get_attribute(key).map_err(|cause| not_xml(&cause))? else { return Ok(None) };
        // A name with a stray & in it is still a name.
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value);
        Ok(Some(value.trim()).filter(|value| !value.is_empty()).map(String::from))
    }

    fn number(self, key: &str) -> Result<Option<u32>> {
        let parse = |text: String| {
            text.parse().map_err(|_| {
                let (element, text, most) = (self.0.name().0, excerpt(&text), u32::MAX);
                Error::input(message!(
                    "the {key} of <{element}> must be a number from 0 to {most}, not \"{text}\"",
                    key,
                    element,
                    most,
                    text
                ))
            })
        };
        self.text(key)?.map(parse).transpose()
    }

    fn required(self, key: &str) -> Result<u32> {
        self.number(key)?
            .ok_or_else(|| Error::input(message!("this <{name}> has no {key}", name = self.0.name().0, key)))
    }

    fn check_version(self) -> Result<()> {
        match self.number("version")? {
            Some(version) if version > NEWEST_VERSION => Err(Error::input(message!(
                "this BurrTools file is of version {version}, and Pavage reads up to version {newest_version}",
                version,
                newest_version = NEWEST_VERSION
            ))),
            _ => Ok(()),
        }
    }

    fn grid(self) -> Result<Grid> {
        let number = self.number("type")?.unwrap_or(0);
        GRIDS.get(number as usize).copied().ok_or_else(|| {
            Error::input(message!("the grid of type {number} is unsupported", number))
                .with_help(message!("Pavage reads BurrTools' grids of types 0 to 4"))
        })
    }

    fn voxel<'a>(self, line: usize) -> Result<Voxel<'a>> {
        if let Some(kind @ 1..) = self.number("type")? {
            return Err(Error::input(message!("a <voxel> of type {kind} is unsupported", kind)));
        }
        let sides = [self.required("z")?, self.required("y")?, self.required("x")?];
        Ok(Voxel { name: self.text("name")?, sides, text: Cow::Borrowed(""), line })
    }

    fn problem(self, line: usize) -> Result<Problem> {
        let is_finished = self.text("state")?.is_some_and(|state| state == "2");
        let recorded = self.text("assemblies")?.and_then(|count| count.parse().ok()).filter(|_| is_finished);
        Ok(Problem {
            name: self.text("name")?,
            max_holes: self.number("maxHoles")?,
            recorded,
            line,
            ..Problem::default()
        })
    }

    fn part(self, line: usize) -> Result<Part> {
        let supply = match (self.number("count")?, self.number("min")?, self.number("max")?) {
            (Some(count), _, _) => Supply::exactly(count),
            (None, None, None) => Supply::ONCE,
            _ => Supply::between(self.required("min")?, self.required("max")?)?,
        };
        Ok(Part {
            voxel: self.required("id")?,
            supply,
            group: self.number("group")?.unwrap_or(0),
            shares: Vec::new(),
            line,
        })
    }
}
