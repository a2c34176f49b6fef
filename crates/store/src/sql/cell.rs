//! The values that both databases hold, and how ours become them.

use parlor_engine::{Partnership, Seat};

use crate::{MatchNumber, ProfileId, SeatKey, TableId, TeamId, Timestamp, TokenHash};

#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Null,
    Integer(i64),
    Text(&'a str),
    Bytes(&'a [u8]),
}

pub trait ToCell {
    fn cell(&self) -> Cell<'_>;
}

pub trait FromCell: Sized {
    /// Unless the cell holds some other kind of value.
    fn from_cell(cell: Cell) -> Option<Self>;
}

macro_rules! integers {
    ($($kind:ty),+) => {$(
        impl ToCell for $kind {
            fn cell(&self) -> Cell<'_> {
                Cell::Integer(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }

        impl FromCell for $kind {
            fn from_cell(cell: Cell) -> Option<Self> {
                i64::from_cell(cell)?.try_into().ok()
            }
        }
    )+};
}

macro_rules! wrappers {
    ($($kind:ty),+) => {$(
        impl ToCell for $kind {
            fn cell(&self) -> Cell<'_> {
                self.0.cell()
            }
        }

        impl FromCell for $kind {
            fn from_cell(cell: Cell) -> Option<Self> {
                FromCell::from_cell(cell).map(Self)
            }
        }
    )+};
}

integers!(i32, u8, u16, u32, u64, usize);
wrappers!(
    MatchNumber,
    ProfileId,
    SeatKey,
    TableId,
    TeamId,
    Timestamp,
    TokenHash,
    Seat,
    Partnership
);

impl ToCell for i64 {
    fn cell(&self) -> Cell<'_> {
        Cell::Integer(*self)
    }
}

impl FromCell for i64 {
    fn from_cell(cell: Cell) -> Option<Self> {
        if let Cell::Integer(number) = cell { Some(number) } else { None }
    }
}

impl ToCell for bool {
    fn cell(&self) -> Cell<'_> {
        Cell::Integer((*self).into())
    }
}

impl FromCell for bool {
    fn from_cell(cell: Cell) -> Option<Self> {
        Some(i64::from_cell(cell)? != 0)
    }
}

impl ToCell for &str {
    fn cell(&self) -> Cell<'_> {
        Cell::Text(self)
    }
}

impl ToCell for String {
    fn cell(&self) -> Cell<'_> {
        Cell::Text(self)
    }
}

impl FromCell for String {
    fn from_cell(cell: Cell) -> Option<Self> {
        match cell {
            Cell::Text(text) => Some(text.to_owned()),
            _ => Self::from_utf8(Vec::from_cell(cell)?).ok(),
        }
    }
}

impl ToCell for Vec<u8> {
    fn cell(&self) -> Cell<'_> {
        Cell::Bytes(self)
    }
}

impl FromCell for Vec<u8> {
    fn from_cell(cell: Cell) -> Option<Self> {
        if let Cell::Bytes(bytes) = cell { Some(bytes.to_vec()) } else { None }
    }
}

impl<const N: usize> ToCell for [u8; N] {
    fn cell(&self) -> Cell<'_> {
        Cell::Bytes(self)
    }
}

impl<const N: usize> FromCell for [u8; N] {
    fn from_cell(cell: Cell) -> Option<Self> {
        Vec::from_cell(cell)?.try_into().ok()
    }
}

impl<T: ToCell> ToCell for Option<T> {
    fn cell(&self) -> Cell<'_> {
        self.as_ref().map_or(Cell::Null, T::cell)
    }
}

impl<T: FromCell> FromCell for Option<T> {
    fn from_cell(cell: Cell) -> Option<Self> {
        if let Cell::Null = cell { Some(None) } else { T::from_cell(cell).map(Some) }
    }
}
