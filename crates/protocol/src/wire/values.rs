//! The forms of single values: the rules' usual notation, and hexadecimal for secrets and ids.

use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use serde::{Deserialize, Serialize};
use siguo_rules::{
    Action, Entry, Layout, Millis, Move, Outcome, Point, Rank, Seat, SeatSet, Signal, Spoken, TableOptions,
};

use super::Wire;
use crate::{Commitment, DealId, Goal, Salt, TableId, Ticket, wire};

macro_rules! as_notation {
    ($($kind:ty),+) => {$(
        impl Wire for $kind {
            type Form = String;

            fn to_form(&self) -> String {
                self.to_string()
            }

            fn from_form(text: String) -> Result<Self, &'static str> {
                text.parse().map_err(|_| concat!("no such ", stringify!($kind)))
            }
        }
    )+};
}

as_notation!(Action, Move, Outcome, Point, Signal, Spoken, String);

/// Ids are text too, since JavaScript's numbers cannot hold them.
macro_rules! as_hex {
    ($($kind:ident: $to_bytes:expr, $from_bytes:expr;)+) => {$(
        impl Wire for $kind {
            type Form = String;

            fn to_form(&self) -> String {
                HEX.encode(&$to_bytes(self.0))
            }

            fn from_form(text: String) -> Result<Self, &'static str> {
                let bytes = HEX.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
                bytes.map($from_bytes).map(Self).ok_or("not hexadecimal of the right length")
            }
        }
    )+};
}

as_hex! {
    Ticket: std::convert::identity, std::convert::identity;
    Salt: std::convert::identity, std::convert::identity;
    Commitment: std::convert::identity, std::convert::identity;
    TableId: u64::to_be_bytes, u64::from_be_bytes;
    DealId: u64::to_be_bytes, u64::from_be_bytes;
}

/// Six rows, the front one first, with a ring for each camp.
impl Wire for Layout {
    type Form = Vec<String>;

    fn to_form(&self) -> Self::Form {
        self.to_string().lines().map(String::from).collect()
    }

    fn from_form(rows: Self::Form) -> Result<Self, &'static str> {
        let ranks: Vec<Rank> = rows.iter().flat_map(|row| row.chars()).filter_map(Rank::of_sign).collect();
        Self::try_from(<[Rank; 25]>::try_from(ranks).map_err(|_| "an army has 25 pieces")?)
    }
}

impl Wire for SeatSet {
    type Form = Vec<Seat>;

    fn to_form(&self) -> Self::Form {
        self.iter().collect()
    }

    fn from_form(seats: Self::Form) -> Result<Self, &'static str> {
        Ok(seats.into_iter().collect())
    }
}

#[derive(Serialize, Deserialize)]
pub struct EntryForm {
    at: Millis,
    seat: Seat,
    #[serde(with = "wire")]
    action: Action,
}

impl Wire for Entry {
    type Form = EntryForm;

    fn to_form(&self) -> EntryForm {
        EntryForm { at: self.at, seat: self.seat, action: self.action }
    }

    fn from_form(EntryForm { at, seat, action }: EntryForm) -> Result<Self, &'static str> {
        Ok(Self { at, seat, action })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum GoalForm {
    Table {
        #[serde(with = "wire")]
        table: TableId,
    },
    FreeSeat {
        #[serde(default, with = "wire", skip_serializing_if = "Option::is_none")]
        table: Option<TableId>,
    },
    NewTable {
        #[serde(default, with = "wire")]
        options: TableOptions,
        #[serde(default)]
        listed: bool,
    },
}

impl Wire for Goal {
    type Form = GoalForm;

    fn to_form(&self) -> GoalForm {
        match *self {
            Self::Table(table) => GoalForm::Table { table },
            Self::FreeSeat(table) => GoalForm::FreeSeat { table },
            Self::Open { options, listed } => GoalForm::NewTable { options, listed },
        }
    }

    fn from_form(form: GoalForm) -> Result<Self, &'static str> {
        Ok(match form {
            GoalForm::Table { table } => Self::Table(table),
            GoalForm::FreeSeat { table } => Self::FreeSeat(table),
            GoalForm::NewTable { options, listed } => Self::Open { options, listed },
        })
    }
}
