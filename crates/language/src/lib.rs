//! Everything that a player reads, in English and Simplified Chinese. The texts are in `assets/text`.

pub mod moves;
pub mod tables;

mod events;
mod rules;
mod texts;

use std::{collections::BTreeMap, sync::LazyLock};

use bevy_ecs::resource::Resource;
pub use events::SeatNames;
pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
pub use texts::can_format;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Zh,
}

siguo_rules::enum_words!(Language: En = "en", Zh = "zh");

/// Something that can be put into a player's words.
pub trait Describe {
    fn describe(&self, language: Language) -> String;
}

/// `tr!(language, "key")`, or with arguments: `tr!(language, "key", count = 3)`.
/// A literal key compiles only if it has a text, and is given every argument of that text.
#[macro_export]
macro_rules! tr {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::can_format($key, &[$(stringify!($name)),*]),
            concat!("the text ", $key, " does not exist, or needs another argument"),
        );
        $crate::tr!($language, &*$key $(, $name = $value)*)
    }};
    ($language:expr, $key:expr $(,)?) => {
        $language.text($key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.text($key, Some(&arguments))
    }};
}

impl Language {
    pub fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.to_ascii_lowercase().starts_with("zh") => Self::Zh,
            _ => Self::En,
        }
    }

    pub fn sources(self) -> &'static [&'static str] {
        texts::SOURCES[self as usize]
    }

    /// A missing key shows as itself.
    pub fn text(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| Language::En.bundle()), LazyLock::new(|| Language::Zh.bundle())];
        let bundle = &BUNDLES[self as usize];
        match bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned(),
            None => key.to_owned(),
        }
    }

    /// Every text by its key, with `{name}` for each argument, for a page to fill in.
    /// A text that reads otherwise when its argument `name` is 1 has that form too, as `key.name`.
    pub fn templates(self, is_wanted: impl Fn(&str) -> bool) -> BTreeMap<String, String> {
        let mut templates = BTreeMap::new();
        for &(key, names) in texts::KEYS.iter().filter(|(key, _)| is_wanted(key)) {
            let blanks = || FluentArgs::from_iter(names.iter().map(|&name| (name, format!("{{{name}}}"))));
            let template = self.text(key, Some(&blanks()));
            for &name in names {
                let mut arguments = blanks();
                arguments.set(name, 1);
                let singular = self.text(key, Some(&arguments));
                if singular != template.replace(&format!("{{{name}}}"), "1") {
                    templates.insert(format!("{key}.{name}"), singular);
                }
            }
            templates.insert(key.to_owned(), template);
        }
        templates
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.word().parse().expect("a language tag")]);
        // The fonts have no glyphs for Unicode's isolation marks.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new((*source).to_owned()).expect("embedded texts parse");
            bundle.add_resource(resource).expect("each key is defined once");
        }
        bundle
    }
}
