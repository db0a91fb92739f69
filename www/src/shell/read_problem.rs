//! Says why a table was not read, or asks the question that reading it depends on.

use yew::prelude::*;

use super::reader::{ReadProblem, Reader};
use crate::blocks::block;
use crate::widgets::{Button, Scroller};

pub fn read_problem(reader: &Reader, problem: &ReadProblem) -> Html {
    match problem {
        ReadProblem::Fault(fault) => html! { <p class="wrong" role="alert">{ fault }</p> },
        ReadProblem::Doubt(bytes, doubt) => {
            let answers = doubt.answers.iter().cloned().map(|(label, source)| {
                let bytes = bytes.clone();
                (label, reader.on(move |reader, _| reader.read(source.clone(), bytes.clone())))
            });
            html! {
                <div>
                    { question(&doubt.text, answers.collect(), doubt.has_likeliest) }
                    if let Some(rows) = &doubt.preview {
                        <Scroller name="The first rows">{ block(rows) }</Scroller>
                    }
                </div>
            }
        }
        ReadProblem::Sheets(file, sheets) => {
            let answers = sheets.iter().cloned().map(|sheet| {
                let file = file.clone();
                (sheet.clone(), reader.on(move |reader, _| reader.workbook(&file, Some(&sheet))))
            });
            let asked = "This workbook has several sheets. Which holds the table?";
            html! { <div>{ question(asked, answers.collect(), true) }</div> }
        }
    }
}

fn question(text: &str, answers: Vec<(String, Callback<MouseEvent>)>, has_likeliest: bool) -> Html {
    html! {
        <>
            <p class="question" role="alert">{ text }</p>
            <div class="tools">
                for (n, (label, onclick)) in answers.into_iter().enumerate() {
                    <Button class={classes!((has_likeliest && n == 0).then_some("primary"))} {onclick}>
                        { label }
                    </Button>
                }
            </div>
        </>
    }
}
