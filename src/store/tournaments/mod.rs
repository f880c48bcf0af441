//! Tournaments, their entrants and their pairings.

pub(crate) mod entrants;
pub(crate) mod events;
pub(crate) mod pairings;

use super::error::StoreError;
use super::transaction::Reader;
use crate::domain::{Contest, Tournament};

pub(crate) fn contest(db: &Reader<'_>, tournament: &Tournament) -> Result<Contest, StoreError> {
    let (entrants, pairings) = (entrants::all(db, tournament)?, pairings::all(db, tournament.id)?);
    Ok(Contest { format: tournament.format, entrants, pairings })
}
