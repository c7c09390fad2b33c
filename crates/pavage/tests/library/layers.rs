//! Data moves one way: no folder of the library imports one that stands above it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the bottom up. Each folder may import those before it.
const ORDER: &str = "text error limits bits cpu host memory run algebra number geometry puzzle cover formats json check \
                     engines explain plan draw print pack series family sweep challenge design classics long plane ask";

/// The checker must not share the engines' faults, and `pack` has methods of its own.
const APART: [(&str, &str); 3] = [("check", "cover"), ("check", "engines"), ("pack", "engines")];
/// A DLX file as the user stated it, which the checker has to read.
const STATED: (&str, &str) = ("check", "ExactCover");

fn tokens(code: TokenStream) -> Vec<TokenTree> {
    code.into_iter().collect()
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

/// The name that a path goes on with, or the first name of each path between braces.
fn first_names(token: &TokenTree) -> Vec<String> {
    match token {
        TokenTree::Group(group) => {
            let inside = tokens(group.stream());
            inside.split(|token| is(token, ",")).filter_map(<[_]>::first).flat_map(first_names).collect()
        }
        name => vec![name.to_string()],
    }
}

/// What `code` names at the root of the crate, from `depth` modules below it. Modules of tests are left out.
fn names_at_root(code: TokenStream, depth: usize, names: &mut BTreeSet<String>) {
    let tokens = tokens(code);
    for (at, token) in tokens.iter().enumerate() {
        let step = |nth: usize| tokens.get(at + 3 * nth).filter(|_| nth == 0 || is(&tokens[at + 3 * nth - 1], ":"));
        let climbed = (0..).take_while(|&nth| step(nth).is_some_and(|token| is(token, "super"))).count();
        match token {
            TokenTree::Group(group) => {
                let is_module = group.delimiter() == Delimiter::Brace && at >= 2 && is(&tokens[at - 2], "mod");
                if !(is_module && is(&tokens[at - 1], "tests")) {
                    names_at_root(group.stream(), depth + usize::from(is_module), names);
                }
            }
            _ if is(token, "crate") => names.extend(step(1).into_iter().flat_map(first_names)),
            _ if climbed == depth => names.extend(step(depth).into_iter().flat_map(first_names)),
            _ => {}
        }
    }
}

/// The folder of each name that `lib.rs` exports.
fn exported(root: &str) -> BTreeMap<String, String> {
    let tokens = tokens(root.parse().unwrap());
    let mut folders = BTreeMap::new();
    for item in tokens.split(|token| is(token, ";")) {
        if let Some(at) = item.iter().position(|token| is(token, "use")) {
            let names = first_names(item.last().unwrap());
            folders.extend(names.into_iter().map(|name| (name, item[at + 1].to_string())));
        }
    }
    folders
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !["tests", "testing", "lib"].iter().any(|name| path.file_stem().unwrap() == *name));
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The folders that the file at this path below `src` imports and must not.
fn forbidden(path: &Path, code: &str, exported: &BTreeMap<String, String>) -> Vec<String> {
    let rank = |folder: &str| ORDER.split_whitespace().position(|own| own == folder);
    let own = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
    let own_rank = rank(own).unwrap_or_else(|| panic!("{own} has no place in ORDER"));
    let mut names = BTreeSet::new();
    names_at_root(code.parse().unwrap(), path.iter().count() - usize::from(path.ends_with("mod.rs")), &mut names);
    names.retain(|name| (own, name.as_str()) != STATED);
    let folders: BTreeSet<&String> = names.iter().map(|name| exported.get(name).unwrap_or(name)).collect();
    let is_forbidden = |folder: &&String| rank(folder) > Some(own_rank) || APART.contains(&(own, folder));
    folders.into_iter().filter(is_forbidden).cloned().collect()
}

#[test]
fn no_folder_imports_one_above_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let exported = exported(&fs::read_to_string(src.join("lib.rs")).unwrap());
    let files = sources(&src);
    let mut faults = Vec::new();
    for file in &files {
        let path = file.strip_prefix(&src).unwrap();
        let folders = forbidden(path, &fs::read_to_string(file).unwrap(), &exported);
        faults.extend(folders.iter().map(|folder| format!("{} imports {folder}", path.display())));
    }
    assert!(files.len() > 100 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    let exported = exported("pub use plan::{Counts, Tilings}; pub use draw::deep::Picture; pub use cover::ExactCover;");
    let found = |path: &str, code: &str| forbidden(Path::new(path), code, &exported).join(" ");
    assert_eq!(found("puzzle/board.rs", "use crate::{Error, draw::text, geometry::{Cell, plan}};"), "draw");
    assert_eq!(found("puzzle/board.rs", "fn f() { println!(\"{}\", crate::Counts::new()); }"), "plan");
    assert_eq!(found("puzzle/board.rs", "use super::{draw}; use super::super::Picture;"), "draw");
    assert_eq!(found("puzzle/mod.rs", "use super::formats; mod inner { use super::plan; }"), "formats");
    assert_eq!(found("pack/mod.rs", "use crate::{engines, plan};"), "engines");
    assert_eq!(found("check/mod.rs", "use crate::ExactCover;"), "");
    assert_eq!(found("check/mod.rs", "use crate::{ExactCover, cover::Part};"), "cover");
    assert_eq!(found("json.rs", "/// crate::plan\npub(crate) fn plan() {} mod tests { use crate::draw; }"), "");
}
