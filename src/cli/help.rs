//! The help, and what is said of a wrong call, in the player's language.

use std::env;

use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};
use siguo_language::{Language, tr};

/// The help depends on `--lang`, so that flag is found before the others are parsed.
pub fn language_asked() -> Option<Language> {
    let arguments: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let value = |at: usize| match arguments[at].strip_prefix("--lang")? {
        "" => arguments.get(at + 1)?.parse().ok(),
        rest => rest.strip_prefix('=')?.parse().ok(),
    };
    (1..arguments.len()).take_while(|&at| arguments[at] != "--").find_map(value)
}

/// The texts are in `help.ftl`. A command's key is its path, as in `help-layout-check`, and an argument's adds its name.
pub fn with_help(mut command: Command, language: Language) -> Command {
    // This adds the built-in `help`, `--help` and `--version`, and copies `--lang` to every command.
    command.build();
    describe(command, "help", language)
}

fn describe(command: Command, key: &str, language: Language) -> Command {
    let template =
        format!("{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}", tr!(language, "help-usage"));
    command
        .about(tr!(language, key))
        .help_template(template)
        .subcommand_help_heading(heading(tr!(language, "help-commands")))
        .mut_args(|argument| describe_argument(argument, key, language))
        .mut_subcommands(|inner| match inner.get_name() {
            "help" => inner.about(tr!(language, "help-help")),
            name => {
                let key = format!("{key}-{name}");
                describe(inner, &key, language)
            }
        })
}

fn describe_argument(argument: Arg, command_key: &str, language: Language) -> Arg {
    let text = |key: String| Some(tr!(language, &key)).filter(|text| *text != key);
    let id = argument.get_id();
    let own = text(format!("{command_key}--{id}")).or_else(|| text(format!("help--{id}")));
    let mut help = own.unwrap_or_default();
    let takes_values = argument.get_action().takes_values();
    if takes_values {
        if let Some(default) = argument.get_default_values().first() {
            help = tr!(language, "help-default", help = help, value = default.to_string_lossy());
        }
        let values = argument.get_possible_values();
        let values: Vec<_> = values
            .iter()
            .filter(|value| !value.is_hide_set())
            .map(|value| value.get_name().to_owned())
            .collect();
        if !values.is_empty() {
            help = tr!(language, "help-values", help = help, values = values.join(", "));
        }
    }
    let section = if argument.is_positional() {
        tr!(language, "help-arguments")
    } else {
        tr!(language, "help-options")
    };
    argument
        .help(help)
        .help_heading(heading(section))
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

/// clap keeps headings for the life of the program.
fn heading(text: String) -> &'static str {
    text.leak()
}

/// clap speaks only English. This says the same in short, where it is one of the usual mistakes.
pub fn describe_wrong_call(error: &clap::Error, language: Language) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => tr!(language, "call-unknown", word = argument),
        ErrorKind::InvalidSubcommand => {
            tr!(language, "call-unknown", word = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => tr!(language, "call-missing", argument = argument),
        ErrorKind::InvalidValue if value.is_empty() => tr!(language, "call-missing", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let detail = std::error::Error::source(error)
                .map_or_else(|| part(ContextKind::ValidValue), ToString::to_string);
            tr!(language, "call-bad-value", argument = argument, value = value, detail = detail)
        }
        ErrorKind::ArgumentConflict if error.get(ContextKind::PriorArg).is_some() => {
            tr!(language, "call-conflict", argument = argument, other = part(ContextKind::PriorArg))
        }
        _ => return None,
    };
    Some(tr!(language, "call-see-help", cause = cause))
}
