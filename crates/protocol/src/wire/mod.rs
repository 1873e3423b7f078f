//! For `#[serde(with = "wire")]`: how the game's values look in a message.
//!
//! Each has a form of its own here, so a change to a type of the rules never changes the protocol by accident.

mod events;
mod rules;
mod values;

use std::collections::BTreeMap;

pub use rules::{UNKNOWN_RULES, known_rules};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};
use siguo_rules::{BySeat, Seat};

pub trait Wire: Sized {
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;

    /// The error says what is wrong with the form.
    fn from_form(form: Self::Form) -> Result<Self, &'static str>;
}

pub fn serialize<S: Serializer>(value: &impl Wire, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_form().serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>, T: Wire>(deserializer: D) -> Result<T, D::Error> {
    T::from_form(T::Form::deserialize(deserializer)?).map_err(D::Error::custom)
}

impl<T: Wire> Wire for Option<T> {
    type Form = Option<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.as_ref().map(T::to_form)
    }

    fn from_form(form: Self::Form) -> Result<Self, &'static str> {
        form.map(T::from_form).transpose()
    }
}

impl<T: Wire> Wire for Vec<T> {
    type Form = Vec<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.iter().map(T::to_form).collect()
    }

    fn from_form(form: Self::Form) -> Result<Self, &'static str> {
        form.into_iter().map(T::from_form).collect()
    }
}

/// An object with a key for each seat that has a value.
impl<T: Wire> Wire for BySeat<Option<T>> {
    type Form = BTreeMap<Seat, T::Form>;

    fn to_form(&self) -> Self::Form {
        self.iter().filter_map(|(seat, value)| Some((seat, value.as_ref()?.to_form()))).collect()
    }

    fn from_form(form: Self::Form) -> Result<Self, &'static str> {
        let mut values = Self::from_fn(|_| None);
        for (seat, value) in form {
            values[seat] = Some(T::from_form(value)?);
        }
        Ok(values)
    }
}
