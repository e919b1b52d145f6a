//! How many elements an SVG comes to once every `use`, marker and pattern is copied out.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};

use super::css::Styles;
use super::{MOST_DEPTH, MOST_ELEMENTS};
use crate::FileError;

/// This much path data, or other attribute text, counts as one element.
const BYTES_PER_ELEMENT: u64 = 64;
/// Each letter is shaped, and becomes a path.
const ELEMENTS_PER_LETTER: u64 = 4;
/// The fewest bytes of path data that make a corner, on which a marker can stand.
const BYTES_PER_CORNER: u64 = 2;
/// Every style rule is tried on every copy.
const MOST_RULE_TRIALS: u64 = 50_000_000;

pub fn check(document: &Document, styles: &Styles) -> Result<(), FileError> {
    let mut by_id = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_insert(node);
        }
    }
    let mut scales = Scales { styles, by_id, known: HashMap::new() };
    let elements = scales.weigh(document.root_element(), 1)?.elements;
    if elements * styles.rule_count() > MOST_RULE_TRIALS {
        Err(FileError::TooCostly)
    } else {
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
struct Weight {
    elements: u64,
    corners: u64,
    depth: u64,
}

struct Scales<'a> {
    styles: &'a Styles<'a>,
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    known: HashMap<NodeId, Weight>,
}

impl<'a> Scales<'a> {
    fn weigh(&mut self, node: Node<'a, 'a>, depth: u64) -> Result<Weight, FileError> {
        let weight = match self.known.get(&node.id()) {
            Some(&weight) => weight,
            // An element that holds a copy of itself ends here too.
            None if depth > MOST_DEPTH => return Err(FileError::TooDeep),
            None => self.weigh_afresh(node, depth)?,
        };
        self.known.insert(node.id(), weight);
        if depth - 1 + weight.depth > MOST_DEPTH {
            return Err(FileError::TooDeep);
        }
        if weight.elements > MOST_ELEMENTS { Err(FileError::TooManyElements) } else { Ok(weight) }
    }

    fn weigh_afresh(&mut self, node: Node<'a, 'a>, depth: u64) -> Result<Weight, FileError> {
        let length = |text: &str| text.len() as u64;
        let geometry = ["d", "points", "href"].iter().filter_map(|&name| attribute(node, name));
        let bytes: u64 = geometry.map(length).sum();
        let is_text = ["text", "tspan", "textPath"].contains(&node.tag_name().name());
        let runs = node.children().filter(|child| is_text && child.is_text());
        let letters: u64 = runs.filter_map(|run| run.text()).map(|run| length(run.trim())).sum();
        let mut weight = Weight {
            elements: 1 + bytes / BYTES_PER_ELEMENT + letters * ELEMENTS_PER_LETTER,
            corners: 1 + bytes / BYTES_PER_CORNER,
            depth: 0,
        };
        let copied = attribute(node, "href")
            .filter(|_| !node.has_tag_name("a"))
            .and_then(|href| self.by_id.get(href.trim().strip_prefix('#')?).copied());
        for part in node.children().filter(Node::is_element).chain(copied) {
            let part = self.weigh(part, depth + 1)?;
            weight.elements += part.elements;
            weight.corners += part.corners;
            weight.depth = weight.depth.max(part.depth);
        }
        // What is inherited is copied for each element that it reaches.
        let Weight { elements, corners, .. } = weight;
        for (property, value) in self.styles.declarations(node) {
            let Some(target) = self.target_of(value) else { continue };
            let copies = match property {
                "marker" | "marker-mid" => corners,
                "marker-start" | "marker-end" => elements,
                "fill" | "stroke" if target.has_tag_name("pattern") => elements,
                "clip-path" | "mask" | "filter" => 1,
                _ => continue,
            };
            // A style sheet may give a marker to the marker's own path, where it is ignored.
            if !node.ancestors().any(|ancestor| ancestor == target) {
                let part = self.weigh(target, depth + 1)?;
                weight.elements = weight.elements.saturating_add(copies * part.elements);
                weight.depth = weight.depth.max(part.depth);
            }
        }
        weight.depth += 1;
        Ok(weight)
    }

    fn target_of(&self, value: &str) -> Option<Node<'a, 'a>> {
        let (id, _) = value.split_once("url(")?.1.split_once(')')?;
        self.by_id.get(id.trim_matches([' ', '"', '\'', '#'])).copied()
    }
}

/// In any namespace, since `href` is often `xlink:href`.
fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}
