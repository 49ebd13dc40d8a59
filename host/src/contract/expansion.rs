//! `$(NAME)` in a process's arguments and variables, as the kubelet reads it.

use std::collections::BTreeMap;

use crate::common::units::MIB;

/// How much may be put into all variables, or into all arguments.
const MOST_ADDED: usize = 2 * MIB;
/// The longest chain of variables that name each other.
const MOST_ROUNDS: usize = 16;

#[derive(Default)]
pub struct Expansion {
    added: usize,
}

impl Expansion {
    /// An unknown name stays, and `$$` is one `$`.
    pub fn expand(
        &mut self,
        text: &str,
        values: &BTreeMap<String, String>,
    ) -> Result<String, String> {
        self.added +=
            names_in(text).filter_map(|name| values.get(name)).map(String::len).sum::<usize>();
        if self.added > MOST_ADDED {
            return Err(
                "`$(NAME)` adds more than 2Mi to env or args; put large values in `files`".into()
            );
        }
        let expand_part = |part: &str| {
            let mut pieces = part.split("$(");
            let first = pieces.next().unwrap_or_default().to_owned();
            pieces.fold(first, |done, piece| {
                let known =
                    piece.split_once(')').and_then(|(name, rest)| Some((values.get(name)?, rest)));
                done + &known
                    .map_or_else(|| format!("$({piece}"), |(value, rest)| format!("{value}{rest}"))
            })
        };
        Ok(Vec::from_iter(text.split("$$").map(expand_part)).join("$"))
    }
}

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split("$$").flat_map(|part| part.split("$(").skip(1));
    pieces.filter_map(|piece| Some(piece.split_once(')')?.0))
}

/// Adds the written variables to `values`. They have no order, so each comes after those that it names.
pub fn add_variables(
    mut written: BTreeMap<&str, String>,
    values: &mut BTreeMap<String, String>,
) -> Result<(), String> {
    let mut expansion = Expansion::default();
    for _ in 0..MOST_ROUNDS {
        // A variable's own name stays, as in a Pod.
        let waits = |name: &str, text: &str| {
            names_in(text).any(|named| named != name && written.contains_key(named))
        };
        let due = written.iter().filter(|(name, text)| !waits(name, text));
        for (name, text) in Vec::from_iter(due.map(|(name, text)| (*name, text.clone()))) {
            values.insert(name.into(), expansion.expand(&text, values)?);
            written.remove(name);
        }
    }
    match written.keys().next() {
        None => Ok(()),
        Some(name) => Err(format!(
            "env.{name}: variables name each other in a circle, or more than {MOST_ROUNDS} deep; write `$$(` for a plain `$(`"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variables<const N: usize>(written: [(&str, &str); N]) -> Result<Vec<String>, String> {
        let mut values = BTreeMap::from([("C".into(), "x".into())]);
        add_variables(written.map(|(name, text)| (name, text.into())).into(), &mut values)?;
        Ok(values.into_values().collect())
    }

    #[test]
    fn a_variable_gets_the_expanded_value_of_another() {
        let chain = [("A", "pg://$(B)"), ("B", "$(C)@db"), ("D", "$(D) $(E) $$(C) $(C)$(C) $(")];
        assert_eq!(variables(chain).unwrap(), ["pg://x@db", "x@db", "x", "$(D) $(E) $(C) xx $("]);
    }

    #[test]
    fn circles_and_growth_past_the_limit_are_refused() {
        assert!(variables([("A", "$(B)"), ("B", "$(A)")]).unwrap_err().contains("circle"));
        let [a, b] = ["$(B)", "$(C)"].map(|text| text.repeat(2000));
        assert!(variables([("A", &a), ("B", &b)]).unwrap_err().contains("2Mi"));
    }
}
