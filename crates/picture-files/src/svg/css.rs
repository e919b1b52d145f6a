//! An SVG's styles. `usvg` knows less CSS than a browser and silently skips the rest, so this fills
//! in variables for it, and finds whatever else it would draw differently.

use std::cell::Cell;
use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, Selector, StyleSheet};

use crate::FileError;

/// The most steps in matching selectors, which can backtrack.
const MOST_MATCHING_STEPS: u64 = 50_000_000;
/// A variable holds a colour or a length. A longer value, used many times, could fill the memory.
const LONGEST_VARIABLE: usize = 200;
/// How many times one variable may lead to another.
const MOST_VARIABLE_DEPTH: usize = 4;

const PAINTS: [&str; 5] = ["fill", "stroke", "color", "stop-color", "flood-color"];
const ANIMATIONS: [&str; 4] = ["animate", "animateMotion", "animateTransform", "set"];
/// Properties that move or reshape an element in a browser, and not in `usvg`.
const BROWSER_PROPERTIES: [&str; 15] = [
    "animation",
    "animation-name",
    "cx",
    "cy",
    "d",
    "offset-path",
    "r",
    "rotate",
    "rx",
    "ry",
    "scale",
    "transform-box",
    "translate",
    "x",
    "y",
];

/// What the style sheets and `style` attributes say of each element, weakest first.
pub struct Styles<'a> {
    declared: HashMap<NodeId, Vec<(&'a str, &'a str)>>,
    rule_count: u64,
}

impl<'a> Styles<'a> {
    pub fn of(document: &'a Document, sheet: &'a str) -> Result<Self, FileError> {
        let (rules, steps) = (StyleSheet::parse(sheet).rules, Cell::new(0));
        let mut declared = HashMap::new();
        for node in document.descendants().filter(Node::is_element) {
            let element = Element { node, steps: &steps };
            let matching = rules.iter().filter(|rule| rule.selector.matches(&element));
            let own = DeclarationTokenizer::from(node.attribute("style").unwrap_or(""));
            let all = matching.flat_map(|rule| rule.declarations.iter().copied()).chain(own);
            let all: Vec<_> = all.map(|it| (it.name, it.value)).collect();
            steps.set(steps.get() + rules.len() as u64 + 10 * all.len() as u64);
            if steps.get() > MOST_MATCHING_STEPS {
                return Err(FileError::TooCostly);
            }
            declared.insert(node.id(), all);
        }
        Ok(Self { declared, rule_count: rules.len() as u64 })
    }

    pub fn rule_count(&self) -> u64 {
        self.rule_count
    }

    /// The element's attributes, and then its styles.
    pub fn declarations(&self, node: Node<'a, 'a>) -> impl Iterator<Item = (&'a str, &'a str)> {
        let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
        attributes.chain(self.declared.get(&node.id()).into_iter().flatten().copied())
    }

    pub fn value(&self, node: Node<'a, 'a>, property: &str) -> Option<&'a str> {
        self.declarations(node).filter(|&(name, _)| name == property).last().map(|(_, value)| value)
    }
}

struct Element<'a> {
    node: Node<'a, 'a>,
    steps: &'a Cell<u64>,
}

