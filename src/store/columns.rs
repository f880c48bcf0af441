//! The groups of columns that several tables have in common, written and read.

use super::error::StoreError;
use super::value::{Field, Row, fields};
use crate::domain::{Clock, Recipe, Setup, Variant};
use crate::id::{ChannelId, Place};
use crate::name::Person;
use crate::nim::Stuck;

/// Stands in for the channel of a server's own leaderboard or settings.
pub(super) const WHOLE_SERVER: ChannelId = ChannelId(0);

/// In place of takes that are drawn with each deal.
const SHUFFLE: &str = "shuffle";

pub(super) fn takes_of(recipe: &Recipe) -> String {
    recipe.rules().map_or_else(|| SHUFFLE.into(), |rules| rules.takes.to_string())
}

pub(super) fn recipe_fields(recipe: &Recipe) -> impl Iterator<Item = Field> {
    let (last, stuck) = match *recipe {
        Recipe::Fixed { rules, .. } => (Some(rules.last), rules.stuck),
        Recipe::Shuffle { last, .. } => (last, Stuck::LastMove),
    };
    fields![takes: takes_of(recipe), last_marble: last, stuck: stuck, sizes: recipe.sizes().cloned()]
}

pub(super) fn read_recipe(row: &Row) -> Result<Recipe, StoreError> {
    if row.get::<String>("takes")? == SHUFFLE {
        return Ok(Recipe::Shuffle { last: row.get("last_marble")?, sizes: row.get("sizes")? });
    }
    Ok(Recipe::Fixed { rules: read_rules(row)?, sizes: row.get("sizes")? })
}

pub(super) fn read_rules(row: &Row) -> Result<Variant, StoreError> {
    Ok(Variant {
        takes: row.get("takes")?,
        last: row.get("last_marble")?,
        stuck: row.get("stuck")?,
    })
}

pub(super) fn setup_fields(setup: &Setup) -> impl Iterator<Item = Field> {
    let Setup { name, recipe, first, practice } = setup;
    fields![rules_name: *name, first_move: *first, practice: *practice].chain(recipe_fields(recipe))
}

pub(super) fn read_setup(row: &Row) -> Result<Setup, StoreError> {
    Ok(Setup {
        name: row.get("rules_name")?,
        recipe: read_recipe(row)?,
        first: row.get("first_move")?,
        practice: row.get("practice")?,
    })
}

pub(super) fn place_fields(place: Place) -> impl Iterator<Item = Field> {
    fields![server: place.server, channel: place.channel, parent: place.parent]
}

pub(super) fn read_place(row: &Row) -> Result<Place, StoreError> {
    Ok(Place {
        server: row.get("server")?,
        channel: row.get("channel")?,
        parent: row.get("parent")?,
    })
}

pub(super) fn clock_fields(clock: Option<Clock>) -> impl Iterator<Item = Field> {
    let (started_at, allowance) = clock.map(|clock| (clock.started_at, clock.allowance)).unzip();
    fields![clock_started_at: started_at, allowance: allowance]
}

pub(super) fn read_clock(row: &Row) -> Result<Option<Clock>, StoreError> {
    let both = Option::zip(row.get("clock_started_at")?, row.get("allowance")?);
    Ok(both.map(|(started_at, allowance)| Clock { started_at, allowance }))
}

/// The columns of somebody's id, name and username.
type PersonColumns = [&'static str; 3];

pub(super) fn read_person(
    row: &Row,
    [id, name, username]: PersonColumns,
) -> Result<Person, StoreError> {
    Ok(Person { id: row.get(id)?, name: row.get(name)?, username: row.get(username)? })
}

/// `None` if the name is NULL, as it is wherever the id is.
pub(super) fn read_anyone(row: &Row, columns: PersonColumns) -> Result<Option<Person>, StoreError> {
    row.get::<Option<String>>(columns[1])?.map(|_| read_person(row, columns)).transpose()
}
