//! Which of the lines above a layout is its title.

use crate::files::{acts_on_text, layouts::NAME_LIMIT};

/// Follows a stretch of text between layouts.
#[derive(Clone, Copy, Default)]
pub struct Titles<'a> {
    /// The last line that could be a title.
    title: Option<&'a str>,
    /// That line came before any blank one, so it may be a remark on the layout above.
    clings: bool,
    had_blank: bool,
    below_layout: bool,
}

impl<'a> Titles<'a> {
    pub const fn pass_blank(&mut self) {
        self.had_blank = true;
    }

    pub fn pass_text(&mut self, text: &'a str) {
        let is_sentence = text.trim_end().ends_with(['。', '.', '，', ',', '；', ';']);
        if !is_sentence && !text.trim_start().starts_with("```") {
            (self.title, self.clings) = (Some(text), !self.had_blank);
        }
    }

    /// A layout on one line may have its title before a colon.
    pub fn pass_label(&mut self, text: &'a str) {
        if let Some((label, _)) = text.split_once([':', '：']) {
            (self.title, self.clings) = (Some(label), false);
        }
    }

    /// Goes on through a stretch that was followed by itself.
    pub fn pass(&mut self, next: Self) {
        if next.title.is_some() {
            (self.title, self.clings) = (next.title, next.clings && !self.had_blank);
        }
        self.had_blank |= next.had_blank;
    }

    /// A name, perhaps empty, for each of the layouts side by side that end the stretch.
    pub fn take_names(&mut self, count: usize) -> Vec<String> {
        let is_remark = self.below_layout && self.clings && self.had_blank;
        let title = self.title.filter(|_| !is_remark).unwrap_or_default().trim();
        *self = Self { below_layout: true, ..Self::default() };
        if count == 1 {
            return vec![tidy(title)];
        }
        for gap in ["\t", "|", "  ", "\u{3000}", " ", ","] {
            let parts = || title.split(gap).filter(|part| !part.trim().is_empty());
            if parts().take(count + 1).count() == count {
                return parts().map(tidy).collect();
            }
        }
        let shared = tidy(title);
        let numbered =
            |number| if shared.is_empty() { String::new() } else { tidy(&format!("{shared} {number}")) };
        (1..=count).map(numbered).collect()
    }
}

/// Without list numbers and ornaments. What is too long for a name was no title.
fn tidy(title: &str) -> String {
    let ornament = |sign: char| sign.is_whitespace() || "#*=-—_>|/\"【】《》:：\u{FEFF}".contains(sign);
    let title = title.trim_matches(ornament);
    let after_number = title.trim_start_matches(['(', '（']).strip_prefix(is_numeral).and_then(|rest| {
        let rest = rest.trim_start_matches(is_numeral).strip_prefix(['.', '．', '、', ')', '）'])?;
        Some(rest.trim_matches(ornament)).filter(|rest| rest.starts_with(|sign: char| !sign.is_ascii_digit()))
    });
    let title = after_number.unwrap_or(title);
    if title.chars().nth(NAME_LIMIT).is_some() { String::new() } else { title.replace(acts_on_text, " ") }
}

fn is_numeral(sign: char) -> bool {
    sign.is_numeric() || "一二三四五六七八九十".contains(sign)
}
