//! A grid that has been found in a picture, and the reading of it.

use std::array::from_fn;

use itertools::Itertools;

use super::choose::{Choice, choose};
use super::crop::{self, Crop};
use super::geometry::{Point, Quad};
use super::mesh::Mesh;
use super::network::Network;
use super::plane::{Filter, Plane, Pyramid};
use super::{Failure, MAX_SIDE, MIN_SIDE, Reading, STRAIGHTENED_SIDE, locate};

/// How many of the boldest cells say which way is up.
const WITNESSES: usize = 16;
/// Fewer digits than this are specks, or what is printed on something other than a puzzle.
const FEWEST_DIGITS: usize = 4;
/// Added to a cell's chance of being upright, so that no one cell can outvote all the others.
const BENEFIT_OF_DOUBT: f32 = 0.02;
/// How far a corner may be from the picture's top left, in lengths of its longer side.
const FURTHEST_CORNER: f32 = 3.0;

/// A grid in a picture, not yet read.
pub struct Sighting {
    picture: Pyramid,
    /// Where the grid may be, the likeliest first. There is at least one.
    meshes: Vec<Mesh>,
}

impl Sighting {
    /// Finds the grid in RGBA pixels, or fits one to the corners if there are any.
    ///
    /// # Errors
    ///
    /// If the picture or the corners are unusable, or no grid is found.
    pub fn new(
        rgba: &[u8],
        width: u32,
        height: u32,
        corners: Option<[Point; 4]>,
    ) -> Result<Self, Failure> {
        check_size(rgba, width, height)?;
        let through =
            |filter| Pyramid::new(Plane::from_rgba(rgba, width as usize, height as usize, filter));
        let picture = through(Filter::BRIGHTNESS);
        // Lines may differ from their cells in colour alone.
        let by_colour = || {
            [Filter::BLUE, Filter::RED]
                .into_iter()
                .find_map(|filter| locate::find(&through(filter)))
        };
        let meshes = match corners {
            None => locate::find(&picture).or_else(by_colour).ok_or(Failure::NoGrid)?,
            Some(corners) => outline(corners, width.max(height))
                .and_then(|outline| locate::within(outline, &picture))
                .map(|mesh| vec![mesh])
                .ok_or(Failure::BadCorners)?,
        };
        Ok(Self { picture, meshes })
    }

    /// The cells as the network is given them, whichever way up they are.
    pub fn crops(&self) -> Vec<Crop> {
        crop::cut(&self.meshes[0], &self.picture)
    }

    /// Turns the grid upright and reads it.
    ///
    /// # Errors
    ///
    /// If there are hardly any digits in it.
    pub fn read(&self, network: &Network) -> Result<Reading, Failure> {
        let mut attempts = self.meshes.iter().map(|&mesh| self.attempt(mesh, network));
        let likeliest = attempts.next().ok_or(Failure::NoGrid)?;
        let (mesh, choice) = if likeliest.1.comes_out_as_seen {
            likeliest
        } else {
            attempts.find(|(_, choice)| choice.comes_out_as_seen).unwrap_or(likeliest)
        };
        let Choice { clues, entries, doubtful, corrected, .. } = choice;
        if clues.or(&entries).filled().len() < FEWEST_DIGITS {
            return Err(Failure::NoDigits);
        }
        let straightened = mesh.straighten(&self.picture, STRAIGHTENED_SIDE as usize / 9, 0).pixels;
        Ok(Reading { clues, entries, doubtful, corrected, corners: mesh.outline().0, straightened })
    }

    /// The mesh turned upright, and the digits in it.
    fn attempt(&self, mut mesh: Mesh, network: &Network) -> (Mesh, Choice) {
        for _ in 0..turns_to_upright(&crop::cut(&mesh, &self.picture), network) {
            mesh = mesh.turned();
        }
        let crops = crop::cut(&mesh, &self.picture);
        (mesh, choose(&from_fn(|cell| network.read(&crops[cell]))))
    }
}

fn check_size(rgba: &[u8], width: u32, height: u32) -> Result<(), Failure> {
    if width.max(height) > MAX_SIDE {
        Err(Failure::TooLarge)
    } else if width.min(height) < MIN_SIDE {
        Err(Failure::TooSmall)
    } else if rgba.len() != (4 * width * height) as usize {
        Err(Failure::WrongLength)
    } else {
        Ok(())
    }
}

/// The outline with these corners, if they are near the picture and leave room for a grid.
fn outline(corners: [Point; 4], longer_side: u32) -> Option<Quad> {
    let outline = Quad::from_corners(corners);
    let is_near =
        corners.iter().all(|corner| corner.length() < FURTHEST_CORNER * longer_side as f32);
    (is_near && outline.is_convex() && outline.size() >= MIN_SIDE as f32 / 2.0).then_some(outline)
}

/// The number of quarter turns clockwise after which the digits look most upright.
fn turns_to_upright(crops: &[Crop], network: &Network) -> usize {
    let ranked = crops.iter().map(|crop| (crop.strength(), crop));
    let mut scores = [0.0f32; 4];
    for (_, crop) in ranked.sorted_by(|a, b| b.0.total_cmp(&a.0)).take(WITNESSES) {
        let mut crop = crop.clone();
        for score in &mut scores {
            *score += (1.0 + BENEFIT_OF_DOUBT - network.read(&crop).turned).ln();
            crop = crop.turned();
        }
    }
    scores.iter().position_min_by(|a, b| b.total_cmp(a)).unwrap_or(0)
}
