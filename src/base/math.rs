//! Plane geometry. Trigonometry goes through libm, because std's differs between native and wasm.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use nanoserde::{DeBin, SerBin};

pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A point or a direction; `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
#[repr(C)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub const ZERO: Vec2 = vec2(0.0, 0.0);
    pub const UP: Vec2 = vec2(0.0, -1.0);
    pub const DOWN: Vec2 = vec2(0.0, 1.0);

    /// Returns the unit vector that lies `radians` clockwise from straight up.
    pub fn heading(radians: f32) -> Vec2 {
        let (sine, cosine) = libm::sincosf(radians);
        vec2(sine, -cosine)
    }

    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    pub fn distance(self, other: Vec2) -> f32 {
        (self - other).length()
    }

    pub fn is_within(self, distance: f32, of: Vec2) -> bool {
        (self - of).length_squared() < distance * distance
    }

    /// Scales the vector to length one. A zero vector gives `DOWN`, rather than NaN.
    pub fn unit(self) -> Vec2 {
        let length = self.length();
        if length > 1e-6 { self * (1.0 / length) } else { Vec2::DOWN }
    }

    /// Returns the unit vector from this point to the target.
    pub fn toward(self, target: Vec2) -> Vec2 {
        (target - self).unit()
    }

    /// Shortens the vector to this length, if it is longer.
    pub fn limited(self, length: f32) -> Vec2 {
        if self.length_squared() > length * length { self.unit() * length } else { self }
    }

    /// Turns the vector a quarter turn clockwise.
    pub fn perpendicular(self) -> Vec2 {
        vec2(-self.y, self.x)
    }

    /// Swaps left for right.
    pub fn flipped(self) -> Vec2 {
        vec2(-self.x, self.y)
    }

    pub fn rotated(self, radians: f32) -> Vec2 {
        let (sine, cosine) = libm::sincosf(radians);
        self * cosine + self.perpendicular() * sine
    }

    /// Rotates by the angle from straight up to the unit vector `heading`. This is cheaper than `rotated`, as it needs
    /// no sine.
    pub fn turned_by(self, heading: Vec2) -> Vec2 {
        self * -heading.y + self.perpendicular() * heading.x
    }

    pub fn lerp(self, to: Vec2, share: f32) -> Vec2 {
        self + (to - self) * share
    }

    /// Returns the point of the segment `from..to` that is nearest to this one.
    pub fn nearest_on(self, from: Vec2, to: Vec2) -> Vec2 {
        let span = to - from;
        from + span * ((self - from).dot(span) / span.length_squared().max(1e-6)).clamp(0.0, 1.0)
    }
}

impl Add for Vec2 {
    type Output = Vec2;
    fn add(self, other: Vec2) -> Vec2 {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Vec2) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Vec2;
    fn sub(self, other: Vec2) -> Vec2 {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;
    fn mul(self, factor: f32) -> Vec2 {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;
    fn neg(self) -> Vec2 {
        self * -1.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(centre: Vec2, w: f32, h: f32) -> Rect {
        Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub const fn right(self) -> f32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub const fn centre(self) -> Vec2 {
        self.at(self.w / 2.0, self.h / 2.0)
    }

    /// Returns a point measured from the top left corner.
    pub const fn at(self, x: f32, y: f32) -> Vec2 {
        vec2(self.x + x, self.y + y)
    }

    pub const fn grown(self, margin: f32) -> Rect {
        Rect::new(self.x - margin, self.y - margin, self.w + 2.0 * margin, self.h + 2.0 * margin)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Returns the part of `other` that lies in this rectangle. If they don't overlap, its width or height is zero.
    pub fn clipped(self, other: Rect) -> Rect {
        let corner = self.clamp(other.at(0.0, 0.0));
        let far = self.clamp(other.at(other.w, other.h));
        Rect::new(corner.x, corner.y, far.x - corner.x, far.y - corner.y)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.x >= self.x && point.x <= self.right() && point.y >= self.y && point.y <= self.bottom()
    }

    pub fn clamp(self, point: Vec2) -> Vec2 {
        vec2(point.x.clamp(self.x, self.right()), point.y.clamp(self.y, self.bottom()))
    }
}
