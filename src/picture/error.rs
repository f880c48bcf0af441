//! What can go wrong in drawing.

/// Why a picture could not be drawn.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DrawError {
    #[error("cannot make a canvas of {width} by {height} pixels")]
    Canvas { width: u32, height: u32 },
    #[error("cannot encode the PNG")]
    Png(#[from] png::EncodingError),
    #[error("cannot encode the GIF")]
    Gif(#[from] gif::EncodingError),
}
