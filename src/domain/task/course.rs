//! The course: lessons of a few exercises each, as `course.toml` lists them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::domain::variant::{State, Variant};
use crate::nim::Stuck;

static COURSE: LazyLock<Course> =
    LazyLock::new(|| toml::from_str(include_str!("course.toml")).expect("a test reads it"));

#[derive(Deserialize)]
struct Course {
    lesson: Vec<Lesson>,
}

/// One lesson. `course.toml` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    name: String,
    takes: String,
    last: String,
    exercises: Vec<String>,
    #[serde(default)]
    pub ends_with_a_picture: bool,
}

impl Lesson {
    pub fn count() -> u64 {
        COURSE.lesson.len() as u64
    }

    pub fn steps(&self) -> u64 {
        self.exercises.len() as u64
    }
}

/// One task of the course. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exercise {
    number: u64,
    step: u64,
}

impl Exercise {
    pub const FIRST: Self = Self { number: 1, step: 1 };

    /// `None` if the course has no such lesson, or the lesson no such step.
    pub fn new(number: u64, step: u64) -> Option<Self> {
        Self::all().find(|&exercise| exercise == Self { number, step })
    }

    /// In the course's order.
    pub fn all() -> impl Iterator<Item = Self> {
        let lessons = (1..).zip(&COURSE.lesson);
        lessons.flat_map(|(number, it)| (1..=it.steps()).map(move |step| Self { number, step }))
    }

    /// The first of each lesson.
    pub fn openings() -> impl Iterator<Item = Self> {
        Self::all().filter(|exercise| exercise.step == 1)
    }

    /// That of one of its lesson's messages.
    pub fn message_id(self, part: &str) -> String {
        format!("lesson-{}-{part}", self.lesson().name)
    }

    /// Its lesson's.
    pub fn number(self) -> u64 {
        self.number
    }

    pub fn step(self) -> u64 {
        self.step
    }

    pub fn lesson(self) -> &'static Lesson {
        &COURSE.lesson[self.number as usize - 1]
    }

    pub fn ends_its_lesson(self) -> bool {
        self.step == self.lesson().steps()
    }

    /// The one after this, or at the end of the course the first that is not `solved`.
    pub fn next(self, solved: &[Self]) -> Option<Self> {
        Self::all().find(|&it| it > self).or_else(|| Self::all().find(|it| !solved.contains(it)))
    }

    pub fn start(self) -> State {
        let Lesson { takes, last, exercises, .. } = self.lesson();
        let read = || {
            let (takes, last) = (takes.parse().ok()?, last.parse().ok()?);
            let rules = Variant { takes, last, stuck: Stuck::LastMove };
            rules.opening(exercises[self.step as usize - 1].parse().ok()?).ok()
        };
        read().expect("a test plays every exercise")
    }
}
