//! The note on a tiling of a solid that cannot be built.

use crate::{Puzzle, Run, Tiling};

/// Looks at each tiling of a solid in turn, and makes a note of the first that is seen not to come apart.
pub(crate) fn note_first_lock(puzzle: &Puzzle, is_list: bool, run: &Run) -> impl FnMut(&Tiling) + Send + use<> {
    let (mut is_locked, mut number, run) = (Some(puzzle.lock_finder(run)), 0_u64, run.clone());
    move |found| {
        number += 1;
        if is_locked.take_if(|is_locked| is_locked(found)).is_some() {
            let tiling = if is_list { message!("solution {number}", number) } else { message!("this tiling") };
            run.note(message!(
                "{tiling} cannot be put together by sliding the pieces; {@rule=buildable} finds those that can",
                tiling
            ));
        }
    }
}
