//! Taking the tags out of HTML and XML. A table row becomes one line of tab-separated fields.

use super::plain::ROW_BREAK;

/// A table row that has grown past this was never closed.
const MAX_ROW_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Row,
    RowEnd,
    TableEnd,
    Cell,
    Break,
}

const TAGS: [(&[u8], Tag); 12] = [
    (b"tr", Tag::Row),
    (b"row", Tag::Row),
    (b"/tr", Tag::RowEnd),
    (b"/row", Tag::RowEnd),
    (b"/table", Tag::TableEnd),
    (b"td", Tag::Cell),
    (b"th", Tag::Cell),
    (b"cell", Tag::Cell),
    (b"br", Tag::Break),
    (b"/p", Tag::Break),
    (b"/li", Tag::Break),
    (b"/div", Tag::Break),
];

/// Takes a line number and the text of that line.
type Emit<'a> = &'a mut dyn FnMut(u32, &[u8]);

#[derive(Default)]
pub(super) struct Markup {
    text: Vec<u8>,
    line: u32,
    /// While a table row is open, the number of cells begun in it.
    cells: Option<usize>,
}

impl Markup {
    pub fn strip(&mut self, line: u32, mut text: &[u8], emit: Emit<'_>) {
        if self.cells.is_none() {
            if next_tag(text).is_none() {
                return emit(line, text);
            }
            self.line = line;
        }
        while let Some((start, end)) = next_tag(text) {
            self.push_text(&text[..start]);
            self.push_tag(line, &text[start + 1..end], emit);
            text = &text[end + 1..];
        }
        self.push_text(text);
        if self.cells.is_none() || self.text.len() > MAX_ROW_BYTES {
            self.flush(emit);
        }
    }

    pub fn flush(&mut self, emit: Emit<'_>) {
        if self.cells.take() > Some(0) || !self.text.trim_ascii().is_empty() {
            emit(self.line, &self.text);
        }
        self.text.clear();
    }

    fn push_text(&mut self, text: &[u8]) {
        // In a table row, tabs and line breaks are only the layout of the source.
        self.text.extend_from_slice(if self.cells.is_some() { text.trim_ascii() } else { text });
    }

    fn push_tag(&mut self, line: u32, tag: &[u8], emit: Emit<'_>) {
        let length = 1 + tag.iter().skip(1).take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (name, attributes) = tag.split_at(length);
        // `Vec<Row>` is no tag.
        let known =
            TAGS.iter().find(|(known, _)| name.eq_ignore_ascii_case(known) && name != b"Row");
        match (known.map(|(_, tag)| *tag), &mut self.cells) {
            (Some(tag @ (Tag::Row | Tag::RowEnd | Tag::TableEnd)), _) => {
                self.flush(emit);
                self.line = line;
                self.cells = (tag == Tag::Row).then_some(0);
                if tag == Tag::TableEnd {
                    emit(line, b"");
                }
            }
            (Some(Tag::Cell), Some(cells)) => {
                if *cells > 0 {
                    self.text.push(b'\t');
                }
                *cells += 1;
            }
            (Some(Tag::Break), None) => self.text.push(ROW_BREAK),
            _ => {}
        }
        self.push_value(attributes);
    }

    /// A grid to be filled in on a web page keeps its clues in `<input value="5">`.
    fn push_value(&mut self, attributes: &[u8]) {
        const KEY: &[u8] = b" value=";
        if let Some(at) = memchr::memmem::find(attributes, KEY) {
            let value =
                attributes[at + KEY.len()..].iter().skip_while(|byte| b"\"'".contains(byte));
            self.text.extend(value.take_while(|byte| !b"\"' /".contains(byte)));
            self.text.push(b' ');
        }
    }
}

/// The places of the `<` and the `>` of the first tag.
fn next_tag(text: &[u8]) -> Option<(usize, usize)> {
    let opens = |pair: &[u8]| matches!(pair, [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z']);
    let start = text.windows(2).position(opens)?;
    Some((start, start + text[start..].iter().position(|&byte| byte == b'>')?))
}
