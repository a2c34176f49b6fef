use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// The way from the top of a file to one value in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field(Vec<Step>);

impl Field {
    #[must_use]
    pub fn key(&self, key: &str) -> Self {
        Self([self.steps(), &[Step::Key(key.into())]].concat())
    }

    #[must_use]
    pub fn index(&self, index: usize) -> Self {
        Self([self.steps(), &[Step::Index(index)]].concat())
    }

    /// Each of `items`, which are the list under `key`, with its own field.
    pub fn each<'a, T>(
        &self,
        key: &str,
        items: &'a [T],
    ) -> impl Iterator<Item = (Self, &'a T)> + use<'a, T> {
        let list = self.key(key);
        items.iter().enumerate().map(move |(index, item)| (list.index(index), item))
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            Step::Index(index) => write!(f, "[{index}]"),
            Step::Key(key) => {
                write!(f, "{}{}", if depth == 0 { "" } else { "." }, key.escape_debug())
            }
        })
    }
}
