//! Assignments, and what pupils have made of them. The tries are games.

pub(crate) mod assignments;
pub(crate) mod work;
