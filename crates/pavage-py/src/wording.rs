//! The library's messages in the terms of the Python package.

use pavage::text::Wording;

/// Options are keyword arguments, or the methods that stand for them.
pub(crate) struct Keywords;

impl Wording for Keywords {
    fn option(&self, name: &str, value: Option<&str>) -> String {
        let keyword = match name {
            "mod" => "modulus".into(),
            "rule" | "value" | "group" => format!("{name}s"),
            _ => name.replace('-', "_"),
        };
        match (name, value) {
            ("at", _) => "tile_at()".into(),
            ("bfile", _) => "b_file()".into(),
            ("terms-only", _) => "terms()".into(),
            ("limit", Some(_)) => "solutions()".into(),
            ("holes", Some(holes)) => format!("sweep({holes})"),
            ("holes", None) => "the argument of sweep()".into(),
            ("from", Some(first)) => format!("first={first}"),
            ("hole", _) => "holes=".into(),
            ("output", Some(file)) => format!("picture().save({file:?})"),
            ("json", _) => "to_json()".into(),
            ("distinct" | "gaps" | "preemptive", None) => format!("{keyword}=True"),
            ("time-limit" | "memory-limit", None) => keyword,
            ("shard", None) => "count_shard()".into(),
            ("estimate", None) => "estimate()".into(),
            ("use" | "value", Some(supply)) => {
                let (piece, count) = supply.rsplit_once('=').unwrap_or((supply, "1"));
                format!("{keyword}={{{piece:?}: {}}}", literal(count))
            }
            (_, Some(value)) => format!("{keyword}={}", literal(value)),
            (_, None) => format!("{keyword}="),
        }
    }

    fn command(&self, name: &str, arguments: &str) -> String {
        match (name, arguments) {
            ("count", "distinct=True") => return "count_distinct()".into(),
            ("sequence", "") => return "Family.terms()".into(),
            ("smallest", "") => return "Family.smallest()".into(),
            _ => {}
        }
        let argument = |given: &str| if given.contains(['=', '(']) { given.into() } else { literal(given) };
        format!("{name}({})", arguments.split_whitespace().map(argument).collect::<Vec<_>>().join(", "))
    }

    /// `python/tests/test_wording.py` meets each of these, so that a template cannot change unnoticed.
    fn template(&self, kind: &'static str) -> &'static str {
        match kind {
            "give the row and then the column, each counted from 1" => {
                "give the row and then the column, each counted from 0"
            }
            "on a larger board, ask for one solution with no other flag: it is built by formula" => {
                "on a larger board, ask for one solution with solve(): it is built by formula"
            }
            "call a column \"due\", or name one with {@due}" => "give them with {@due}",
            "write a cost in an option as |5" => "give some with {@value}, or in a DLX file as |5",
            "{$pieces} lists the names" => "the command `pavage pieces` lists the names",
            "run that shard again, with count {@shard=I/N} {@json}" => "run that shard again, with count_shard()",
            _ => kind,
        }
    }
}

fn literal(value: &str) -> String {
    if value.parse::<u64>().is_ok() { value.into() } else { format!("{value:?}") }
}
