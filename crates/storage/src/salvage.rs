//! Reads what is sound in a damaged file.
//!
//! Our files have one entry a line, indented by depth. A line is kept if it parses by itself in its place.

use super::format::{Loss, RonError, Stored, from_ron, parse};

/// The lines that open blocks are parsed again with each line inside, so a long one is not taken for one.
const OPENER_LIMIT: usize = 100;

/// The file's value, and its first error if lines had to be left out.
pub fn salvage<T: Stored>(bytes: &[u8]) -> Result<(T, Option<RonError>), RonError> {
    let error = match from_ron(bytes) {
        Ok(value) => return Ok((value, None)),
        Err(error @ (RonError::Newer { .. } | RonError::TooDeep)) => return Err(error),
        Err(error) => error,
    };
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let (mut sound, mut first_error, mut loss) = (SoundLines::default(), Some(&error), Loss::default());
    let mut cause = |line| first_error.take().cloned().unwrap_or(RonError::NotText { line });
    for (line, number) in text.lines().zip(1..) {
        if (has_bad_bytes && line.contains(char::REPLACEMENT_CHARACTER)) || !sound.take::<T>(line) {
            let (cause, field) = (cause(number), sound.open.first().and_then(|line| line.split(':').next()));
            loss.fields.extend(field.map(|name| name.trim().to_owned()));
            loss.fields.dedup();
            // The list's first item may have been joined to its opening line.
            sound.in_list |= T::LIST
                .is_some_and(|list| line.trim().strip_prefix(list).is_some_and(|rest| !rest.is_empty()));
            loss.gap = loss.gap.or(sound.in_list.then(|| (sound.item_count(), cause)));
            if let Some(opener) = T::OPENERS.iter().find(|opener| resembles(line, opener)) {
                sound.take::<T>(opener);
            }
        }
    }
    loss.gap = loss.gap.or_else(|| sound.in_list.then(|| (sound.item_count(), cause(text.lines().count()))));
    match sound.into_text::<T>().map(|text| from_ron::<T>(text.as_bytes())) {
        Some(Ok(value)) => Ok((value.salvaged(&loss).ok_or(error.clone())?, Some(error))),
        Some(Err(newer @ RonError::Newer { .. })) => Err(newer),
        _ => Err(error),
    }
}

#[derive(Default)]
struct SoundLines<'a> {
    /// The text of each outermost field but [`Stored::LIST`].
    fields: Vec<String>,
    /// The lines that opened the blocks still open in the last field.
    open: Vec<&'a str>,
    items: Option<Vec<&'a str>>,
    in_list: bool,
}

impl<'a> SoundLines<'a> {
    /// Whether the line is sound.
    fn take<T: Stored>(&mut self, line: &'a str) -> bool {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let (code, depth) = (line.trim(), self.open.partition_point(|opener| indent(opener) < indent(line)));
        let is_opener = !closers(code).is_empty();
        if code == "(" || code.starts_with("//") || code.is_empty() {
            return true;
        } else if code.trim_start_matches([')', ']', '}']).trim_end_matches(',').is_empty() {
            self.close(depth);
            self.in_list = false;
        } else if T::LIST.is_some_and(|list| code == list || depth == 0 && fits::<T>(&[list, line])) {
            self.close(0);
            self.in_list = true;
            self.items.get_or_insert_default().extend((!is_opener).then_some(line));
        } else if fits::<T>(&[&self.open[..depth], &[line]].concat()) {
            self.close(depth);
            match self.fields.last_mut() {
                Some(field) if depth > 0 => field.extend(["\n", line]),
                _ => self.fields.push(line.into()),
            }
            self.open.extend(is_opener.then_some(line));
        } else {
            return false;
        }
        true
    }

    fn close(&mut self, depth: usize) {
        if let Some(field) = self.fields.last_mut() {
            field.extend(self.open.drain(depth..).rev().map(|opener| format!("\n{},", closers(opener))));
        }
    }

    fn item_count(&self) -> usize {
        self.items.as_ref().map_or(0, Vec::len)
    }

    /// `None` if nothing is left.
    fn into_text<T: Stored>(mut self) -> Option<String> {
        self.close(0);
        // A field may not do without the line that it lost.
        self.fields.retain(|field| fits::<T>(&[field]));
        self.fields
            .extend(T::LIST.zip(self.items).map(|(list, items)| format!("{list}\n{}\n],", items.join("\n"))));
        let has_version = self.fields.first()?.trim_start().starts_with("version:");
        let version = if has_version { String::new() } else { format!("version: {},", T::VERSION) };
        Some(format!("({version}\n{}\n)", self.fields.join("\n")))
    }
}

/// Whether the last of the lines parses inside the blocks that the others open.
fn fits<T: Stored>(lines: &[&str]) -> bool {
    let (body, closers) = (lines.join("\n"), String::from_iter(lines.iter().rev().map(|line| closers(line))));
    let last = lines[lines.len() - 1].trim_end();
    let ends_well = last.ends_with([',', '(', '[', '{']) || last.contains("//");
    ends_well
        && parse::<T>(&format!("({body}\n{closers})")).err().is_none_or(|error| {
            // What the blocks around it lack is not the line's doing.
            let is_incomplete =
                matches!(error.code, ron::Error::MissingStructField { .. } | ron::Error::Message(_));
            is_incomplete && error.span.end.line > body.lines().count()
        })
}

/// Whether the line starts or ends as the opener does, but for one character. A bad line end joins two lines.
fn resembles(line: &str, opener: &str) -> bool {
    fn differences(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
        a.zip(b).filter(|(a, b)| a != b).count()
    }
    let at_end = differences(line.chars().rev(), opener.chars().rev());
    line.len() >= opener.len() && differences(line.chars(), opener.chars()).min(at_end) <= 1
}

/// What closes the brackets that end a line.
fn closers(line: &str) -> String {
    let closer = |bracket| Some([')', ']', '}']["([{".find(bracket)?]);
    line.trim_end().chars().rev().map_while(closer).filter(|_| line.len() <= OPENER_LIMIT).collect()
}
