//! Cutting a line into the stretches that may be rows, at the brackets and other signs of code.

use super::plain::ROW_BREAK;

/// The text between brackets, colons and the like.
pub(super) fn stretches(code: &[u8]) -> impl Iterator<Item = &[u8]> {
    code.split(|byte| b"[]{}():=\\".contains(byte) || *byte == ROW_BREAK)
}

/// The line with colons, brackets and `=` only where they part rows or end a label.
///
/// They do neither in `5 : 3`, in `[5][3][ ]` or in the arrow from a puzzle to its solution.
pub(super) fn with_true_breaks(text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    for at in 0..text.len() {
        match &mut text[at..] {
            [b' ', colon @ b':', b' ', ..] => *colon = b'|',
            // The next key in a link.
            [b'&', b'a'..=b'z', ..] => text[at] = b':',
            [b' ', b'-' | b'=', b'>', ..] | [b' ', b'-' | b'=', b'-' | b'=', b'>', ..] => {
                text[at..at + 3].fill(b' ')
            }
            [open @ b'[', cell, close @ b']', ..] => {
                (*open, *close) = (b' ', b' ');
                if *cell == b' ' {
                    *cell = b'.';
                }
            }
            _ => {}
        }
    }
    text
}

/// The line up to a `#` or `//` that begins a word.
pub(super) fn without_comment(text: &[u8]) -> &[u8] {
    let begins_comment = |&at: &usize| {
        matches!(
            text.split_at(at),
            ([] | [.., b' '], [b'#', ..] | [b'/', b'/', ..])
                | ([.., b'\t' | b','], [b'#', b' ', ..] | [b'/', b'/', ..])
        )
    };
    (0..text.len()).find(begins_comment).map_or(text, |at| text[..at].trim_ascii_end())
}
