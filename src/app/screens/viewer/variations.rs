//! The tree of variations: the open one move by move, with the others folded to a row each.

use siguo_replays::{
    Timeline,
    study::{Node, NodeId, Place, Play, Variations},
};

use super::{mode::Mode, study::Studied};
use crate::app::{prelude::*, widgets::ROW};

const NAME_LIMIT: usize = 60;
const INDENT: f32 = 12.0;

#[derive(Resource, Default)]
pub(super) struct VariationList {
    /// The tree before and after each promotion and deletion, and the place before.
    undo: Vec<([Variations; 2], Place)>,
    /// The place that the list last scrolled to.
    followed: Option<Place>,
}

#[derive(Clone, Copy)]
enum Row {
    /// The start of a variation, with its depth.
    Branch(NodeId, u8),
    /// A step of the open line.
    Step(usize),
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<VariationList>(Screen::Viewer);
}

impl VariationList {
    pub fn show(&mut self, ui: &mut Ui, studied: &mut Studied) {
        ui.horizontal(|ui| self.tools(ui, studied));
        let (rows, place) = (rows(studied), studied.transport.place());
        if rows.is_empty() {
            return widgets::hint(ui, tr!(studied.language, "study-about"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = widgets::rest("variations");
        let current =
            rows.iter().position(|row| matches!(*row, Row::Step(step) if step == studied.transport.step));
        let has_moved = self.followed.replace(place) != Some(place);
        if let Some(current) = current.filter(|_| has_moved) {
            let room = ui.available_height();
            area = area.vertical_scroll_offset(
                (current as f32 * ROW - room / 2.0).min(rows.len() as f32 * ROW - room).max(0.0),
            );
        }
        let list = |ui: &mut Ui, shown: std::ops::Range<usize>| {
            rows[shown].iter().filter_map(|&own| row(ui, studied, own)).last()
        };
        if let Some(place) = area.show_rows(ui, ROW, rows.len(), list).inner {
            studied.go_to(place);
        }
    }

    fn tools(&mut self, ui: &mut Ui, studied: &mut Studied) {
        let (language, place, tree) =
            (*studied.language, studied.transport.place(), &studied.study().variations);
        let node = if let Place::Node(id) = place { tree.get(id).map(|node| (id, node.after)) } else { None };
        let (may_promote, head) =
            (node.and_then(|(id, _)| tree.promotable(id)).is_some(), node.and_then(|(id, _)| tree.head(id)));
        let mut head = head.map(|head| (head.id, head.name.clone()));
        ui.spacing_mut().item_spacing.x = 3.0;
        let promoted =
            Button::tool(language, "study-promote", icon::ARROW_FAT_UP).clicked_if(may_promote, ui);
        let deleted = Button::tool(language, "study-delete", icon::TRASH).clicked_if(node.is_some(), ui);
        let undone =
            Button::tool(language, "study-undo", icon::ARROW_U_UP_LEFT).clicked_if(!self.undo.is_empty(), ui);
        if let Some((id, name)) = &mut head {
            if widgets::text_line(ui, name, &tr!(language, "study-name"), NAME_LIMIT).changed() {
                studied.change(|study| study.variations.get_mut(*id).map(|node| node.name.clone_from(name)));
            }
        } else if studied.viewed.game.record.setup.rules.has_layouts()
            && Button::new(tr!(language, "set-up")).icon(icon::PUZZLE_PIECE).wide().clicked(ui)
        {
            studied.commands.set_state(Mode::SetUp);
        }
        if let Some((id, parent)) = node.filter(|_| promoted || deleted) {
            let earlier = studied.study().variations.clone();
            studied.change(
                |study| if deleted { study.variations.delete(id) } else { study.variations.promote(id) },
            );
            self.undo.push(([earlier, studied.study().variations.clone()], place));
            studied.go_to(if deleted { parent } else { place });
        } else if let Some(([earlier, later], place)) = self.undo.pop_if(|_| undone) {
            studied.change(|study| study.variations.undo(&earlier, &later));
            studied.go_to(place);
        }
    }
}

fn rows(studied: &Studied) -> Vec<Row> {
    let (tree, places) = (&studied.study().variations, &studied.transport.line.places);
    let last = Place::Game(studied.transport.game.last_step());
    let mut roots: Vec<&Node> = tree.nodes().iter().filter(|node| node.after <= last).collect();
    roots.sort_by_key(|root| root.after);
    let mut rows = Vec::new();
    for root in roots {
        rows.push(Row::Branch(root.id, 0));
        let first = places.iter().position(|&place| place == Place::Node(root.id)).unwrap_or(places.len());
        for step in first..places.len() {
            rows.push(Row::Step(step));
            let siblings = tree.children(places[step.saturating_sub(1)]).filter(|_| step > first);
            rows.extend(
                siblings
                    .filter(|other| Place::Node(other.id) != places[step])
                    .map(|other| Row::Branch(other.id, 2)),
            );
        }
    }
    rows
}

/// Of the variation that starts with `node`, after `step` of the timeline.
pub(super) fn branch_name(studied: &Studied, node: &Node, timeline: &Timeline, step: usize) -> String {
    let mut children = studied.study().variations.children(Place::Node(node.id));
    match &node.play {
        _ if !node.name.is_empty() => node.name.clone(),
        // An earlier coach named the lines that start from a position of its own.
        Play::SetUp(_) if let Some(named) = children.find(|child| !child.name.is_empty()) => {
            named.name.clone()
        }
        Play::SetUp(_) => tr!(studied.language, "study-position"),
        Play::Move(made) => {
            words::step(*made, &timeline.view(step, studied.transport.perspective), *studied.language)
        }
    }
}

/// Returns where a click on it leads.
fn row(ui: &mut Ui, studied: &Studied, row: Row) -> Option<Place> {
    let (language, transport, palette) = (*studied.language, &studied.transport, theme::palette(ui));
    let (place, depth) = match row {
        Row::Branch(id, depth) => (Place::Node(id), depth),
        Row::Step(step) => (transport.line.places[step], 1),
    };
    let Place::Node(id) = place else { return None };
    let node = studied.study().variations.get(id)?;
    let (timeline, step) = match node.after {
        Place::Game(step) => (&transport.game, step),
        parent => (&transport.line.timeline, transport.line.step_of(parent)?),
    };
    let number = timeline.moves_at(step) + 1;
    let what = match (&node.play, row) {
        (_, Row::Branch(..)) => branch_name(studied, node, timeline, step),
        (Play::SetUp(_), _) => tr!(language, "study-position"),
        (Play::Move(_), Row::Step(step)) => {
            let after = transport.line.timeline.view(step, transport.perspective);
            words::sentence(after.moves().last()?, &after, language)
        }
    };
    let text = match (row, &node.play) {
        (Row::Branch(..), _) => format!("{} {number}. {what}", icon::GIT_BRANCH),
        (_, Play::SetUp(_)) => what,
        _ => format!("{number}. {what}"),
    };
    let is_step = matches!(row, Row::Step(_));
    let end = if is_step && !node.comment.is_empty() { icon::CHAT_TEXT } else { "" };
    let contents = |ui: &mut Ui| {
        ui.add_space(INDENT * f32::from(depth));
        widgets::list_row(ui, &text, (end, palette.accent), is_step && place == transport.place()).clicked()
    };
    ui.spacing_mut().interact_size.y = ROW;
    ui.horizontal(contents).inner.then_some(place)
}
