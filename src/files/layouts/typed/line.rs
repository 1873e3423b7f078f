//! The pieces in one line of text.

use crate::rules::Rank;

/// A longer line is prose. This has room for 40 layouts in full names.
const BYTE_LIMIT: usize = 8192;
/// Letters that people draw a camp with. Whatever is not a letter may stand for one too.
const CAMP_LETTERS: [char; 17] =
    ['0', 'O', 'o', 'X', 'x', '０', 'Ｏ', 'ｏ', 'Ｘ', 'ｘ', '〇', '口', '囗', '空', '丶', 'Ο', 'О'];
/// The gap that a tab, a bar or a remark makes, in spaces.
const WIDE: u8 = 4;

pub fn rank_of(sign: char) -> Option<Rank> {
    let usual = match sign {
        '令' => '司',
        '軍' => '军',
        '師' => '师',
        '團' => '团',
        '營' => '营',
        '連' => '连',
        '工' => '兵',
        '弹' | '彈' => '炸',
        '地' => '雷',
        _ => sign,
    };
    Rank::ALL.into_iter().find(|rank| rank.sign() == usual)
}

#[derive(Clone, Copy)]
pub struct Token {
    pub sign: char,
    /// `None` may be a mistyped piece.
    pub rank: Option<Rank>,
    /// The white space before it.
    pub gap: u8,
    /// With the next token it spells one full name, as in 军旗, unless the two are pieces.
    opens_name: bool,
    /// It may be part of a remark.
    doubtful: bool,
}

/// One way to settle what a line leaves open.
#[derive(Clone, Copy)]
struct Reading {
    full_names: bool,
    with_doubtful: bool,
}

impl Reading {
    /// The likeliest first.
    const ALL: [Self; 4] = [
        Self { full_names: false, with_doubtful: false },
        Self { full_names: true, with_doubtful: false },
        Self { full_names: false, with_doubtful: true },
        Self { full_names: true, with_doubtful: true },
    ];

    fn keeps(self, token: &Token) -> bool {
        !(self.full_names && token.opens_name) && (self.with_doubtful || !token.doubtful)
    }
}

#[derive(Default)]
pub struct Line {
    pub number: usize,
    tokens: Vec<Token>,
    /// How many tokens each of [`Reading::ALL`] keeps.
    counts: [usize; 4],
}

impl Line {
    pub fn read(text: &str, number: usize) -> Self {
        let mut scanner = Scanner::default();
        if text.len() <= BYTE_LIMIT {
            let is_break = |sign: char| !sign.is_alphanumeric() || CAMP_LETTERS.contains(&sign);
            for part in text.split_inclusive(is_break) {
                let word = part.trim_end_matches(is_break);
                scanner.take(word, part[word.len()..].chars().next());
            }
        }
        let Scanner { mut tokens, has_long_name, .. } = scanner;
        if has_long_name {
            tokens = kept(&tokens, Reading { full_names: true, with_doubtful: true });
        }
        Self::of(tokens, number)
    }

    /// Several lines as one.
    pub fn joined(lines: &[&Self]) -> Self {
        let tokens = lines.iter().flat_map(|line| &line.tokens).copied().collect();
        Self::of(tokens, lines.first().map_or(1, |line| line.number))
    }

    fn of(tokens: Vec<Token>, number: usize) -> Self {
        let counts = Reading::ALL.map(|reading| tokens.iter().filter(|token| reading.keeps(token)).count());
        Self { number, tokens, counts }
    }

    pub fn has_piece(&self) -> bool {
        self.tokens.iter().any(|token| token.rank.is_some())
    }

    /// How many pieces it holds by each reading.
    pub const fn counts(&self) -> [usize; 4] {
        self.counts
    }

    /// How far the nearest reading is from this many pieces.
    pub fn misfit(&self, wanted: usize) -> usize {
        self.counts.iter().fold(usize::MAX, |least, count| least.min(count.abs_diff(wanted)))
    }

    /// The pieces by the reading that comes nearest to this many.
    pub fn pieces(&self, wanted: usize) -> Vec<Token> {
        let misfit = self.misfit(wanted);
        let nearest = self.counts.iter().position(|count| count.abs_diff(wanted) == misfit);
        kept(&self.tokens, Reading::ALL[nearest.unwrap_or_default()])
    }

    /// The pieces that every reading has.
    pub fn sure_pieces(&self) -> Vec<Token> {
        kept(&self.tokens, Reading { full_names: true, with_doubtful: false })
    }
}

fn kept(tokens: &[Token], reading: Reading) -> Vec<Token> {
    let (mut pieces, mut gap) = (Vec::with_capacity(tokens.len()), 0);
    for token in tokens {
        gap = token.gap.saturating_add(gap);
        if reading.keeps(token) {
            pieces.push(Token { gap: std::mem::take(&mut gap), ..*token });
        }
    }
    pieces
}

#[derive(Default)]
struct Scanner {
    tokens: Vec<Token>,
    gap: u8,
    /// A name such as 师长 shows that 军旗 in the same line is one piece.
    has_long_name: bool,
    /// Prose came after pieces, so what follows may be more of a remark.
    in_remark: bool,
}

impl Scanner {
    fn take(&mut self, word: &str, ending: Option<char>) {
        let (start, has_long_name) = (self.tokens.len(), self.has_long_name);
        // A row's number may touch its first piece, but 1排 is a label.
        let unnumbered = word.trim_start_matches(char::is_numeric);
        self.spell(if unnumbered == "排" && unnumbered != word { "" } else { unnumbered });
        let strangers = self.tokens[start..].iter().filter(|token| token.rank.is_none()).count();
        if strangers > 1 || (start == 0 && matches!(ending, Some(':' | '：'))) {
            self.tokens.truncate(start);
            self.in_remark = self.tokens.iter().any(|token| !token.doubtful);
            (self.gap, self.has_long_name) = (WIDE, has_long_name);
        } else if strangers == 1 || self.in_remark {
            self.tokens[start..].iter_mut().for_each(|token| token.doubtful = true);
            self.has_long_name = has_long_name;
        }
        self.gap = self.gap.saturating_add(match ending {
            Some('\t' | '|' | '｜' | '│' | '/' | ';' | '；') => WIDE,
            Some('\u{3000}') => 2,
            Some(sign) => sign.is_whitespace().into(),
            None => 0,
        });
    }

    fn spell(&mut self, word: &str) {
        let mut signs = word.chars().peekable();
        while let Some(sign) = signs.next() {
            let (rank, next) = (rank_of(sign), signs.peek().copied());
            if sign == '行' && signs.next_if(|&next| rank_of(next) == Some(Rank::Major)).is_some() {
                continue;
            }
            if rank.is_some() && signs.next_if(|next| matches!(next, '长' | '長')).is_some() {
                self.has_long_name = true;
            }
            let opens_name = matches!(
                (sign, next.unwrap_or_default()),
                ('司', '令') | ('工', '兵') | ('炸', '弹' | '彈') | ('地', '雷') | ('军' | '軍', '旗')
            );
            let gap = std::mem::take(&mut self.gap);
            self.tokens.push(Token { sign, rank, gap, opens_name, doubtful: false });
        }
    }
}
