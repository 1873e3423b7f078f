//! Many layouts of my own, and pages of text at the size limit.

use divan::{Bencher, black_box};
use siguo_layouts::{LayoutStore, SavedLayout};
use siguo_rules::Layout;
use siguo_storage::store::Store;

const KEPT: usize = 5000;

#[divan::bench(sample_count = 10)]
fn open_my_layouts(bencher: Bencher) {
    let (home, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let store = Store::at(home.path());
    std::fs::create_dir(store.path("layouts")).unwrap();
    for number in 0..KEPT {
        let (notes, tags) = ("司令不要先冲，工兵留着挖雷。".repeat(3), vec!["solid".into(), "四暗".into()]);
        let saved = SavedLayout {
            notes,
            tags,
            ..SavedLayout::new(format!("布局 {number}"), Layout::random(&mut rng))
        };
        std::fs::write(store.path(format!("layouts/{number}.ron")), siguo_layouts::to_ron(&saved)).unwrap();
    }
    bencher.bench_local(|| assert_eq!(LayoutStore::open(&store).items().len(), KEPT));
}

#[divan::bench(sample_count = 3, args = ["good", "bad", "titles"])]
fn largest_page(bencher: Bencher, kind: &str) {
    let part = match kind {
        "good" => format!("{}\n", Layout::random(&mut fastrand::Rng::with_seed(1))),
        "bad" => "司司司司\n".into(),
        _ => "师后\n".into(),
    };
    let page = part.repeat((siguo_layouts::LIMIT_MIB << 20) as usize / part.len());
    bencher.bench_local(|| siguo_layouts::parse(black_box(page.as_bytes())));
}
