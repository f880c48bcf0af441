//! What somebody has solved, for their own statistics.

use crate::domain::{Exercise, Lesson};
use crate::host::Progress;
use crate::language::say;
use crate::view::style::Style;

pub(crate) fn text(style: Style, progress: Progress) -> String {
    let Progress { lessons, exercises, best_streak, dailies, run } = progress;
    [
        style.bold(&say!(style, "progress-title")),
        say!(
            style,
            "progress-lessons",
            lessons,
            all = Lesson::count(),
            exercises,
            all_exercises = Exercise::all().count()
        ),
        say!(style, "puzzle-best", best = best_streak),
        say!(style, "progress-dailies", dailies),
        say!(style, "daily-run", run),
    ]
    .join("\n")
}
