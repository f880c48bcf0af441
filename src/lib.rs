//! A Discord bot and terminal game that hosts Nim.
