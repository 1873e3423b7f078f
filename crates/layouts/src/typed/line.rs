//! The pieces in one line of text, in each way that the line can be read.

use siguo_rules::Rank;

use super::spelling::{Meaning, Spelling, Symbol, symbols};

/// A longer line is prose. This has room for 40 layouts in full names.
const BYTE_LIMIT: usize = 8192;
/// The gap that a tab, a bar or a remark makes, in spaces.
const WIDE: u8 = 4;
/// The pieces in a row or a whole layout, and how many of them come before each of its camps.
const CAMPS: [(usize, &[usize]); 4] =
    [(3, &[1, 2]), (4, &[2]), (25, &[6, 7, 10, 13, 14]), (25, &[11, 12, 15, 18, 19])];

#[derive(Clone, Copy)]
pub struct Token {
    pub sign: char,
    /// `None` may be a mistyped piece.
    pub rank: Option<Rank>,
    /// The white space before it.
    pub gap: u8,
    spelling: Spelling,
    /// It is as close to the token before as the halves of one name are.
    touches: bool,
    follows_filler: bool,
    /// It may be part of a label or a remark.
    doubtful: bool,
}

impl Token {
    fn of(symbol: &Symbol) -> Self {
        let (rank, spelling) = match symbol.meaning {
            Meaning::Piece(rank, spelling) => (Some(rank), spelling),
            _ => (None, Spelling::Character),
        };
        let touches = symbol.separator.is_empty()
            || spelling == Spelling::English
                && [" ", "\u{A0}", "-", "_", ".", ". "].contains(&symbol.separator);
        let gap = gap_of(symbol.separator);
        Self { sign: symbol.first, rank, gap, spelling, touches, follows_filler: false, doubtful: false }
    }

    fn is_chinese(&self) -> bool {
        self.rank.is_some() && matches!(self.spelling, Spelling::Character | Spelling::FullName)
    }

    /// The rank that two tokens may spell together, as 军旗 and "Major General" do.
    fn with_second_half(&self, next: &Self) -> Option<Rank> {
        match (self.spelling, next.spelling) {
            _ if !next.touches => None,
            (Spelling::Character, Spelling::Character) => next.rank.filter(|_| {
                let signs = (self.sign, next.sign);
                matches!(
                    signs,
                    ('司', '令') | ('工', '兵') | ('炸', '弹' | '彈') | ('地', '雷') | ('军' | '軍', '旗')
                )
            }),
            (Spelling::English, Spelling::English) => match self.rank.zip(next.rank)? {
                (Rank::Major, Rank::General) => Some(Rank::MajorGeneral),
                (Rank::Brigadier, Rank::General) => Some(Rank::Brigadier),
                _ => None,
            },
            _ => None,
        }
    }

    /// The rank that two tokens may give twice, by name and by number.
    fn with_number(&self, next: &Self) -> Option<Rank> {
        let spellings = [self.spelling, next.spelling];
        let is_pair = self.spelling != next.spelling
            && spellings.contains(&Spelling::Number)
            && !spellings.contains(&Spelling::NameAndNumber);
        self.rank.filter(|_| is_pair && self.rank == next.rank && !next.follows_filler)
    }
}

pub struct PieceLine {
    pub number: usize,
    tokens: Vec<Token>,
    /// The likeliest first. The last has every token, with names of two parts joined.
    readings: Vec<Vec<Token>>,
    /// Its text, if that has more than pieces and camps.
    mixed: String,
}

impl PieceLine {
    pub fn read(text: &str, number: usize) -> Self {
        let mut symbols = symbols(if text.len() <= BYTE_LIMIT { text } else { "" });
        let is_chinese = symbols.iter().any(|symbol| Token::of(symbol).is_chinese());
        let mut filled = without_fillers(&symbols);
        // Among Chinese pieces a letter is a label, unless the Chinese is only a filler such as 营地.
        let is_initial = |symbol: &Symbol| matches!(symbol.meaning, Meaning::Piece(_, Spelling::Initial));
        if is_chinese && symbols.iter().any(is_initial) {
            for letter in symbols.iter_mut().filter(|symbol| is_initial(symbol)) {
                letter.meaning = Meaning::Other(1);
            }
            filled.splice(..0, without_fillers(&symbols));
        }
        let mut tokens = without_prose(&symbols, text);
        // A name such as 师长 shows that 军旗 in the same line is one piece, as commas do for "Major General".
        let has_full_name =
            tokens.iter().any(|token| token.spelling == Spelling::FullName && !token.doubtful);
        if has_full_name || !is_chinese && text.matches(',').count() > 1 {
            tokens = join_names(tokens);
        }
        let mut line = Self::of(tokens, number);
        line.readings.splice(..0, filled);
        if symbols.iter().any(|symbol| matches!(symbol.meaning, Meaning::Other(_))) {
            line.mixed = text.into();
        }
        line
    }

