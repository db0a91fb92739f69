//! The student works out the next step: with pickers, or by pasting an answer.

use yew::prelude::*;

use crate::document::Algorithm;
use crate::explain::words;
use crate::language::Hypothesis;
use crate::practice::{Judgement, Marking, Side, split_answer};
use crate::session::Action;
use crate::web::page::browser::form_value;
use crate::web::page::picture::picker;
use crate::web::page::ui::{Props, Ui};
use crate::web::page::widgets::{
    Attributed, area, button, disclosure, form, icon, labelled, select, tag, text, tools, when,
};

/// An answer starts from this many members of the G before.
const CARRIED: usize = 12;
const SIDES: [Side; 2] = [Side::Specific, Side::General];

/// An answer in the making.
#[derive(Clone, PartialEq)]
struct Draft {
    /// The step that it is for.
    step: usize,
    /// S and G. A boundary that is not asked for is none.
    sides: [Option<Vec<Hypothesis>>; 2],
    checked: bool,
    hints: usize,
}

impl Draft {
    /// The present boundaries, as a start on the next.
    fn carried(ui: &Ui) -> Draft {
        let step = ui.view().step;
        let space = ui.lesson.space(ui.view().step);
        let sides = match ui.view().algorithm {
            Algorithm::FindS => [Some(vec![space.find_s().clone()]), None],
            Algorithm::CandidateElimination => [
                Some(space.specific().into_iter().cloned().collect()),
                Some(ui.lesson.general(step, CARRIED).members),
            ],
        };
        Draft { step: step + 1, sides, checked: false, hints: 0 }
    }

    fn marking(&self, ui: &Ui, side: usize) -> Option<Marking> {
        let answer = self.sides[side].as_ref().filter(|_| self.checked)?;
        Some(if ui.view().algorithm == Algorithm::FindS {
            ui.lesson.mark_find_s(answer, self.step)
        } else {
            ui.lesson.mark(SIDES[side], answer, self.step)
        })
    }
}

#[component]
pub fn Practice(Props { ui }: &Props) -> Html {
    // A draft holds only for the table, the step and the algorithm that it was begun for.
    let occasion = (ui.table_id(), ui.view().step, ui.view().algorithm);
    let stored = use_state(|| None::<(_, Draft)>);
    let draft = stored
        .as_ref()
        .filter(|(begun, _)| *begun == occasion)
        .map_or_else(|| Draft::carried(ui), |(_, draft)| draft.clone());
    let save = Callback::from(move |draft: Draft| stored.set(Some((occasion.clone(), draft))));
    let change = |change: &dyn Fn(&mut Draft)| {
        let mut changed = draft.clone();
        change(&mut changed);
        save.reform(move |_: MouseEvent| changed.clone())
    };
    let written = disclosure(ui, "written", "Paste an answer that you have written", &|| {
        paste(ui, &draft, &save)
    });
    if draft.step > ui.document().rows() {
        let again = button("", "Start again", ui.on(Action::Step(0)));
        return tag(
            "div",
            "practice",
            vec![text("h2", "", "That was the last row"), tools(vec![again]), written],
        );
    }

    let markings = [0, 1].map(|side| draft.marking(ui, side));
    let solved = draft.checked && markings.iter().flatten().all(Marking::is_right);
    let hints = if draft.hints > 0 {
        words::hints(&ui.lesson, ui.view().algorithm, draft.step)
    } else {
        Vec::new()
    };
    let exhausted = draft.hints > 0 && draft.hints >= hints.len();
    let reveal = ui.on(Action::Reveal(draft.step));
    let buttons = vec![
        if solved {
            button("primary", "Go on", reveal.clone())
        } else {
            button("primary", "Check", change(&|draft| draft.checked = true))
        },
        when(!solved, || {
            if exhausted {
                button("", "Show the answer", reveal)
            } else {
                button("", "Hint", change(&|draft| draft.hints += 1))
            }
        }),
        text(
            "b",
            if solved { "right" } else { "wrong" },
            if solved {
                "Correct."
            } else if draft.checked {
                "Not yet."
            } else {
                ""
            },
        )
        .attr("role", "status"),
    ];
    let asked = if ui.view().algorithm == Algorithm::FindS { "is h" } else { "are S and G" };
    let children = vec![
        text("h2", "", &format!("Your turn: what {asked} after row {}?", draft.step)),
        (0..2).map(|side| boundary(ui, &draft, side, markings[side].as_ref(), &save)).collect(),
        tag(
            "div",
            "",
            vec![tag(
                "ol",
                "hints",
                hints.iter().take(draft.hints).map(|hint| text("li", "", hint)).collect(),
            )],
        )
        .attr("aria-live", "polite"),
        tools(buttons),
        written,
    ];
    tag("div", "practice", children)
}

