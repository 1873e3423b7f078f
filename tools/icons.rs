//! Redraws the icon files in `packaging` from the picture that the window uses.

use std::{fs, path::Path};

use siguo::app::art::Art;

fn png(size: u32) -> Vec<u8> {
    Art::Icon(size).draw().encode_png().expect("encoding to memory succeeds")
}

/// Windows: a directory of PNG pictures.
fn ico(sizes: &[u32]) -> Vec<u8> {
    let (mut directory, mut pictures) = (vec![0, 0, 1, 0, sizes.len() as u8, 0], Vec::new());
    for &size in sizes {
        let (picture, offset) = (png(size), 6 + 16 * sizes.len() + pictures.len());
        // A size of 256 is written as 0.
        directory.extend([size as u8, size as u8, 0, 0, 1, 0, 32, 0]);
        directory
            .extend([picture.len(), offset].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        pictures.extend(picture);
    }
    [directory, pictures].concat()
}

/// macOS: chunks that each start with a name and a length.
fn icns() -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    let pictures = [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)];
    chunk(b"icns", &pictures.map(|(name, size)| chunk(name, &png(size))).concat())
}

fn main() -> std::io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging");
    fs::write(folder.join("siguo.png"), png(256))?;
    fs::write(folder.join("siguo.ico"), ico(&[16, 24, 32, 48, 64, 256]))?;
    fs::write(folder.join("siguo.icns"), icns())
}