    /// The words after any label that have letters which mean nothing to us.
    pub fn unread_words(&self) -> impl Iterator<Item = &str> {
        let row = self.mixed.split_once([':', '：']).map_or(&*self.mixed, |(_, row)| row);
        let is_unread =
            |word: &&str| symbols(word).iter().any(|symbol| matches!(symbol.meaning, Meaning::Other(_)));
        row.split(|sign: char| !sign.is_alphanumeric()).filter(is_unread)
    }

    /// Several lines as one.
    pub fn joined(lines: &[&Self]) -> Self {
        let tokens = lines.iter().flat_map(|line| &line.tokens).copied().collect();
        Self::of(tokens, lines.first().map_or(1, |line| line.number))
    }

    fn of(tokens: Vec<Token>, number: usize) -> Self {
        let mut readings = Vec::new();
        if tokens.iter().any(|token| token.doubtful) {
            readings.extend(apart_and_joined(sure(&tokens)));
        }
        readings.extend(apart_and_joined(tokens.clone()));
        Self { number, tokens, readings, mixed: String::new() }
    }

    /// Prose mentions a piece or two, but the shortest row has three.
    pub fn may_be_row(&self) -> bool {
        let pieces =
            || self.readings.iter().map(|reading| reading.iter().filter(|token| token.rank.is_some()));
        pieces().any(|pieces| pieces.zip(1..).any(|(piece, count)| !piece.doubtful || count == 3))
    }

    /// How many pieces it holds by each reading.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        self.readings.iter().map(Vec::len)
    }

    /// How far the nearest reading is from this many pieces.
    pub fn misfit(&self, wanted: usize) -> usize {
        self.pieces(wanted).len().abs_diff(wanted)
    }

    /// The pieces by the reading that comes nearest to this many.
    pub fn pieces(&self, wanted: usize) -> &[Token] {
        self.readings.iter().min_by_key(|reading| reading.len().abs_diff(wanted)).map_or(&[], Vec::as_slice)
    }

    /// Each piece that it may mention.
    pub fn mentions(&self) -> &[Token] {
        self.readings.last().map_or(&[], Vec::as_slice)
    }

    /// The pieces that are in no label or remark.
    pub fn sure_pieces(&self) -> Vec<Token> {
        sure(self.mentions())
    }

    /// It has this many pieces only if "Major General" is one piece in one place and two in another.
    pub fn has_unclear_name(&self, wanted: usize) -> bool {
        self.misfit(wanted) > 0
            && (self.mentions().len()..self.tokens.len()).contains(&wanted)
            && self.tokens.iter().all(|token| !token.is_chinese())
    }
}

fn gap_of(separator: &str) -> u8 {
    let width = |sign: char| match sign {
        '\t' | '|' | '｜' | '│' | '/' | ';' | '；' => WIDE,
        '\u{3000}' => 2,
        _ => sign.is_whitespace().into(),
    };
    separator.chars().map(width).fold(0, u8::saturating_add)
}

/// The gap before a token that is left out goes to the next.
fn sure(tokens: &[Token]) -> Vec<Token> {
    let mut gap = 0;
    let keep = |token: &Token| {
        gap = token.gap.saturating_add(gap);
        (!token.doubtful).then(|| Token { gap: std::mem::take(&mut gap), ..*token })
    };
    tokens.iter().filter_map(keep).collect()
}

fn join_names(tokens: Vec<Token>) -> Vec<Token> {
    let join = |mut tokens: Vec<Token>, rank_of_pair: fn(&Token, &Token) -> Option<Rank>, spelling| {
        tokens.dedup_by(|next, token| {
            let rank = rank_of_pair(token, next).filter(|_| token.doubtful == next.doubtful);
            rank.inspect(|_| *token = Token { rank, spelling, ..*token }).is_some()
        });
        tokens
    };
    let named = join(tokens, Token::with_second_half, Spelling::FullName);
    let numbered = join(named.clone(), Token::with_number, Spelling::NameAndNumber);
    // Where other numbers stand alone, 35营 is two pieces that happen to be neighbours.
    let is_lone_number = |token: &Token| token.spelling == Spelling::Number && !token.doubtful;
    if numbered.iter().any(is_lone_number) { named } else { numbered }
}

fn apart_and_joined(tokens: Vec<Token>) -> impl Iterator<Item = Vec<Token>> {
    let joined = Some(join_names(tokens.clone())).filter(|joined| joined.len() < tokens.len());
    std::iter::once(tokens).chain(joined)
}

