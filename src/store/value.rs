//! The three SQL types that both databases share, and rows of them.

use std::rc::Rc;

use super::error::StoreError;

/// One cell. NULL comes in three types too, because PostgreSQL wants to be told which.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Int(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

/// A value with the name of its column.
pub(super) type Field = (&'static str, Value);

/// A type that is stored in one column.
pub(super) trait Column: Sized {
    const NULL: Value;

    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

impl<T: Column> Column for Option<T> {
    const NULL: Value = T::NULL;

    fn to_value(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::to_value)
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Int(None) | Value::Real(None) | Value::Text(None) => Some(None),
            _ => T::from_value(value).map(Some),
        }
    }
}

/// The parameters `$1`, `$2` and so on of a statement.
macro_rules! params {
    ($($param:expr),* $(,)?) => { [$($crate::store::value::Column::to_value(&$param)),*] };
}

/// The [`Field`]s to write, each as `column: value`.
macro_rules! fields {
    ($($column:ident: $value:expr),* $(,)?) => {
        [$((stringify!($column), $crate::store::value::Column::to_value(&$value))),*].into_iter()
    };
}

pub(super) use {fields, params};

/// One row of a query's result, which is read by the names of its columns.
#[derive(Debug)]
pub(crate) struct Row {
    pub names: Rc<[String]>,
    pub values: Vec<Value>,
}

impl Row {
    pub(super) fn get<T: Column>(&self, column: &str) -> Result<T, StoreError> {
        let index = self.names.iter().position(|name| name == column);
        let index = index.ok_or_else(|| StoreError::Bug(format!("no column {column} was read")))?;
        // The value is left out of the error, since it may be somebody's name.
        T::from_value(&self.values[index]).ok_or_else(|| {
            StoreError::damaged(format_args!("{column} is not a {}", std::any::type_name::<T>()))
        })
    }

    /// The value of a row that has one column.
    pub(super) fn only<T: Column>(&self) -> Result<T, StoreError> {
        self.get(&self.names[0])
    }
}
