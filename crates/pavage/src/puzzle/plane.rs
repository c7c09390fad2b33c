//! Which pieces can be asked about the whole plane.

use super::{Piece, Puzzle, Statement, Supply};
use crate::limits::PLANE_CELLS;
use crate::text::excerpt;
use crate::{Error, Grid, Result, Turn};

impl Puzzle {
    /// Its pieces, each to be judged alone. The board and the counts then mean nothing, and all else is refused.
    pub(crate) fn pieces_for_the_plane(&self) -> Result<&[Piece]> {
        let Statement {
            lattice,
            spots: _,
            turn,
            pieces: _,
            placed,
            color_rule: _,
            most_gaps: _,
            seams,
            rules,
            total,
            groups: _,
        } = self.statement();
        check_for_the_plane(&self.pieces, lattice.grid, turn)?;
        let option = match (seams.wrap, self.rules.first().filter(|_| !rules.is_empty())) {
            (Some(wrap), _) => message!("{@wrap={wrap}}", wrap),
            (_, Some(rule)) => message!("{@rule={rule}}", rule),
            _ if total != Supply::ANY => message!("{@total}"),
            _ if !placed.is_empty() => message!("a placed piece"),
            _ => return Ok(&self.pieces),
        };
        Err(Error::input(message!("{option} has no meaning on the whole plane", option)))
    }
}

pub(crate) fn check_for_the_plane(pieces: &[Piece], grid: Grid, turn: Turn) -> Result<()> {
    let name = |piece: &Piece| excerpt(&piece.name).to_string();
    if let Some(first) = pieces.first().filter(|_| grid.is_solid()) {
        let cause =
            message!("{name} is a solid on the {grid} grid, and cannot tile the plane", name = name(first), grid);
        return Err(Error::input(cause).with_help(message!("give shapes of squares, hexagons, triangles or kites")));
    }
    if turn != Turn::Flip {
        let cause = message!("copies on the plane are always turned and mirrored, which {@turn={turn}} forbids", turn);
        return Err(Error::input(cause).with_help(message!("allow that with {@turn=flip}")));
    }
    for piece in pieces {
        PLANE_CELLS.check(piece.size()).map_err(|error| error.and(message!("that is {name}", name = name(piece))))?;
        if piece.shape.has_colors() {
            return Err(Error::input(message!("{name} has colours, which the plane has not", name = name(piece))));
        }
        if !piece.shape.is_connected(grid) {
            return Err(Error::input(message!("{name} is not connected", name = name(piece)))
                .with_help(message!("join its cells along their sides")));
        }
    }
    Ok(())
}
