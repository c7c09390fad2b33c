//! Groups: pieces that may stay together when a solid is taken apart.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::limits::GROUPS;
use crate::text::quote;
use crate::{Error, Result};

/// The groups of one piece, ascending, each with how many copies it takes. `None` is all, and then it is the only one.
///
/// Its JSON is a group's number, or an object from groups to copies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Groups(pub(crate) Vec<(u32, Option<u32>)>);

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a group's number, or an object from groups to copies")]
enum Written {
    Whole(u32),
    Shared(BTreeMap<String, u32>),
}

impl Groups {
    /// Every copy is in this group. Group 0 is none.
    pub fn whole(group: u32) -> Self {
        Self(Vec::from_iter((group > 0).then_some((group, None))))
    }

    /// So many copies are in each of these groups. Those of a repeated group add up.
    pub(crate) fn shared(shares: impl IntoIterator<Item = (u32, u32)>) -> Result<Self> {
        let mut groups = BTreeMap::<u32, u32>::new();
        for (group, copies) in shares.into_iter().filter(|&(group, copies)| group > 0 && copies > 0) {
            let sum = groups.entry(group).or_default();
            *sum = sum.saturating_add(copies);
        }
        GROUPS.check(groups.len())?;
        Ok(Self(groups.into_iter().map(|(group, copies)| (group, Some(copies))).collect()))
    }

    pub(crate) fn number(text: &str) -> Result<u32> {
        text.parse().map_err(|_| Error::input(message!("{given} is not the number of a group", given = quote(text))))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The group that takes every copy, if there is one.
    pub(crate) fn of_all(&self) -> Option<u32> {
        if let [(group, None)] = self.0[..] { Some(group) } else { None }
    }
}

impl TryFrom<Written> for Groups {
    type Error = Error;

    fn try_from(written: Written) -> Result<Self> {
        match written {
            Written::Whole(group) => Ok(Self::whole(group)),
            Written::Shared(shares) => {
                let share = |(group, copies): (String, u32)| Ok((Self::number(&group)?, copies));
                Self::shared(shares.into_iter().map(share).collect::<Result<Vec<_>>>()?)
            }
        }
    }
}

impl From<Groups> for Written {
    fn from(groups: Groups) -> Self {
        let shares = groups.0.iter().filter_map(|&(group, copies)| Some((group.to_string(), copies?)));
        groups.of_all().map_or_else(|| Self::Shared(shares.collect()), Self::Whole)
    }
}

impl Puzzle {
    /// Whether the groups are the same, but for their numbers, once each piece has become its partner.
    pub(super) fn keeps_the_groups(&self, partners: &[usize]) -> bool {
        let members = |image: &dyn Fn(usize) -> usize| {
            let mut groups = BTreeMap::<u32, BTreeSet<_>>::new();
            for (index, piece) in self.pieces.iter().enumerate() {
                for &(group, copies) in &piece.groups.0 {
                    groups.entry(group).or_default().insert((image(index), copies));
                }
            }
            let mut members = Vec::from_iter(groups.into_values());
            members.sort_unstable();
            members
        };
        members(&|piece| piece) == members(&|piece| partners[piece])
    }
}
