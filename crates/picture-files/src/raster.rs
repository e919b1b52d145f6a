//! Files of pixels. Each format's own library reads the file to its end, and the pixels are dropped.

use std::io::Cursor;

use gridproof::picture::{Picture, PictureError};
use imagesize::ImageType;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use crate::FileError;

/// Some cameras leave a few bytes over in a JPEG that is whole.
const MOST_UNUSED_BYTES: usize = 32;

/// Refuses a file that is no picture, claims too many pixels, or is damaged. Gives its pixel count.
pub fn check_raster(file: &[u8]) -> Result<u64, FileError> {
    match imagesize::image_type(file).map_err(|_| PictureError::Unknown)? {
        ImageType::Jpeg => jpeg(file),
        ImageType::Png => png(file),
        ImageType::Gif => gif(file),
        ImageType::Bmp => bmp(file),
        kind => {
            let pixels = claimed_pixels(file)?;
            if kind == ImageType::Webp {
                // The container gives its own length, less the eight bytes up to there.
                has_length(file, u64::from(u32::from_le_bytes(field(file, 4)?)) + 8)?;
            }
            Ok(pixels)
        }
    }
}

fn damaged<Cause>(_: Cause) -> FileError {
    FileError::Damaged
}

fn allowed(width: u32, height: u32) -> Result<u64, FileError> {
    Picture::check_size(width, height)?;
    Ok(u64::from(width) * u64::from(height))
}

fn claimed_pixels(file: &[u8]) -> Result<u64, FileError> {
    let size = imagesize::blob_size(file).map_err(damaged)?;
    allowed(size.width as u32, size.height as u32)
}

fn field<const LENGTH: usize>(file: &[u8], at: usize) -> Result<[u8; LENGTH], FileError> {
    file.get(at..).and_then(<[u8]>::first_chunk).copied().ok_or(FileError::Damaged)
}

fn has_length(file: &[u8], length: u64) -> Result<(), FileError> {
    if file.len() as u64 >= length { Ok(()) } else { Err(FileError::Damaged) }
}

fn jpeg(file: &[u8]) -> Result<u64, FileError> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(file), options.set_strict_mode(false));
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().ok_or(FileError::Damaged)?;
    let pixels = allowed(width as u32, height as u32)?;
    // Stray bytes among the headers cost no pixels, so only the rest is read strictly.
    let has_luma = matches!(decoder.input_colorspace(), Some(ColorSpace::YCbCr | ColorSpace::Luma));
    let cheapest = if has_luma { ColorSpace::Luma } else { ColorSpace::RGB };
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(cheapest));
    let mut rows = decoder.scanline_output();
    rows.start().map_err(damaged)?;
    loop {
        match rows.skip_scanlines(height).map_err(damaged)? {
            ScanlineReadStatus::RowsProcessed { .. } if rows.output_scanline() < height => {}
            ScanlineReadStatus::NeedMoreInput => return Err(FileError::Damaged),
            _ => break,
        }
    }
    drop(rows);
    let end = decoder.inner_reader().position().map_err(damaged)? as usize;
    if unused_bytes(file, end) > MOST_UNUSED_BYTES { Err(FileError::Damaged) } else { Ok(pixels) }
}

/// How much data lies between a JPEG's last pixel and its closing marker, padding aside. A damaged
/// stretch often decodes as too many blocks, which shifts the rest and leaves data over.
fn unused_bytes(file: &[u8], last_pixel: usize) -> usize {
    // The decoder may have read the marker already.
    let rest = file.get(last_pixel.saturating_sub(2)..).unwrap_or_default();
    let before_marker = rest.windows(2).take_while(|pair| pair != &[0xff, 0xd9]);
    before_marker.filter(|pair| ![0, 0xff].contains(&pair[0])).count()
}

fn png(file: &[u8]) -> Result<u64, FileError> {
    let pixels = claimed_pixels(file)?;
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().map_err(damaged)?;
    while reader.next_row().map_err(damaged)?.is_some() {}
    Ok(pixels)
}

fn gif(file: &[u8]) -> Result<u64, FileError> {
    let mut decoder = gif::DecodeOptions::new().read_info(file).map_err(damaged)?;
    let pixels = allowed(decoder.width().into(), decoder.height().into())?;
    let frame = decoder.next_frame_info().map_err(damaged)?.ok_or(FileError::Damaged)?;
    let (width, height) = (frame.width, frame.height);
    allowed(width.into(), height.into())?;
    let mut row = vec![0; width.into()];
    for _ in 0..height {
        if !decoder.fill_buffer(&mut row).map_err(damaged)? {
            return Err(FileError::Damaged);
        }
    }
    Ok(pixels)
}

/// A BMP has nothing to check but its length, which follows from its header.
fn bmp(file: &[u8]) -> Result<u64, FileError> {
    const OLD_HEADER: u32 = 12;
    const UNPACKED: [u32; 3] = [0, 3, 6];
    let short = |at| field(file, at).map(|bytes| u32::from(u16::from_le_bytes(bytes)));
    // A negative height means that the top row comes first.
    let long = |at| field(file, at).map(|bytes| i32::from_le_bytes(bytes).unsigned_abs());
    let (width, height, bits, is_packed) = match long(14)? {
        OLD_HEADER => (short(18)?, short(20)?, short(24)?, false),
        _ => (long(18)?, long(22)?, short(28)?, !UNPACKED.contains(&long(30)?)),
    };
    let pixels = allowed(width, height)?;
    let row_bytes = (u64::from(width) * u64::from(bits)).div_ceil(32) * 4;
    let data = if is_packed { long(34)?.into() } else { row_bytes * u64::from(height) };
    has_length(file, u64::from(long(10)?) + data)?;
    Ok(pixels)
}
