//! Trunk's post-build hook. It names each script and module after its final bytes and, for a
//! release, adds the security policy, the one-file app and the service worker.

mod policy;
mod shrink;
mod site;

use std::env;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::{NoExpand, Regex};

use site::{Site, integrity, short_hash};

const WORKERS: [&str; 2] = ["worker", "picture"];
const INSTALLABLE: &str = r#"<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">"#;
const SERVICE_WORKER: &str = include_str!("../../../assets/service-worker.js");

fn main() -> Result<()> {
    let site = Site::new(env::var("TRUNK_STAGING_DIR").context("Trunk runs this program")?);
    shrink::number_imports(&site, "page.js", "page_bg.wasm")?;
    let page = shrink::join_styles(&site.text("index.html")?)?;
    let one_file = inline_everything(&site, &page)?;
    let hosted = fingerprint_everything(&site, page)?;
    if env::var("TRUNK_PROFILE")? != "release" {
        return site.write("index.html", hosted);
    }
    site.write("ninefold.html", add_to_head(&one_file, &policy::for_one_file(&one_file)?)?)?;
    site.write(
        "index.html",
        add_to_head(&hosted, &(policy::for_hosting(&hosted)? + INSTALLABLE))?,
    )?;
    site.write("service-worker.js", service_worker(&site)?)
}

/// Trunk's own hashes come before wasm-opt, and leave out the workers.
fn fingerprint_everything(site: &Site, mut page: String) -> Result<String> {
    let mut names = vec!["page.js".to_owned(), "page_bg.wasm".to_owned()];
    for worker in WORKERS {
        let module = site.fingerprint(&format!("{worker}_bg.wasm"))?;
        let script = format!("{worker}.js");
        site.write(&script, worker_script(site, worker, &module)?)?;
        names.push(script);
    }
    for name in names {
        page = replace(&page, &regex_lite::escape(&name), &site.fingerprint(&name)?)?;
    }
    Ok(page)
}

/// A page opened from disk may fetch nothing but `data:` addresses.
fn inline_everything(site: &Site, page: &str) -> Result<String> {
    let data = |kind: &str, name: &str| -> Result<String> {
        Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(site.bytes(name)?)))
    };
    let script_tag = |name: &str| format!(r"<script[^>]*\b{name}\.js[^>]*></script>");
    let icon = format!(r#"<link rel="icon" href="{}">"#, data("image/svg+xml", "icon.svg")?);
    let module =
        format!(r#"<link id="page-wasm" href="{}">"#, data("application/wasm", "page_bg.wasm")?);
    let mut page = replace(page, r"<link[^>]*icon\.svg[^>]*>", &icon)?;
    page = replace(&page, r"<link[^>]*page_bg\.wasm[^>]*>", &module)?;
    page = replace(
        &page,
        &script_tag("page"),
        &format!("<script>{}</script>", site.text("page.js")?),
    )?;
    for worker in WORKERS {
        let script =
            worker_script(site, worker, &data("application/wasm", &format!("{worker}_bg.wasm"))?)?;
        let block = format!(r#"<script type="text/plain" id="{worker}">{script}</script>"#);
        page = replace(&page, &script_tag(worker), &block)?;
    }
    Ok(page)
}

/// A rejected promise would not reach the page, but an uncaught error does.
fn worker_script(site: &Site, worker: &str, module: &str) -> Result<String> {
    let glue = site.text(&format!("{worker}.js"))?;
    Ok(format!(
        "{glue}\n;wasm_bindgen({{module_or_path:{module:?}}}).catch(e=>setTimeout(()=>{{throw e}}))"
    ))
}

fn service_worker(site: &Site) -> Result<String> {
    let mut files = String::new();
    for name in site.names()? {
        files += &format!("  {name:?}: {:?},\n", integrity(&site.bytes(&name)?));
    }
    let version = short_hash((files.clone() + SERVICE_WORKER).as_bytes());
    Ok(format!("const VERSION = {version:?};\nconst FILES = {{\n{files}}};\n\n{SERVICE_WORKER}"))
}

/// Adds to the very start of the head, since a policy governs only what follows it.
fn add_to_head(page: &str, markup: &str) -> Result<String> {
    replace(page, "<meta charset[^>]*>", &format!(r#"<meta charset="utf-8">{markup}"#))
}

fn replace(page: &str, pattern: &str, replacement: &str) -> Result<String> {
    let pattern = Regex::new(pattern)?;
    ensure!(pattern.is_match(page), "index.html has nothing that matches {pattern}");
    Ok(pattern.replace(page, NoExpand(replacement)).into_owned())
}