fn boundary(
    ui: &Ui,
    draft: &Draft,
    side: usize,
    marking: Option<&Marking>,
    save: &Callback<Draft>,
) -> Html {
    let Some(members) = &draft.sides[side] else { return Html::default() };
    let letter = if ui.view().algorithm == Algorithm::FindS { "h" } else { SIDES[side].letter() };
    // Puts a hypothesis at a place in the list, or takes away what is there.
    let put = |place: usize| {
        let draft = draft.clone();
        save.reform(move |h: Option<Hypothesis>| {
            let mut draft = Draft { checked: false, ..draft.clone() };
            if let Some(members) = &mut draft.sides[side] {
                _ = members.splice(place..(place + 1).min(members.len()), h.clone())
            }
            draft
        })
    };
    let member = |(place, h): (usize, &Hypothesis)| {
        let name = format!("{letter} member {}", place + 1);
        let verdict = marking.map(|marking| &marking.members[place].1).map_or_else(
            Html::default,
            |judgement| {
                let (class, sign) = if *judgement == Judgement::Right {
                    ("right", "✓")
                } else {
                    ("wrong", "✕")
                };
                text("p", class, &format!("{sign} {}", words::judgement(&ui.lesson, judgement)))
            },
        );
        let remove = icon("×", &format!("Remove {name}"), put(place).reform(|_| None));
        tag("li", "", vec![picker(ui, &name, h, &put(place).reform(Some)), remove, verdict])
    };
    let anything = ui.lesson.language().anything();
    let add = button(
        "quiet add",
        &format!("Add to {letter}"),
        put(members.len()).reform(move |_| Some(anything.clone())),
    );
    let lacking = marking
        .and_then(words::missing)
        .map_or_else(Html::default, |missing| text("span", "wrong", &format!("✕ {missing}")));
    let heading = tools(vec![
        text("b", ["specific", "general"][side], letter),
        when(members.is_empty(), || text("span", "hint", "is empty")),
        add,
        lacking,
    ]);
    tag(
        "div",
        "boundary",
        vec![heading, tag("ul", "", members.iter().enumerate().map(member).collect())],
    )
}

fn paste(ui: &Ui, draft: &Draft, save: &Callback<Draft>) -> Vec<Html> {
    let last = ui.document().rows();
    let steps: Vec<String> = (1..=last.min(500)).map(|step| step.to_string()).collect();
    let (own, step) = (draft.clone(), draft.step.min(last));
    let pick = select(
        "After row",
        &steps,
        step.saturating_sub(1),
        save.reform(move |index: usize| Draft {
            step: index + 1,
            checked: false,
            hints: 0,
            ..own.clone()
        }),
    );
    let (save, hints) = (save.clone(), draft.hints);
    let check = ui.with(move |ui, event: MouseEvent| {
        let mut sides = [None, None];
        for (side, written) in [(0, form_value(&event, "s")), (1, form_value(&event, "g"))] {
            // Either box may hold a whole answer, under the headings S and G.
            let parts = if ui.lesson.language().parse(&written).is_ok() {
                vec![(None, &*written)]
            } else {
                split_answer(&written)
            };
            for (named, text) in parts.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
                match ui.lesson.read_answer(text) {
                    Ok(members) => {
                        sides[named.map_or(side, |named| usize::from(named == Side::General))] =
                            Some(members)
                    }
                    Err(error) => return ui.notify(format!("{error}.")),
                }
            }
        }
        sides[1].take_if(|_| ui.view().algorithm == Algorithm::FindS);
        ui.send(Action::Notify(
            sides
                .iter()
                .all(Option::is_none)
                .then(|| "Write S, G or both first. An empty boundary is {}.".into()),
        ));
        if sides.iter().any(Option::is_some) {
            save.emit(Draft { step, sides, checked: true, hints });
        }
    });
    // Hidden and not taken away, so that what was written outlasts a look at Find-S.
    let general = html! { <div hidden={ui.view().algorithm == Algorithm::FindS}>{area("g", "G", "", 2)}</div> };
    vec![form(vec![
        labelled("After row", pick),
        area("s", "S", "", 1),
        general,
        button("", "Check what I wrote", check).usable(last > 0),
    ])]
}
