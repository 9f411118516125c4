//! Making the first download smaller.

use anyhow::Result;
use regex_lite::Regex;

use crate::site::Site;

/// wasm-bindgen gives each of some 180 imports a long name that ends in a hash, in both the script
/// and the module. Numbers padded to the same length keep the module valid, and compress to little.
pub fn number_imports(site: &Site, script: &str, module: &str) -> Result<()> {
    let (mut text, mut bytes) = (site.text(script)?, site.bytes(module)?);
    let pattern = Regex::new(r"\b__wbg_\w+_[0-9a-f]{16}\b")?;
    let names: Vec<String> = pattern.find_iter(&text).map(|found| found.as_str().into()).collect();
    for (number, name) in names.iter().enumerate() {
        let padded = format!("{number:_>width$}", width = name.len());
        text = text.replace(name, &padded);
        while let Some(at) = memchr::memmem::find(&bytes, name.as_bytes()) {
            bytes[at..at + padded.len()].copy_from_slice(padded.as_bytes());
        }
    }
    site.write(script, text)?;
    site.write(module, bytes)
}

/// Trunk inlines each style sheet apart, and the security policy would need a hash for each.
pub fn join_styles(page: &str) -> Result<String> {
    Ok(Regex::new(r"</style>\s*<style>")?.replace_all(page, "").into_owned())
}