impl Element<'_> {
    fn may_step(&self) -> bool {
        self.steps.set(self.steps.get() + 1);
        self.steps.get() <= MOST_MATCHING_STEPS
    }
}

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        let node = self.node.parent_element().filter(|_| self.may_step())?;
        Some(Self { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let node = self.node.prev_sibling_element().filter(|_| self.may_step())?;
        Some(Self { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.node.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}

/// All the document's style sheets, without their comments.
pub fn sheet_text(document: &Document) -> String {
    let sheets = document.descendants().filter(|node| node.has_tag_name("style"));
    let text: String = sheets.flat_map(|it| it.children()).filter_map(|it| it.text()).collect();
    let mut parts = text.split("/*");
    let first = parts.next().unwrap_or("").to_owned();
    parts.fold(first, |all, part| all + part.split_once("*/").map_or("", |(_, after)| after))
}

/// The selectors and the body of each outermost rule that applies to a still picture in a light theme.
fn rules(sheet: &str) -> Vec<(&str, &str)> {
    let (mut rules, mut depth, mut start, mut body) = (Vec::new(), 0, 0, 0);
    for (at, mark) in sheet.match_indices(['{', '}', ';']) {
        match (mark, depth) {
            ("{", 0) => body = at,
            ("}", 1) => rules.push((sheet[start..body].trim(), &sheet[body + 1..at])),
            _ => {}
        }
        depth = (depth + i32::from(mark == "{") - i32::from(mark == "}")).max(0);
        if depth == 0 {
            start = at + 1;
        }
    }
    let idle = ["dark)", "print", "@font-face", "@keyframes", "@page"];
    rules.retain(|(head, _)| !(head.starts_with('@') && idle.iter().any(|it| head.contains(it))));
    rules
}

fn properties(body: &str) -> impl Iterator<Item = (&str, &str)> {
    body.split(';')
        .filter_map(|it| it.split_once(':'))
        .map(|(name, value)| (name.trim(), value.trim()))
}

/// The text with each `var()` replaced by its value, where that is the same all over the drawing.
pub fn with_variables_filled(text: &str, document: &Document) -> Result<String, FileError> {
    let sheet = sheet_text(document);
    let is_root = |head: &str| head.split(',').any(|it| [":root", "svg"].contains(&it.trim()));
    let in_sheet = rules(&sheet).into_iter().map(|(head, body)| (is_root(head), body));
    let inline = document
        .descendants()
        .filter_map(|node| Some((node == document.root_element(), node.attribute("style")?)));
    // A variable that is set further down has no one value.
    let mut values: HashMap<&str, Option<&str>> = HashMap::new();
    for (is_root, body) in in_sheet.chain(inline) {
        for (name, value) in properties(body).filter(|(name, _)| name.starts_with("--")) {
            let is_plain = is_root && value.len() <= LONGEST_VARIABLE;
            let known = values.entry(name).or_insert(Some(value));
            *known = known.and(is_plain.then_some(value));
        }
    }
    let mut text = text.to_owned();
    for _ in 0..MOST_VARIABLE_DEPTH {
        text = filled_once(&text, &values);
        if text.len() > gridproof::MAX_INPUT_BYTES {
            return Err(FileError::TooManyElements);
        }
    }
    // usvg stops reading a rule at a variable's declaration, and does not know `:root`.
    let mut plain = String::new();
    let mut copied = 0;
    for (at, _) in text.match_indices("--").filter(|_| !values.is_empty()) {
        let mut rest = text[at..].splitn(2, |it: char| it.is_whitespace() || ":<>".contains(it));
        if at >= copied && rest.next().is_some_and(|name| values.contains_key(name)) {
            plain += &text[copied..at];
            plain += "variable";
            copied = at + 1;
        }
    }
    Ok((plain + &text[copied..]).replace(":root", "svg"))
}

fn filled_once(text: &str, values: &HashMap<&str, Option<&str>>) -> String {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("var(") {
        let mut depth = 1;
        let end = after.bytes().take(LONGEST_VARIABLE).position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        });
        let replacement = end.and_then(|end| {
            let inside = &after[..end];
            let (name, fallback) =
                inside.split_once(',').map_or((inside, None), |it| (it.0, Some(it.1)));
            Some((values.get(name.trim()).copied().unwrap_or(fallback)?, &after[end + 1..]))
        });
        let (value, after) = replacement.unwrap_or(("var(", after));
        // A quoted font name must not end the attribute that it lands in.
        filled.extend([before, &value.trim().replace(['"', '\'', '<', '&'], "")]);
        rest = after;
        if filled.len() > gridproof::MAX_INPUT_BYTES {
            break;
        }
    }
    filled + rest
}

/// The first thing that `usvg` would draw otherwise than a browser, as it is written in the file.
pub fn browser_feature(document: &Document, sheet: &str, styles: &Styles) -> Option<String> {
    let rules = rules(sheet);
    let is_known = |selector: &str| Selector::parse(selector.trim()).is_some();
    let rule = rules.iter().find_map(|&(head, body)| {
        (body.contains('{') || !head.split(',').all(is_known)).then(|| head.to_owned())
    });
    let inline = document.descendants().filter_map(|node| node.attribute("style"));
    let mut in_css = rules.iter().map(|rule| rule.1).chain(inline).flat_map(properties);
    let mut elements = document.descendants().filter(Node::is_element);
    let declared = |(name, value): (&str, &str)| format!("{name}: {value}");
    let feature = rule.or_else(|| {
        in_css.find(|&it| BROWSER_PROPERTIES.contains(&it.0) || is_skipped(it)).map(declared)
    });
    let feature = feature.or_else(|| {
        elements.find_map(|node| match node.tag_name().name() {
            name if ANIMATIONS.contains(&name) => Some(format!("<{name}>")),
            _ => styles.declarations(node).find(|&it| is_skipped(it)).map(declared),
        })
    });
    feature.map(|text| text.chars().take(60).collect())
}

/// Whether a browser follows this declaration, while `usvg` falls back on a default.
fn is_skipped((name, value): (&str, &str)) -> bool {
    let value = value.trim_end_matches("!important").trim();
    let is_ours = !name.starts_with("variable-") && !name.starts_with("data-");
    let is_function = is_ours && value.ends_with(')');
    match name {
        "style" => false,
        "vector-effect" => value != "none",
        "transform" => is_function && value.parse::<svgtypes::Transform>().is_err(),
        _ if PAINTS.contains(&name) => is_function && svgtypes::Paint::from_str(value).is_err(),
        _ => {
            is_function
                && !name.starts_with("font-family")
                && (value.contains("var(") || value.contains("calc("))
        }
    }
}
