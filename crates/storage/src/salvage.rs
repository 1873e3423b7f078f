//! Reads what is sound in a damaged file.
//!
//! The checksum mends one changed byte. Files without one, and worse damage, are read line by line: our files
//! have one entry a line, indented by depth, and a line is kept if it parses by itself in its place.

use super::{
    checksum,
    checksum::Verdict,
    format::{Loss, RonError, Stored, from_ron, parse},
};

/// The lines that open blocks are parsed again with each line inside, so a long one is not taken for one.
const OPENER_LIMIT: usize = 100;
/// Each guess parses a line a thousand times.
const GUESS_LIMIT: usize = 8;
const INDENT: &str = "    ";

/// The file's value, and what was wrong with the file, if anything.
pub fn salvage<T: Stored>(bytes: &[u8]) -> Result<(T, Option<RonError>), RonError> {
    match (checksum::verify(bytes), from_ron(bytes)) {
        (Verdict::Sound, Ok(value)) => Ok((value, None)),
        (Verdict::Mended { .. }, Ok(value)) if T::IS_OFTEN_EDITED => Ok((value, Some(RonError::Edited))),
        (Verdict::Mended { bytes, line }, _) => Ok((from_ron(&bytes)?, Some(RonError::Changed { line }))),
        (Verdict::Differs, Ok(value)) => Ok((value, Some(RonError::Edited))),
        (_, Err(error @ (RonError::Newer { .. } | RonError::TooDeep))) => Err(error),
        (_, Err(error)) => sound_lines(bytes, error),
    }
}

fn sound_lines<T: Stored>(bytes: &[u8], error: RonError) -> Result<(T, Option<RonError>), RonError> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    // A bad byte between the end of an entry and an indent was a line end.
    let text = [',', '(', '[', '{'].iter().fold(text.into_owned(), |text, end| {
        text.replace(&format!("{end}{}{INDENT}", char::REPLACEMENT_CHARACTER), &format!("{end}\n{INDENT}"))
    });
    let (mut sound, mut first_error, mut loss) = (SoundLines::default(), Some(&error), Loss::default());
    let mut cause = |line| first_error.take().cloned().unwrap_or(RonError::NotText { line });
    let mut guesses = 0..GUESS_LIMIT;
    let next_lines = text.lines().skip(1).chain([""]);
    for ((line, next), number) in text.lines().zip(next_lines).zip(1..) {
        if (has_bad_bytes && line.contains(char::REPLACEMENT_CHARACTER)) || !sound.take::<T>(line) {
            let (cause, field) = (cause(number), sound.open.first().and_then(|line| line.split(':').next()));
            loss.fields.extend(field.map(|name| name.trim().to_owned()));
            loss.fields.dedup();
            // The list's first item may have been joined to its opening line.
            sound.in_list |= T::LIST
                .is_some_and(|list| line.trim().strip_prefix(list).is_some_and(|rest| !rest.is_empty()));
            loss.gap = loss.gap.or(sound.in_list.then(|| (sound.item_count(), cause)));
            // Without the line that opens a block, the whole block would be lost.
            if next.starts_with(INDENT) && guesses.next().is_some() {
                respellings(line).any(|guess| !closers(&guess).is_empty() && sound.take::<T>(&guess));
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
struct SoundLines {
    /// The text of each outermost field but [`Stored::LIST`].
    fields: Vec<String>,
    /// The lines that opened the blocks still open in the last field.
    open: Vec<String>,
    items: Option<Vec<String>>,
    in_list: bool,
}

impl SoundLines {
    /// Whether the line is sound.
    fn take<T: Stored>(&mut self, line: &str) -> bool {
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
            self.items.get_or_insert_default().extend((!is_opener).then(|| line.into()));
        } else if fits::<T>(&Vec::from_iter(self.open[..depth].iter().map(String::as_str).chain([line]))) {
            self.close(depth);
            match self.fields.last_mut() {
                Some(field) if depth > 0 => field.extend(["\n", line]),
                _ => self.fields.push(line.into()),
            }
            self.open.extend(is_opener.then(|| line.into()));
        } else {
            return false;
        }
        true
    }

    fn close(&mut self, depth: usize) {
        if let Some(field) = self.fields.last_mut() {
            field.extend(self.open.drain(depth..).rev().map(|opener| format!("\n{},", closers(&opener))));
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

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// What an opening line may have been before one character changed, or its end did.
fn respellings(line: &str) -> impl Iterator<Item = String> {
    let changed = line.char_indices().rev().take(OPENER_LIMIT).flat_map(move |(at, old)| {
        let (before, after) = (&line[..at], &line[at + old.len_utf8()..]);
        let signs = " :([{_S".chars().chain('a'..='z');
        signs.map(move |sign| format!("{before}{sign}{after}")).chain([before.to_owned()])
    });
    changed.filter(|guess| !guess.contains(char::REPLACEMENT_CHARACTER))
}

/// What closes the brackets that end a line.
fn closers(line: &str) -> String {
    let closer = |bracket| Some([')', ']', '}']["([{".find(bracket)?]);
    line.trim_end().chars().rev().map_while(closer).filter(|_| line.len() <= OPENER_LIMIT).collect()
}
