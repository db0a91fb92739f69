//! What a caller can say about a table, to settle what the reading rules leave open.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Cause, Choice, Doubt, ReadError};
use crate::language::spelling::Case;
use crate::language::{Declaration, Terms};

/// The options of [`crate::learn`]. Each may be left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    /// Whether the first row holds the columns' names.
    pub header: Option<bool>,
    /// The column of labels.
    pub target: Option<ColumnName>,
    /// The columns to leave out. Given, even empty, it replaces the rule for row IDs.
    pub ignore: Option<Vec<ColumnName>>,
    /// The label that is positive, which need not occur.
    #[serde(deserialize_with = "Declaration::text")]
    pub positive: Option<String>,
    /// Kinds and domains, by column name.
    pub attributes: Option<BTreeMap<String, Declaration>>,
    /// Whether to keep `Aa` and `AA` apart.
    pub match_case: Option<bool>,
    /// What a hypothesis may be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
    /// The encoding of bytes that are not UTF-8. Decoding is left to the platform.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

/// A column by its name or its number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum ColumnName {
    /// Counting from 1.
    Number(usize),
    /// In any letter case.
    Name(String),
}

impl TryFrom<Value> for ColumnName {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let number =
            value.as_u64().and_then(|number| number.try_into().ok()).map(ColumnName::Number);
        number
            .or(value.as_str().map(|name| ColumnName::Name(name.into())))
            .ok_or("expected a column's name or number")
    }
}

impl std::fmt::Display for ColumnName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            ColumnName::Number(number) => write!(f, "column {number}"),
            ColumnName::Name(name) => write!(f, "column “{name}”"),
        }
    }
}

impl Options {
    /// Reads options as JavaScript gives them. An error names the option at fault.
    pub fn from_json(value: Value) -> Result<Options, ReadError> {
        let fields = match value {
            Value::Null => return Ok(Options::default()),
            Value::Object(fields) => fields,
            _ => return Err(ReadError::OptionsNotAnObject),
        };
        let read = |name: &str, value: Value| {
            serde_json::from_value(value).map_err(|error| ReadError::BadOption {
                name: name.into(),
                cause: error.to_string(),
            })
        };
        for (name, value) in &fields {
            let mut alone = serde_json::Map::new();
            alone.insert(name.clone(), value.clone());
            read(name, alone.into())?;
        }
        read("options", fields.into())
    }

    /// Takes the answer to a question.
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Header(header) => self.header = Some(header),
            Choice::Target(column) => self.target = Some(column),
            Choice::Ignore(columns) => self.ignore = Some(columns),
            Choice::Positive(label) => self.positive = Some(label),
            Choice::MatchCase(apart) => self.match_case = Some(apart),
            Choice::Encoding(encoding) => self.encoding = Some(encoding.into()),
        }
    }
}

/// The index of the column that an option names.
pub(super) fn find_column(
    names: &[String],
    wanted: &ColumnName,
    option: &'static str,
) -> Result<usize, Doubt> {
    let found = match wanted {
        ColumnName::Number(number) => number.checked_sub(1).filter(|&index| index < names.len()),
        ColumnName::Name(name) => {
            let alike = || names.iter().position(|other| Case::Ignore.same(other, name));
            names.iter().position(|other| other == name).or_else(alike)
        }
    };
    found.ok_or_else(|| Doubt {
        cause: Cause::NoSuchColumn { option, wanted: wanted.clone(), columns: names.len() },
        choices: names.iter().cloned().map(ColumnName::Name).map(Choice::Target).collect(),
    })
}
