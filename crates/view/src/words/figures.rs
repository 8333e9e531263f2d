//! What the drawings of an input are called.

use banrye_shape::figure::{Figure, Network, Picture, Structure};

use super::steps;
use crate::Lang;
use crate::lang::{grouped, plural};
use crate::terminal::text::visible;

/// `Case 2, roads: a directed graph of 3 vertices and 2 edges. On each edge: cost.`
pub(crate) fn caption(lang: Lang, figure: &Figure) -> String {
    let case = figure.case.iter().map(|&it| steps::case(lang, it));
    let name = (!figure.name.is_empty()).then(|| visible(&figure.name));
    let title = Vec::from_iter(case.chain(name)).join(", ");
    let mut text = match &figure.picture {
        Picture::Grid(grid) => {
            let (height, width) = (grid.rows.len(), grid.rows[0].len());
            let (rows, columns) = (plural(height, "row"), plural(width, "column"));
            say!(
                lang,
                "a grid of {rows} and {columns}.",
                "{height}행 {width}열 격자."
            )
        }
        Picture::Network(network) => {
            let sentences = [kind(lang, network)].into_iter();
            Vec::from_iter(sentences.chain(remarks(lang, network))).join(" ")
        }
    };
    if !title.is_empty() {
        return format!("{title}: {text}");
    }
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

fn kind(lang: Lang, network: &Network) -> String {
    let count = network.vertices.len() as u64 + network.left_out;
    let (nodes, all) = (plural(count, "node"), grouped(count));
    let vertices = format!("{all} {}", if count == 1 { "vertex" } else { "vertices" });
    let lines = network.edges.len();
    let edges = plural(lines, "edge");
    match (&network.structure, network.is_directed) {
        (Structure::LinkedList, _) => say!(
            lang,
            "a linked list of {nodes}.",
            "노드 {all}개의 연결 리스트."
        ),
        (Structure::BinaryTree, _) => say!(
            lang,
            "a binary tree of {nodes}.",
            "노드 {all}개의 이진 트리."
        ),
        (Structure::Tree, true) => say!(
            lang,
            "a rooted tree of {vertices}.",
            "정점 {all}개의 루트 있는 트리."
        ),
        (Structure::Tree, false) => say!(lang, "a tree of {vertices}.", "정점 {all}개의 트리."),
        (_, true) => say!(
            lang,
            "a directed graph of {vertices} and {edges}.",
            "정점 {all}개, 간선 {lines}개의 방향 그래프."
        ),
        (_, false) => say!(
            lang,
            "a graph of {vertices} and {edges}.",
            "정점 {all}개, 간선 {lines}개의 그래프."
        ),
    }
}

/// How to read a network, and what it leaves out.
fn remarks(lang: Lang, network: &Network) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Structure::Matrix(absent) = &network.structure {
        remarks.push(say!(
            lang,
            "Each cell off the diagonal that is not {absent} is drawn as an edge.",
            "대각선 밖에서 {absent}이(가) 아닌 칸을 간선으로 그렸습니다."
        ));
    }
    if !network.label_names.is_empty() && !network.edges.is_empty() {
        let names = visible(&network.label_names.join(", "));
        remarks.push(say!(
            lang,
            "On each edge: {names}.",
            "간선 위의 값: {names}."
        ));
    }
    if network.left_out > 0 {
        let count = grouped(network.left_out);
        remarks.push(say!(
            lang,
            "Vertices with no edge are left out: {count}.",
            "간선이 없는 정점 {count}개는 생략했습니다."
        ));
    }
    remarks
}

pub(crate) fn left_out(lang: Lang, count: usize) -> String {
    let count = grouped(count);
    say!(
        lang,
        "Further drawings left out: {count}.",
        "나머지 그림 {count}개는 생략했습니다."
    )
}