/// Drops the words that are prose or a label, and doubts those that may be.
fn without_prose(symbols: &[Symbol], text: &str) -> Vec<Token> {
    let is_camp = |symbol: &Symbol| symbol.meaning == Meaning::Camp;
    let words = symbols.chunk_by(|a, b| b.separator.is_empty() && !is_camp(a) && !is_camp(b));
    let (mut tokens, mut words) = (Vec::<Token>::with_capacity(symbols.len()), words.peekable());
    let (mut gap, mut after_prose, mut in_remark) = (0_u8, false, false);
    while let Some(word) = words.next() {
        gap = gap.saturating_add(gap_of(word[0].separator));
        // A row's number may touch its first piece, but 1排 is a label.
        let rest = &word[word.iter().take_while(|symbol| symbol.meaning == Meaning::Numeral).count()..];
        if rest.iter().all(is_camp) || rest.len() < word.len() && matches!(rest, [Symbol { first: '排', .. }])
        {
            continue;
        }
        let strangers = |symbol: &Symbol| match symbol.meaning {
            Meaning::Other(letters) => letters,
            meaning => usize::from(meaning == Meaning::Numeral),
        };
        let strangers: usize = rest.iter().map(strangers).sum();
        let has_colon = words.peek().is_some_and(|next| next[0].separator.starts_with([':', '：']));
        if has_colon && tokens.iter().all(|token| token.doubtful) {
            tokens.clear();
            (gap, after_prose) = (WIDE, false);
        } else if strangers > 1 {
            (gap, after_prose) = (WIDE, true);
            in_remark = in_remark || tokens.iter().any(|token| !token.doubtful);
        } else {
            for token in rest.iter().map(Token::of) {
                // English words and numbers turn up in prose by themselves, as Chinese characters do not.
                let doubtful = strangers == 1 || in_remark || after_prose && !token.is_chinese();
                tokens.push(Token {
                    touches: token.touches && gap < WIDE,
                    gap: std::mem::take(&mut gap),
                    doubtful,
                    ..token
                });
            }
        }
    }
    doubt_odd_spellings(&mut tokens, text);
    tokens
}

/// In a Chinese line, an English name or a single number may be a remark. So may the 35 of "35. …" be a label.
fn doubt_odd_spellings(tokens: &mut [Token], text: &str) {
    let is_number = |token: &Token| token.spelling == Spelling::Number;
    let is_chinese = tokens.iter().any(Token::is_chinese);
    let has_one_number = tokens.iter().filter(|token| is_number(token)).count() == 1;
    for token in tokens.iter_mut().filter(|_| is_chinese) {
        token.doubtful |= token.spelling == Spelling::English || has_one_number && is_number(token);
    }
    if let Some(first) = tokens.first_mut().filter(|first| is_number(first)) {
        first.doubtful |= list_number(text).is_some_and(|number| number.contains(first.sign));
    }
}

/// The "3." or "(3)" that a line starts with.
pub fn list_number(text: &str) -> Option<&str> {
    let number = text.trim_start_matches(|sign: char| !sign.is_alphanumeric());
    let rest = number.trim_start_matches(is_numeral);
    let is_joint = rest.starts_with('、') && rest.matches('、').count() > 1;
    let ends_label = rest.starts_with(['.', '．', '、', ')', '）']) && !is_joint;
    Some(&number[..number.len() - rest.len()]).filter(|number| ends_label && !number.is_empty())
}

pub fn is_numeral(sign: char) -> bool {
    sign.is_numeric() || "一二三四五六七八九十".contains(sign)
}

/// The readings in which some word stands exactly where the camps are, whatever word it is.
fn without_fillers(symbols: &[Symbol]) -> Vec<Vec<Token>> {
    let is_piece = |symbol: &Symbol| matches!(symbol.meaning, Meaning::Piece(..));
    let mut readings = Vec::new();
    // Between separators, a filler is any word but one piece's name, even 营地 or 兵营.
    let words = || symbols.chunk_by(|_, next| next.separator.is_empty());
    if words().nth(4).is_some() {
        let is_one_piece = |word: &[Symbol]| match word {
            [symbol] => is_piece(symbol),
            _ => {
                word.len() <= 3
                    && word.iter().all(is_piece)
                    && join_names(word.iter().map(Token::of).collect()).len() == 1
            }
        };
        readings.extend(around_fillers(words().map(|word| (word, is_one_piece(word)))));
    }
    // Without them it has no piece's character, unless it is 营地 or 空营.
    let parts = || {
        symbols.chunk_by(|a, b| {
            matches!((a.first, b.first), ('营' | '營', '地') | ('空', '营' | '營')) && b.separator.is_empty()
        })
    };
    let is_one_piece = |part: &[Symbol]| matches!(part, [symbol] if is_piece(symbol));
    if symbols.len() > 4 && !parts().all(is_one_piece) {
        readings.extend(around_fillers(parts().map(|part| (part, is_one_piece(part)))));
    }
    readings
}

/// `parts` come with whether each is a piece.
fn around_fillers<'a>(
    parts: impl Iterator<Item = (&'a [Symbol<'a>], bool)>,
) -> impl Iterator<Item = Vec<Token>> {
    let (mut tokens, mut follows_filler) = (Vec::new(), false);
    for (part, is_piece) in parts {
        for token in part.iter().filter(|_| is_piece).map(Token::of) {
            tokens.push(Token { touches: token.touches && !follows_filler, follows_filler, ..token });
            follows_filler = false;
        }
        follows_filler = !is_piece && !tokens.is_empty();
    }
    apart_and_joined(tokens).filter(|pieces| {
        CAMPS.iter().any(|&(length, camps)| {
            let is_in_place =
                |(at, piece): (usize, &Token)| piece.follows_filler == camps.contains(&(at % length));
            !pieces.is_empty() && pieces.len() % length == 0 && pieces.iter().enumerate().all(is_in_place)
        })
    })
}
