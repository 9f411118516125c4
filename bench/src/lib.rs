//! What the benchmarks share.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs, io};

use itertools::Itertools;
use ninefold::grid::Grid;

/// The folder of outside puzzles that the environment variable `DATA` names.
pub fn data_folder() -> Option<PathBuf> {
    env::var_os("DATA").map(PathBuf::from)
}

/// The result of some work, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

/// The value that so many in a hundred are below. It is not a number if there are no values.
pub fn percentile(values: impl IntoIterator<Item = f64>, rank: usize) -> f64 {
    let values = values.into_iter().sorted_by(f64::total_cmp).collect_vec();
    values.get(values.len().saturating_sub(1) * rank / 100).copied().unwrap_or(f64::NAN)
}

/// The text of a file.
///
/// # Errors
///
/// If it cannot be read. The message names the file.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path).map_err(|error| failure(path, error))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn failure(path: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}

/// The puzzles in a file, one at the start of each line. Blank lines and `#` comments are skipped.
///
/// # Errors
///
/// If the file cannot be read, or a line does not start with 81 cells.
pub fn read_puzzles(path: impl AsRef<Path>) -> io::Result<Vec<Grid>> {
    let path = path.as_ref();
    parse_puzzles(&read_text(path)?).map_err(|cause| failure(path, cause))
}

/// The puzzles in the text of such a file.
///
/// # Errors
///
/// If a line does not start with 81 cells.
pub fn parse_puzzles(text: &str) -> Result<Vec<Grid>, String> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            let cells = line.get(..81).unwrap_or(line);
            cells.parse().map_err(|error| format!("line {number}: {error}"))
        })
        .collect()
}
