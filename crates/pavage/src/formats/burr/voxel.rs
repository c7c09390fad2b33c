//! The cells of a BurrTools shape.

use super::document::Voxel;
use super::frame::Frame;
use crate::geometry::{Color, Shape};
use crate::limits::BOARD_CELLS;
use crate::puzzle::Spot;
use crate::text::Message;
use crate::{Board, Cell, Error, Grid, Result};

/// A character for each of the 63 colours that BurrTools has.
pub(super) const COLORS: &[u8; 63] = b"123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$%";

/// The colour with this index, counted from 0.
pub(super) fn color(index: u32) -> Color {
    COLORS.get(index as usize).copied().map(char::from)
}

impl Voxel<'_> {
    pub(super) fn size(&self) -> usize {
        memchr::memchr2_iter(b'#', b'+', self.text.as_bytes()).count()
    }

    pub(super) fn highest_color(&self) -> usize {
        self.text.split(['#', '+', '_']).filter_map(|digits| digits.trim().parse().ok()).max().unwrap_or(0)
    }

    pub(super) fn drop_colors(&mut self) {
        self.text.to_mut().retain(|character| !character.is_ascii_digit());
    }

    pub(super) fn board(&self, grid: Grid) -> Result<Board> {
        let (frame, spots) = self.spots(grid)?;
        if self.size() == 0 {
            return Err(self.fault(message!("the result shape is empty")));
        }
        if !grid.has_balls() {
            return Board::within(frame.lattice, frame.extent, spots);
        }
        // Most of a slanting box is empty, so the balls are slid into the corner.
        let mut spots: Vec<Spot> = spots.collect::<Result<_>>()?;
        let least = |axis: usize| spots.iter().map(|spot| spot.cell.coordinates()[axis]).min().unwrap_or(0);
        let corner = Cell::from([0, 1, 2].map(least));
        spots.iter_mut().for_each(|spot| spot.cell = spot.cell - corner);
        Board::new(frame.lattice, Cell::default(), spots)
    }

    pub(super) fn shape(&self, name: &str, grid: Grid) -> Result<Shape> {
        let (frame, spots) = self.spots(grid)?;
        let spots: Vec<Spot> = spots.collect::<Result<_>>()?;
        if spots.is_empty() {
            return Err(self
                .fault(message!("the piece {name} is empty", name))
                .with_help(message!("give it cells, or take it out of the problem")));
        }
        if spots.iter().any(|spot| spot.optional) {
            return Err(
                self.fault(message!("the piece {name} has a variable voxel, which only the result may have", name))
            );
        }
        Ok(Shape::colored(frame.lattice, spots.iter().map(|spot| (spot.cell, spot.color))))
    }

    fn fault(&self, message: Message) -> Error {
        Error::input(message).at_line(self.line)
    }

    fn spots(&self, grid: Grid) -> Result<(Frame, impl Iterator<Item = Result<Spot>>)> {
        let places: u128 = self.sides.iter().map(|&side| u128::from(side)).product();
        BOARD_CELLS.check(places).map_err(|error| error.at_line(self.line))?;
        let text = self.text.trim();
        if let Some(other) = text.chars().find(|character| !matches!(character, '#' | '+' | '_' | '0'..='9')) {
            return Err(self.fault(message!(
                "the character {character} has no meaning in a <voxel>",
                character = format!("{other:?}")
            )));
        }
        let states = move || text.match_indices(['#', '+', '_']);
        if states().count() as u128 != places || text.starts_with(|character: char| character.is_ascii_digit()) {
            return Err(self.fault(message!(
                "this <voxel> lists {count} places, and its sides make {places}",
                count = states().count(),
                places
            )));
        }
        // A box with a side of 0 has no voxels, however long its others are.
        let sides @ [_, height, width] = self.sides.map(|side| if places == 0 { 0 } else { side as i32 });
        let frame = Frame::new(grid, sides);
        if !grid.has_balls() {
            let padded: u128 = frame.extent.coordinates().map(|side| side as u128).iter().product();
            BOARD_CELLS.check(padded).map_err(|error| error.at_line(self.line))?;
        }
        let spot = move |(place, (at, state)): (i32, (usize, &str))| {
            let voxel @ [z, y, x] = [place / width / height, place / width % height, place % width];
            let cell = frame.cell(voxel).ok_or_else(|| {
                self.fault(message!(
                    "the {grid} grid has no cell at the voxel x = {x}, y = {y}, z = {z}",
                    grid,
                    x,
                    y,
                    z
                ))
            })?;
            Ok(Spot { cell, optional: state == "+", color: self.color_at(&text[at + 1..])? })
        };
        Ok((frame, (0..).zip(states()).filter(|&(_, (_, state))| state != "_").map(spot)))
    }

    fn color_at(&self, text: &str) -> Result<Color> {
        let digits = text.bytes().take_while(u8::is_ascii_digit);
        match digits.fold(0_u32, |number, digit| number.saturating_mul(10).saturating_add(u32::from(digit - b'0'))) {
            0 => Ok(None),
            number => {
                color(number - 1).map(Some).ok_or_else(|| self.fault(message!("a colour is past the limit of 63")))
            }
        }
    }
}
