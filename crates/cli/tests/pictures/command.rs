//! Picture files, given to the command.

use std::io::{Cursor, Write};
use std::process::{Command, Output, Stdio};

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

#[test]
fn what_is_unsure_is_in_the_notes() {
    let faint = small_maze("<path d='M102 140H138' stroke='#aaa' stroke-width='4'/>");
    assert!(report(faint.as_bytes()).contains("The picture is unclear"));
}

#[test]
fn a_refusal_gives_the_cause() {
    let png = encoded(&small_maze(""), ImageFormat::Png);
    let disc = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='7'/></svg>";
    // Only a header, so it is the size that is refused and not the missing pixels.
    let mut huge = encoded(&small_maze(""), ImageFormat::Bmp)[..200].to_vec();
    huge[18..26].copy_from_slice([20_000u32.to_le_bytes(); 2].as_flattened());
    for (file, why) in [
        (disc.as_bytes(), "no square grid"),
        (&huge, "20000 by 20000 pixels is too large"),
        (&png[..png.len() / 2], "damaged or cut short"),
        (&disc.as_bytes()[..70], "the SVG cannot be read"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "Save it as PNG"),
    ] {
        let done = run(&["maze"], file);
        let message = String::from_utf8(done.stderr).unwrap();
        assert_eq!((done.status.code(), done.stdout.len()), (Some(2), 0), "{message}");
        assert!(message.contains(why), "{message}");
    }
}
