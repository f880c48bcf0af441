//! A table of figures: a column for each contender, with ratios to the first.

/// One line of a contender's column.
pub enum Figure {
    /// Shown with its ratio to the yardstick's.
    Measure(f64),
    Count(u32),
}

pub type Column = Vec<(&'static str, Figure)>;

pub fn print(columns: &[(impl ToString, Column)]) {
    let Some((_, yardstick)) = columns.first() else { return };
    let names: Vec<_> = columns.iter().map(|(name, _)| name.to_string()).collect();
    print_row("", &names);
    for (row, (label, base)) in yardstick.iter().enumerate() {
        let cell = |(index, (_, column)): (usize, &(_, Column))| match (&column[row].1, base) {
            (Figure::Measure(value), Figure::Measure(base)) if index > 0 => {
                format!("{value:.2} ({:.2}×)", value / base)
            }
            (Figure::Measure(value), _) => format!("{value:.2}"),
            (Figure::Count(count), _) => count.to_string(),
        };
        print_row(label, &columns.iter().enumerate().map(cell).collect::<Vec<_>>());
    }
    if columns.len() > 2 {
        println!("CPU and memory are the bot's own, without PostgreSQL's.");
    }
}

fn print_row(label: &str, cells: &[String]) {
    print!("{label:<44}");
    for cell in cells {
        print!("{cell:>20}");
    }
    println!();
}
