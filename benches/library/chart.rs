//! Draws the `suffix` rows as bars.

use psl_benches::Report;

const INPUTS: [&str; 3] = ["hosts-dns", "hosts-web", "domains"];
const LONGEST_BAR: f64 = 440.0;

pub fn draw_chart(report: &Report) -> String {
    let rows: Vec<_> = report
        .iterate_median_rows()
        .filter(|row| row.operation == "`suffix`" && INPUTS.contains(&row.input.as_str()))
        .collect();
    let slowest = rows.iter().map(|row| row.baseline_cost).fold(1.0, f64::max);
    let mut shapes = String::new();
    let mut y = 34;
    for group in rows.chunk_by(|a, b| a.input == b.input) {
        y += 26;
        shapes += &format!("<text x='16' y='{y}' font-weight='bold'>{}</text>\n", group[0].input);
        let baselines = group
            .iter()
            .map(|row| (row.baseline.name.trim_matches('`'), row.baseline_cost, "#a8b0b9"));
        for (name, nanoseconds, color) in
            [("psl-core", group[0].cost, "#d1541e")].into_iter().chain(baselines)
        {
            y += 19;
            let width = nanoseconds / slowest * LONGEST_BAR;
            shapes += &format!(
                "<text x='120' y='{y}' text-anchor='end'>{name}</text>\
                 <rect x='128' y='{}' width='{width:.0}' height='14' fill='{color}'/>\
                 <text x='{:.0}' y='{y}'>{nanoseconds:.1}</text>\n",
                y - 12,
                width + 134.0,
            );
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='{}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='16' y='28' font-size='15'>Nanoseconds to find a public suffix (shorter is better)</text>\n\
         {shapes}</svg>\n",
        y + 20
    )
}
