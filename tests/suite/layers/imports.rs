//! Reads which module of a crate imports which, following re-exports to the module that defines an item.
//!
//! Only paths are read, not types, so a method that one module adds to another's type is not traced.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree, visit, visit::Visit};

/// `a::b::C` as its three names. The crate's root has none.
type Segments = Vec<String>;

/// For each module, the siblings that it imports, and the items that it takes from each.
pub type Graph = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    /// What each `use` brings in, by its name here.
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every path in its `use` items, code, macros and attributes.
    paths: BTreeSet<Segments>,
}

#[derive(Default)]
pub struct Tree {
    modules: BTreeMap<Segments, Module>,
    /// The module that is being read.
    current: Segments,
}

/// Where a path leads. `item` is `None` for the module itself.
struct Target {
    module: Segments,
    item: Option<String>,
    /// The modules whose re-exports were followed.
    through: Vec<Segments>,
}

impl Tree {
    /// `file` is relative to `src`.
    pub fn add(&mut self, file: &Path, text: &str) {
        self.current = file.with_extension("").iter().map(|name| name.to_str().unwrap().into()).collect();
        self.current.pop_if(|name| name == "mod" || name == "lib");
        for depth in 0..=self.current.len() {
            self.modules.entry(self.current[..depth].to_vec()).or_default();
        }
        self.visit_file(&syn::parse_file(text).unwrap_or_else(|error| panic!("{file:?}: {error}")));
    }

    pub fn top_modules(&self) -> impl Iterator<Item = &str> {
        self.modules.keys().filter(|name| name.len() == 1).map(|name| name[0].as_str())
    }

    /// The modules that name another crate.
    pub fn users_of(&self, library: &str) -> impl Iterator<Item = String> {
        let uses = move |module: &Module| module.paths.iter().any(|path| path[0] == library);
        self.modules.iter().filter(move |(_, module)| uses(module)).map(|(name, _)| name.join("::"))
    }

    /// An import from `a::b` into `a::c::d` counts as one from `a::b` into its sibling `a::c`.
    pub fn sibling_imports(&self) -> Graph {
        let mut graph = Graph::new();
        for (from, module) in &self.modules {
            for path in &module.paths {
                let Some(target) = self.resolve(from, path, &mut BTreeSet::new()) else { continue };
                // A lone name that matches a module is a variable.
                if path.len() == 1 && target.item.is_none() {
                    continue;
                }
                let item = target.item.as_ref().or(target.module.last());
                for to in target.through.iter().chain([&target.module]) {
                    if let Some(fork) = from.iter().zip(to).position(|(a, b)| a != b) {
                        let imports = graph.entry(from[..=fork].join("::")).or_default();
                        imports.entry(to[..=fork].join("::")).or_default().extend(item.cloned());
                    }
                }
            }
        }
        graph
    }

    /// `None` for a path into another crate, or a local name. `open` holds the look-ups under way.
    fn resolve(&self, from: &[String], path: &[String], open: &mut BTreeSet<Segments>) -> Option<Target> {
        let mut at = Target { module: from.to_vec(), item: None, through: Vec::new() };
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                _ if at.item.is_some() => break,
                "crate" => at.module.clear(),
                "super" => drop(at.module.pop()),
                "self" => {}
                _ => match self.look_up(&at.module, name, index + 1 == path.len(), open) {
                    Some(next) => at = Target { through: [at.through, next.through].concat(), ..next },
                    None if index == 0 => return None,
                    // A macro may have defined it.
                    None => at.item = Some(name.clone()),
                },
            }
        }
        Some(at)
    }

    fn look_up(
        &self,
        at: &[String],
        name: &str,
        is_last: bool,
        open: &mut BTreeSet<Segments>,
    ) -> Option<Target> {
        let (module, child) = (&self.modules[at], [at, &[name.into()]].concat());
        let alias = module.aliases.get(name);
        // A function may be re-exported under the name of its module.
        if self.modules.contains_key(&child) && !(is_last && alias.is_some()) {
            return Some(Target { module: child, item: None, through: Vec::new() });
        }
        let here = || Target { module: at.to_vec(), item: Some(name.into()), through: Vec::new() };
        if module.defined.contains(name) {
            return Some(here());
        }
        open.insert(child.clone()).then_some(())?;
        let found = match alias {
            Some(path) => self.resolve(at, path, open).or_else(|| Some(here())),
            None => module.globs.iter().find_map(|glob| {
                let source = self.resolve(at, glob, open).filter(|source| source.item.is_none())?;
                self.look_up(&source.module, name, is_last, open)
            }),
        };
        open.remove(&child);
        found.map(|target| Target { through: [target.through, vec![at.to_vec()]].concat(), ..target })
    }

    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn add_use(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                return self.add_use([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Glob(_) => {
                self.module().paths.insert(path.clone());
                return self.module().globs.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        self.module().paths.insert(path.clone());
        self.module().aliases.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Tree {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Use(item) => return self.add_use(Vec::new(), &item.tree),
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Macro(item) => item.ident.as_ref(),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.module().defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.current.push(item.ident.to_string());
        self.module();
        visit::visit_item_mod(self, item);
        self.current.pop();
    }

    /// An exported macro is named from the crate's root.
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if let Some(name) = item.ident.as_ref().map(ToString::to_string)
            && item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"))
        {
            let path = [self.current.clone(), vec![name.clone()]].concat();
            self.modules.entry(Vec::new()).or_default().aliases.insert(name, path);
        }
        visit::visit_item_macro(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module().paths.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// serde's attributes have their paths in strings.
    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        if list.path.is_ident("serde") {
            let texts =
                list.tokens.clone().into_iter().flat_map(|token| syn::parse2::<syn::LitStr>(token.into()));
            texts.flat_map(|text| text.parse()).for_each(|path| self.visit_path(&path));
        }
        visit::visit_meta_list(self, list);
    }

    /// The inside of a macro need not parse, so any names joined by `::` count.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut paths, mut colons) = (Vec::<Segments>::new(), 0);
        for token in tokens.clone() {
            match (&token, paths.last_mut()) {
                (TokenTree::Ident(name), Some(path)) if colons == 2 => path.push(name.to_string()),
                (TokenTree::Ident(name), _) => paths.push(vec![name.to_string()]),
                (TokenTree::Group(group), _) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
            let is_colon = matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':');
            colons = if is_colon { colons + 1 } else { 0 };
        }
        self.module().paths.extend(paths);
    }
}
