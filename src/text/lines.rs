//! Cutting text into lines, whatever pieces it arrives in.

use super::scanner::Scanner;
use super::{Cause, MAX_LINE_BYTES, Reading};

/// Feeds whole lines to a [`Scanner`]. A line ends at LF, CR or CRLF.
#[derive(Default)]
pub(super) struct Lines {
    scanner: Scanner,
    /// The start of a line whose end has not arrived.
    unfinished: String,
    finished: u32,
    after_cr: bool,
    stopped: bool,
}

impl Lines {
    pub fn push(&mut self, mut text: &str) {
        while !text.is_empty() && !self.stopped {
            if std::mem::take(&mut self.after_cr) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, text.as_bytes()).unwrap_or(text.len());
            let (line, rest) = text.split_at(end);
            match rest.as_bytes().first() {
                _ if self.unfinished.len() + end > MAX_LINE_BYTES => self.stop(Cause::LineTooLong),
                None => self.unfinished.push_str(line),
                Some(0) => self.stop(Cause::NotText),
                Some(&ending) => {
                    self.after_cr = ending == b'\r';
                    self.end_line(line);
                }
            }
            text = rest.get(1..).unwrap_or_default();
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.stopped
    }

    /// What has been found since the last call.
    pub fn take(&mut self) -> Reading {
        self.scanner.finds.take()
    }

    pub fn finish(mut self) -> Reading {
        if !self.stopped {
            self.end_line("");
            self.scanner.flush();
        }
        self.scanner.finds.finish()
    }

    fn end_line(&mut self, end: &str) {
        self.finished = self.finished.saturating_add(1);
        if self.unfinished.is_empty() {
            self.scanner.scan(self.finished, end);
        } else {
            self.unfinished.push_str(end);
            self.scanner.scan(self.finished, &self.unfinished);
            self.unfinished.clear();
        }
    }

    fn stop(&mut self, cause: Cause) {
        self.stopped = true;
        self.scanner.flush();
        self.scanner.finds.problem(cause.at(self.finished.saturating_add(1)));
    }
}
