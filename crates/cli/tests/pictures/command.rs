//! Picture files, given to the command.

use std::io::{Cursor, Write};
use std::process::{Command, Output, Stdio};

use gridproof_picture_files::{FileError, check_raster};
use image::{DynamicImage, ImageFormat};

use crate::gallery::scene::render;
use crate::reading::{SMALL_MAZE, small_maze};

pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn report(input: &[u8]) -> String {
    let done = run(&["maze", "--json"], input);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

fn encoded(svg: &str, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(render(svg)).into_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn each_kind_of_file_is_answered_as_its_text_is() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let (svg, typed) = (small_maze(""), report(SMALL_MAZE.as_bytes()));
    assert_eq!(report(svg.as_bytes()), typed);
    for format in [Png, Jpeg, Gif, Bmp, WebP] {
        assert_eq!(report(&encoded(&svg, format)), typed, "{format:?}");
    }
}

#[test]
fn an_svg_shows_the_pictures_inside_it_but_not_the_files_that_it_names() {
    let (svg, typed) = (small_maze(""), report(SMALL_MAZE.as_bytes()));
    let showing = |href: &str| format!("<image href='{href}' width='240' height='200'/>");
    let blank = small_maze("<rect width='240' height='200' fill='white'/>");
    let cover = format!("{}/cover.svg", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&cover, &blank).unwrap();
    assert_eq!(report(small_maze(&showing(&cover)).as_bytes()), typed);

    let png = encoded(&svg, ImageFormat::Png);
    let escaped: String = png.iter().map(|byte| format!("%{byte:02x}")).collect();
    let inside = showing(&format!("data:image/png,{escaped}")) + "</svg>";
    assert_eq!(report(blank.replace("</svg>", &inside).as_bytes()), typed);
}

/// The status, standard output and standard error.
fn outcome(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let Output { status, stdout, stderr } = run(arguments, input);
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[track_caller]
fn assert_refused(file: &[u8], why: &str) {
    let (status, answer, message) = outcome(&["maze"], file);
    assert_eq!((status, answer.as_str()), (2, ""), "{why}: {message}");
    assert!(message.contains(why), "{why}: {message}");
}

#[test]
fn an_unsure_wall_that_decides_the_verdict_withholds_it() {
    // It would cut the maze's only loop.
    let faint = small_maze("<path d='M182 60H218' stroke='#aaa' stroke-width='4'/>");
    let (status, answer, message) = outcome(&["maze"], faint.as_bytes());
    assert_eq!((status, answer.as_str()), (3, "Unknown\n"), "{message}");
    assert!(message.contains("could change the answer. Check the wall below"), "{message}");

    let (status, line, _) = outcome(&["maze", "--json"], faint.as_bytes());
    let report: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!(
        (status, &report["answer"], &report["complete"]),
        (3, &"Unknown".into(), &false.into())
    );
    assert_eq!(report["unsure"], serde_json::json!([{ "square": [0, 4], "side": "down" }]));
    assert_eq!(outcome(&["draw", "maze"], faint.as_bytes()).0, 2);
}

#[test]
fn the_time_limit_covers_reading() {
    let (status, answer, message) =
        outcome(&["maze", "--time-limit", "0.000000001"], small_maze("").as_bytes());
    assert_eq!((status, answer.as_str()), (3, "Unknown\n"), "{message}");
    assert!(message.contains("stopped before the picture was read"), "{message}");
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    for format in [Png, Jpeg, Gif, Bmp, WebP] {
        let whole = encoded(&small_maze(""), format);
        for percent in [30, 60, 80, 95] {
            let part = &whole[..whole.len() * percent / 100];
            assert_eq!(check_raster(part), Err(FileError::Damaged), "{format:?} {percent}%");
            assert_refused(part, "damaged or cut short");
        }
    }
}

#[test]
fn a_jpeg_that_has_lost_a_stretch_is_refused_though_it_ends_properly() {
    let whole = encoded(&small_maze(""), ImageFormat::Jpeg);
    let (end, tenth) = (whole.len() - 2, whole.len() / 10);
    for lost in [8 * tenth..end, 5 * tenth..7 * tenth] {
        assert_refused(&[&whole[..lost.start], &whole[lost.end..]].concat(), "damaged");
    }
    let repeated = [&whole[..end], &whole[8 * tenth..]].concat();
    assert_refused(&repeated, "damaged");
}

#[test]
fn unusual_but_whole_files_are_read() {
    let (svg, typed) = (small_maze(""), report(SMALL_MAZE.as_bytes()));
    let jpeg = encoded(&svg, ImageFormat::Jpeg);
    let second_marker = 4 + usize::from(jpeg[5]);
    for between in [[0xff; 9], [0; 9]] {
        let padded =
            [&jpeg[..second_marker], &between, &jpeg[second_marker..], &b"and a video".repeat(99)];
        assert_eq!(report(&padded.concat()), typed);
    }

    let mut top_down = Cursor::new(Vec::new());
    let flipped = DynamicImage::from(render(&svg)).flipv().into_rgb8();
    flipped.write_to(&mut top_down, ImageFormat::Bmp).unwrap();
    let mut top_down = top_down.into_inner();
    top_down[22..26].copy_from_slice(&(-(flipped.height() as i32)).to_le_bytes());
    assert_eq!(report(&top_down), typed);
}

#[test]
fn an_svgs_variables_are_filled_in() {
    let cover = |style: &str, paint: &str| {
        small_maze(&format!(
            "<style>{style}</style><rect x='90' y='50' width='60' height='60' {paint}/>"
        ))
    };
    for svg in [
        cover("", "fill='var(--missing, none)'"),
        cover(":root { --a: rgba(0, 0, 0, 0); --b: var(--a) }", "style='fill: var(--b, red)'"),
        cover(
            "svg { --a: none } @media (prefers-color-scheme: dark) { svg { --a: red } }
             .cover { fill: var(--a) }",
            "class='cover'",
        ),
    ] {
        assert_eq!(report(svg.as_bytes()), report(SMALL_MAZE.as_bytes()), "{svg}");
    }
}

/// The verdict on a board of 4 by 4 with `letter` in two opposite corners.
fn verdict_with_letters(letter: char, size: usize, style: &str) -> String {
    let lines: String = (0..=4).map(|at| format!("M{0} 20v160M20 {0}h160", 20 + 40 * at)).collect();
    let text = |at| format!("<text x='{at}' y='{}' {style}>{letter}</text>", at + size * 4 / 11);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200' font-family='Nonesuch' \
         font-size='{size}' text-anchor='middle'><rect width='200' height='200' fill='white'/>\
         <path d='{lines}' stroke='black'/>{}{}</svg>",
        text(40),
        text(160),
    );
    outcome(&["domino"], svg.as_bytes()).1
}

#[test]
fn an_svgs_text_is_drawn_or_the_file_is_refused() {
    assert_eq!(verdict_with_letters('X', 44, ""), "No\n");
    assert_refused(small_maze("<text>\u{10fffd}</text>").as_bytes(), "no font is installed");
}

#[test]
fn a_letter_x_removes_its_square_and_any_other_letter_is_asked_about() {
    // The font is named, so that it is the built-in one whichever others the system has.
    for style in ["", "font-weight='bold'", "fill='red'", "stroke='black' stroke-dasharray='1'"] {
        let style = format!("font-family='DejaVu Sans' {style}");
        for size in [20, 28, 36] {
            assert_eq!(verdict_with_letters('X', size, &style), "No\n", "{size} {style}");
        }
        for (letter, size) in [('O', 20), ('O', 28), ('Z', 20), ('8', 28)] {
            assert_eq!(verdict_with_letters(letter, size, &style), "Unknown\n", "{letter} {style}");
        }
    }
}

#[test]
fn an_svg_that_only_a_browser_draws_rightly_is_refused() {
    for (more, feature) in [
        ("<g style='--ink: red'><path d='M0 0h9' stroke='var(--ink)'/></g>", "stroke: var(--ink)"),
        ("<style>path:nth-child(2) { stroke: none }</style>", "path:nth-child(2)"),
        ("<circle style='r: 9px'/>", "r: 9px"),
        ("<circle r='9' fill='oklch(1 0 0)'/>", "fill: oklch(1 0 0)"),
        ("<path d='M0 0h9' vector-effect='non-scaling-stroke'/>", "non-scaling-stroke"),
        ("<foreignObject/>", "<foreignObject>"),
        ("<circle r='9'><set attributeName='r' to='0'/></circle>", "<set>"),
    ] {
        assert_refused(small_maze(more).as_bytes(), feature);
    }
}

#[test]
fn an_svg_past_a_limit_is_refused_before_it_is_drawn() {
    let sheet = |paint: &str| format!("<rect width='240' height='200' {paint}/>");
    let filtered =
        |step: &str| format!("<filter id='f'>{step}</filter>{}", sheet("filter='url(#f)'"));
    let copies =
        |at| format!("<g id='g{}'>{}</g>", at + 1, format!("<use href='#g{at}'/>").repeat(10));
    let marker = format!("<marker id='m'>{}</marker>", sheet("").repeat(999));
    let tile = "<pattern id='p' width='1e5' height='1e5' patternUnits='userSpaceOnUse'>";
    for (more, why) in [
        ("<g>".repeat(20_000) + &"</g>".repeat(20_000), "nested too deeply"),
        ("<g id='g'><use href='#g'/></g>".into(), "nested too deeply"),
        (sheet("id='g0'") + &(0..9).map(copies).collect::<String>(), "200,000 elements"),
        (
            marker + &format!("<path marker-mid='url(#m)' d='M0 0{}'/>", "h1".repeat(999)),
            "elements",
        ),
        (filtered("<feMorphology radius='100'/>"), "too long"),
        (filtered("<feTurbulence baseFrequency='.1' numOctaves='100000'/>"), "too long"),
        (format!("{tile}{}</pattern>{}", sheet(""), sheet("fill='url(#p)'")), "too long"),
        (sheet("opacity='.5'").repeat(3000), "too long"),
        ("<path d='M0 0H240' stroke='red' stroke-dasharray='.0001'/>".into(), "too long"),
        ("<text font-size='900'>X</text>".repeat(9000), "too long"),
    ] {
        assert_refused(small_maze(&more).as_bytes(), why);
    }
}

#[test]
fn a_refusal_gives_the_cause() {
    let disc = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='7'/></svg>";
    // Only a header, so it is the size that is refused and not the missing pixels.
    let mut huge = encoded(&small_maze(""), ImageFormat::Bmp)[..200].to_vec();
    huge[18..26].copy_from_slice([20_000u32.to_le_bytes(); 2].as_flattened());
    for (file, why) in [
        (disc.as_bytes(), "no maze was found"),
        (&huge, "20000 by 20000 pixels is too large"),
        (&disc.as_bytes()[..70], "the SVG cannot be read"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "Save it as PNG"),
    ] {
        assert_refused(file, why);
    }
}
