//! Small builders for the views. Each use of `html!` compiles to far more than a call to one of these.

use std::rc::Rc;

use yew::virtual_dom::{VList, VNode, VTag};
use yew::{AttrValue, Html};

/// An element under construction.
pub struct Tag(VTag);

pub fn tag(name: &'static str, class: &'static str) -> Tag {
    let tag = Tag(VTag::new(name));
    if class.is_empty() { tag } else { tag.with("class", class) }
}

impl Tag {
    pub fn with(self, name: &'static str, value: &'static str) -> Self {
        self.set(name, AttrValue::Static(value))
    }

    pub fn with_text(self, name: &'static str, value: &str) -> Self {
        self.set(name, AttrValue::Rc(value.into()))
    }

    /// For a long value, which is then not copied at every render.
    pub fn with_shared(self, name: &'static str, value: &Rc<str>) -> Self {
        self.set(name, AttrValue::Rc(value.clone()))
    }

    /// An element with another key is made afresh, not patched.
    pub fn keyed(mut self, key: &str) -> Self {
        self.0.key = Some(key.into());
        self
    }

    fn set(mut self, name: &'static str, value: AttrValue) -> Self {
        self.0.add_attribute(name, value);
        self
    }

    pub fn holding(mut self, children: Vec<Html>) -> Html {
        for child in children {
            self.0.add_child(child);
        }
        self.0.into()
    }

    pub fn empty(self) -> Html {
        self.0.into()
    }

    pub fn saying(self, words: &str) -> Html {
        self.holding(vec![words.into()])
    }
}

pub fn element(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    tag(name, class).holding(children)
}

pub fn text(name: &'static str, class: &'static str, words: &str) -> Html {
    tag(name, class).saying(words)
}

pub fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

/// Buttons side by side, wrapping as needed.
pub fn row(children: Vec<Html>) -> Html {
    element("div", "row", children)
}

pub fn group(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    tag("div", class).with("role", "group").with("aria-label", name).holding(children)
}

/// Siblings with no element around them.
pub fn list(children: Vec<Html>) -> Html {
    VNode::from(VList::with_children(children, None))
}

/// One of the symbols in `assets/icons.svg`.
pub fn icon(name: &str) -> Html {
    let symbol = tag("use", "").with_text("href", &format!("#{name}")).empty();
    tag("svg", "icon").with("aria-hidden", "true").holding(vec![symbol])
}
