//! Gives the layouts of a page their names and notes, from the text between them.

use std::ops::Range;

use siguo_storage::{acts_on_text, text};

use super::line::{is_numeral, list_number};
use crate::{Found, NAME_LIMIT, NOTES_LIMIT};

/// Of a longer stretch of text, only about this many lines at each end are kept.
const KEPT_LINES: usize = 200;
/// Layouts side by side share a remark. Past this many, the copies would only fill memory.
const MOST_SHARING: usize = 10;
const REMARK_LABELS: [&str; 12] =
    ["注", "备注", "说明", "点评", "特点", "优点", "缺点", "思路", "note", "notes", "remark", "comment"];

/// Those that are taken for keys even without quotes.
const KEYS: [&str; 11] =
    ["name", "title", "author", "version", "tags", "cells", "rows", "grid", "pieces", "layout", "layouts"];

/// Layouts side by side.
pub struct Block {
    /// Counted from 1.
    pub lines: Range<usize>,
    /// Their places among the page's layouts.
    pub found: Range<usize>,
}

#[derive(Clone, Copy)]
struct TextLine<'a> {
    text: &'a str,
    /// How many blank lines lie between it and the layout above.
    blanks: usize,
}

pub fn add_captions(page: &str, blocks: &[Block], found: &mut [Found]) {
    let (mut lines, mut heading, mut above) = (text::lines(page), "", None::<&Block>);
    for block in blocks {
        let count = block.lines.start - above.map_or(1, |above| above.lines.end);
        let (mut between, blanks) = read_text(lines.by_ref().take(count));
        let first_row = lines.by_ref().take(block.lines.len()).reduce(|first, _| first).unwrap_or_default();

        // A layout on one line may have its title in front.
        let label = match is_data(first_row.trim()) {
            true => stated_name(first_row),
            false => {
                first_row.split_once([':', '：']).map(|(label, _)| label).or_else(|| list_number(first_row))
            }
        };
        between.extend(label.filter(|_| block.lines.len() == 1).map(|text| TextLine { text, blanks }));
        let clings = |line: &TextLine| above.is_some() && line.blanks == 0;
        let is_title = |line: &TextLine| {
            is_number(line.text) || may_be_title(line.text) && !(clings(line) && blanks > 0)
        };
        let (title, mut below_title) = match between.iter().rposition(is_title) {
            Some(at) => (between.remove(at).text, between.split_off(at)),
            None => {
                let touches = |line: &TextLine| line.blanks == blanks && !clings(line);
                ("", between.split_off(between.partition_point(|line| !touches(line))))
            }
        };
        if !is_number(title) {
            heading = if title.is_empty() { heading } else { title };
        } else if let Some(at) = between.iter().rposition(|line| may_be_title(line.text))
            // In the middle of a numbered list, a line right under a layout is a remark on it.
            && (!clings(&between[at]) || starts_list(title))
        {
            heading = between.remove(at).text;
        }

        if let Some(above) = above {
            between.retain(|line| clings(line) || is_remark(line.text));
            add_notes(&between, &mut found[above.found.clone()]);
        }
        below_title.retain(|line| is_remark(line.text));
        let layouts = &mut found[block.found.clone()];
        add_notes(&below_title, layouts);
        for (name, layout) in names(title, heading, layouts.len()).into_iter().zip(layouts) {
            *name_of(layout) = name;
        }
        above = Some(block);
    }
    if let Some(last) = above {
        add_notes(&read_text(lines).0, &mut found[last.found.clone()]);
    }
}

pub fn name_of(found: &mut Found) -> &mut String {
    match found {
        Ok(saved) => &mut saved.name,
        Err(invalid) => &mut invalid.name,
    }
}

/// The lines that say something, and the number of blank ones.
fn read_text<'a>(lines: impl Iterator<Item = &'a str>) -> (Vec<TextLine<'a>>, usize) {
    let (mut kept, mut blanks) = (Vec::new(), 0);
    for text in lines.map(str::trim) {
        if !text.contains(char::is_alphanumeric) {
            blanks += 1;
        } else if is_data(text) {
            kept.extend(stated_name(text).map(|text| TextLine { text, blanks }));
        } else if !text.starts_with("```") {
            kept.push(TextLine { text, blanks });
        }
        if kept.len() == 3 * KEPT_LINES {
            kept.drain(KEPT_LINES..2 * KEPT_LINES);
        }
    }
    (kept, blanks)
}

/// A line of JSON, YAML, TOML or the like, whose keys and brackets are neither titles nor remarks.
fn is_data(text: &str) -> bool {
    let is_key = |key: &str| {
        let bare = key.trim_matches(|sign| "-{[\"' ".contains(sign));
        key.trim_end().ends_with('"') || KEYS.contains(&bare)
    };
    text.ends_with(['[', '{']) || text.split_once([':', '=']).is_some_and(|(key, _)| is_key(key))
}

