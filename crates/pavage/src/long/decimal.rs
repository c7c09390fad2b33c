//! Big numbers as JSON strings.

use serde::{Deserialize, Deserializer, Serializer, de};

use crate::UBig;

pub(super) fn serialize<S: Serializer>(number: &UBig, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

pub(super) fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<UBig, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}
