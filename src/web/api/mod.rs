//! The JavaScript API. It converts arguments and answers, and decides nothing.
//!
//! `www/package/types.d.ts` has the shapes, and `docs/api.md` the meanings.

mod answers;
mod arguments;

use js_sys::{Object, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::decode::decode;
use crate::document::{Algorithm, Document, Limit, MAX_BYTES, Picture, Top, View};
use crate::export::{Format, export};
use crate::import::{Options, read_table};
use crate::learn::{self, LISTED};
use crate::practice::{Side, split_answer};
use answers::Writer;
use arguments::{Failure, json, parse};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("../../../www/package/types.d.ts");

#[wasm_bindgen]
extern "C" {
    /// Encodes a string natively, many times faster than the glue's own loop.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Uint8Array;
}

/// How many members of G `explain` details unless it is told otherwise.
const EXPLAINED: usize = 50;

/// A table, and all that can be learnt from it.
#[wasm_bindgen]
pub struct Lesson {
    document: Document,
    lesson: learn::Lesson,
}

/// Reads a table from text or bytes.
#[wasm_bindgen]
pub fn learn(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] table: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Result<Lesson, Failure> {
    let mut options = Options::from_json(json(options, "options")?)?;
    let bytes = if table.is_string() {
        options.encoding = None;
        TextEncoder::new().encode(&table)
    } else {
        arguments::bytes(&table)?
    };
    if bytes.length() as usize > MAX_BYTES {
        return Err(crate::ReadError::from(Limit::Bytes).into());
    }
    let (document, table) =
        read_table(&decode(&bytes.to_vec(), options.encoding.as_deref())?, &options)?;
    Ok(Lesson { document, lesson: learn::Lesson::new(table) })
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    limit: Option<f64>,
    count: Option<bool>,
    step: Option<f64>,
    algorithm: Option<Algorithm>,
    view: Option<Picture>,
    top: Option<Top>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected a text, or an object with the texts “specific” and “general”"
)]
enum Written {
    Together(String),
    Apart { specific: Option<String>, general: Option<String> },
}

impl Settings {
    fn of(value: JsValue) -> Result<Self, Failure> {
        Ok(parse::<Option<Settings>>(value, "options")?.unwrap_or_default())
    }

    fn limit(&self, usual: usize) -> Result<usize, Failure> {
        self.limit.map_or(Ok(usual), |limit| arguments::whole(limit, "limit", usize::MAX))
    }
}

impl Lesson {
    fn step(&self, step: JsValue) -> Result<usize, Failure> {
        self.checked_step(parse(step, "step")?)
    }

    fn checked_step(&self, step: Option<f64>) -> Result<usize, Failure> {
        let last = self.lesson.table.steps();
        step.map_or(Ok(last), |step| arguments::whole(step, "step", last))
    }

    fn writer(&self) -> Writer<'_> {
        Writer::new(&self.lesson)
    }
}

#[wasm_bindgen]
impl Lesson {
    /// How the table was read.
    #[wasm_bindgen(getter, unchecked_return_type = "Table")]
    pub fn table(&self) -> Object {
        self.writer().table(&self.document)
    }

    /// Find-S, S, G, the counts and the status after a step.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] step: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ limit?: number; count?: boolean }")]
        options: JsValue,
    ) -> Result<Object, Failure> {
        let settings = Settings::of(options)?;
        Ok(self.writer().state(&self.lesson.state(
            self.step(step)?,
            settings.limit(LISTED)?,
            settings.count != Some(false),
        )))
    }

    /// The verdict and the votes on an instance.
    #[wasm_bindgen(unchecked_return_type = "Votes")]
    pub fn classify(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(string | number | null)[]")] values: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] step: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ count?: boolean }")] options: JsValue,
    ) -> Result<Object, Failure> {
        let language = self.lesson.language();
        let cells = arguments::cells(values, language.attributes.len())?;
        let instance = language.instance(cells.iter().map(String::as_str));
        Ok(answers::votes(&self.lesson.classify(
            &instance,
            self.step(step)?,
            Settings::of(options)?.count != Some(false),
        )))
    }

    /// The instance that splits the version space most evenly.
    #[wasm_bindgen(unchecked_return_type = "Suggestion | null")]
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] step: JsValue,
    ) -> Result<JsValue, Failure> {
        let found = self.lesson.suggest(self.step(step)?).get().flatten();
        Ok(found.map_or(JsValue::NULL, |suggestion| self.writer().suggestion(&suggestion).into()))
    }

    /// The numbers of rows that no hypothesis fits together.
    #[wasm_bindgen(unchecked_return_type = "number[] | null")]
    pub fn conflict(&self) -> JsValue {
        self.lesson.conflict().map_or(JsValue::NULL, |conflict| {
            answers::list(conflict.rows(), |row| row.number().into())
        })
    }

    /// What a step's row did, as data and in words.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] step: JsValue,
        #[wasm_bindgen(
            unchecked_optional_param_type = "{ limit?: number; algorithm?: Algorithm }"
        )]
        options: JsValue,
    ) -> Result<Object, Failure> {
        let settings = Settings::of(options)?;
        let step = self.step(step)?;
        let explanation = self.lesson.explain(step, settings.limit(EXPLAINED)?);
        Ok(self.writer().explanation(&explanation, settings.algorithm.unwrap_or_default(), step))
    }

    /// Marks a written S and G.
    #[wasm_bindgen(unchecked_return_type = "Check")]
    pub fn check(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string | { specific?: string; general?: string }")]
        answer: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] step: JsValue,
    ) -> Result<Object, Failure> {
        let step = self.step(step)?;
        let written = parse(answer, "answer")?;
        let parts = match &written {
            Written::Together(text) => split_answer(text),
            Written::Apart { specific, general } => {
                let sides = [(Side::Specific, specific), (Side::General, general)].into_iter();
                sides.filter_map(|(side, text)| Some((Some(side), text.as_deref()?))).collect()
            }
        };
        let unnamed = || {
            Failure::new(
                "Say which boundary the answer is: write “S = …” and “G = …”, or give { specific, general }.",
            )
        };
        let mut markings = Vec::new();
        for (side, text) in parts {
            let side = side.ok_or_else(unnamed)?;
            markings.push((
                side,
                self.lesson.mark(side, &self.lesson.read_answer(text).map_err(Failure::new)?, step),
            ));
        }
        if markings.is_empty() { Err(unnamed()) } else { Ok(self.writer().check(&markings)) }
    }

    /// The picture, the worked solution or the table, as text.
    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ExportOptions")] options: JsValue,
    ) -> Result<String, Failure> {
        let (format, settings): (Format, _) = (parse(format, "format")?, Settings::of(options)?);
        let mut document = self.document.clone();
        document.view = View {
            step: self.checked_step(settings.step)?,
            algorithm: settings.algorithm.unwrap_or_default(),
            picture: settings.view,
            top: settings.top.unwrap_or_default(),
            ..View::default()
        };
        Ok(export(format, &document, &self.lesson))
    }
}