/// The value of such a line's `name` or `title`.
fn stated_name(text: &str) -> Option<&str> {
    let value = |key| {
        let (before, after) = text.split_once(key)?;
        let value = after.trim_start_matches(['"', '\'', ' ']).strip_prefix([':', '='])?.trim_start();
        (!before.ends_with(|sign: char| sign.is_alphanumeric() || sign == '_')).then_some(value)
    };
    let value = ["name", "title", "名称", "名字"].into_iter().find_map(value)?;
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => Some(value).filter(|value| !value.contains(['[', '{'])),
    }
}

fn is_remark(text: &str) -> bool {
    let label =
        text.split_once([':', '：']).filter(|(_, rest)| !rest.is_empty()).map(|(label, _)| label.trim());
    text.ends_with(['。', '.', '，', ',', '；', ';'])
        || label.is_some_and(|label| REMARK_LABELS.iter().any(|known| label.eq_ignore_ascii_case(known)))
        || text.chars().nth(2 * NAME_LIMIT).is_some()
}

/// A legend, such as "司=司令", is neither a title nor a remark.
fn may_be_title(text: &str) -> bool {
    !is_remark(text) && !tidy(text).contains(['=', '＝'])
}

/// "(01)", "第二式" or "No. 3", or several such side by side.
fn is_number(title: &str) -> bool {
    let is_part =
        |sign: char| is_numeral(sign) || !sign.is_alphanumeric() || "第图例之式局个套种NOno".contains(sign);
    title.contains(is_numeral) && title.chars().all(is_part)
}

fn starts_list(number: &str) -> bool {
    let first = number.split(|sign| !is_numeral(sign)).find(|digits| !digits.is_empty()).unwrap_or_default();
    ["1", "１", "一", "①"].contains(&first.trim_start_matches(['0', '０']))
}

/// A line's part for each of `count` layouts side by side, if one of `gaps` splits it so.
fn columns<'a>(text: &'a str, count: usize, gaps: &[&str]) -> Option<Vec<&'a str>> {
    let split =
        |gap| text.split(gap).map(str::trim).filter(|part| !part.is_empty()).take(count + 1).collect();
    gaps.iter().copied().map(split).find(|parts: &Vec<_>| parts.len() == count)
}

fn names(title: &str, heading: &str, count: usize) -> Vec<String> {
    let name = |title: &str| {
        let name = if is_number(title) {
            let number = title.trim_matches(|sign: char| !sign.is_alphanumeric());
            let room = NAME_LIMIT.saturating_sub(number.chars().count() + 1);
            format!("{} {number}", tidy(heading).chars().take(room).collect::<String>())
        } else {
            tidy(title).into()
        };
        // What is too long for a name was no title.
        if name.chars().nth(NAME_LIMIT).is_some() {
            String::new()
        } else {
            name.trim().replace(acts_on_text, " ")
        }
    };
    if count == 1 {
        return vec![name(title)];
    }
    if let Some(parts) = columns(title, count, &["\t", "|", "  ", "\u{3000}", " ", ","]) {
        return parts.into_iter().map(name).collect();
    }
    let shared = name(title);
    (1..=count)
        .map(|number| if shared.is_empty() { String::new() } else { name(&format!("{shared} {number}")) })
        .collect()
}

/// Without its list number and ornaments.
fn tidy(title: &str) -> &str {
    let ornament = |sign: char| sign.is_whitespace() || "#*=-—_>|/\"【】《》:：\u{FEFF}".contains(sign);
    let title = title.trim_matches(ornament);
    let after_number = list_number(title).and_then(|number| {
        let mut rest = title.split_once(number)?.1.chars();
        rest.next();
        Some(rest.as_str().trim_matches(ornament))
            .filter(|rest| rest.starts_with(|sign: char| !sign.is_ascii_digit()))
    });
    after_number.unwrap_or(title)
}

fn add_notes(remarks: &[TextLine], layouts: &mut [Found]) {
    for TextLine { text, .. } in remarks {
        let parts = columns(text, layouts.len(), &["\t", "|", "  "]).filter(|parts| parts.len() > 1);
        for (part, layout) in parts.unwrap_or_else(|| vec![text; MOST_SHARING]).into_iter().zip(&mut *layouts)
        {
            let Ok(saved) = layout else { continue };
            let room = NOTES_LIMIT - saved.notes.chars().count();
            let line_end = (!saved.notes.is_empty()).then_some('\n');
            let signs = part.chars().map(|sign| if acts_on_text(sign) { ' ' } else { sign });
            saved.notes.extend(line_end.into_iter().chain(signs).take(room));
        }
    }
}
