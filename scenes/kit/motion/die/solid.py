"""The cube and how it is turned. x runs to the right, y away from the viewer, and z up."""

from itertools import product
from math import acos, cos, degrees, radians, sin
from typing import NamedTuple

from pygame import Vector3

UP = Vector3(0, 0, 1)
ROUNDING = 0.3
"""The radius of the edges. The cube reaches from -1 to 1."""
CORE = 1 - ROUNDING
CORNERS = tuple(Vector3(signs) * CORE for signs in product((-1, 1), repeat=3))
"""The centres of the eight balls that the rounded cube is stretched over."""
NORMALS = {
    1: Vector3(0, 0, 1),
    2: Vector3(0, -1, 0),
    3: Vector3(1, 0, 0),
    4: Vector3(-1, 0, 0),
    5: Vector3(0, 1, 0),
    6: Vector3(0, 0, -1),
}
PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


class Rotation(NamedTuple):
    """A rotation, as a unit quaternion."""

    w: float = 1
    x: float = 0
    y: float = 0
    z: float = 0

    @classmethod
    def about(cls, axis: Vector3, angle: float) -> "Rotation":
        x, y, z = axis.normalize() * sin(radians(angle) / 2)
        return cls(cos(radians(angle) / 2), x, y, z)

    @classmethod
    def showing(cls, face: int, yaw: float = 0) -> "Rotation":
        """Lying flat with this face on top."""
        normal = NORMALS[face]
        axis = normal.cross(UP) if normal.z == 0 else Vector3(1, 0, 0)
        return cls.about(axis, degrees(acos(normal.z))).then(cls.about(UP, yaw))

    def then(self, other: "Rotation") -> "Rotation":
        first, second = Vector3(self[1:]), Vector3(other[1:])
        x, y, z = other.w * first + self.w * second + second.cross(first)
        return Rotation(self.w * other.w - first.dot(second), x, y, z)

    def of(self, vector: Vector3) -> Vector3:
        axis = Vector3(self[1:])
        twice = 2 * axis.cross(vector)
        return vector + self.w * twice + axis.cross(twice)

    def way_to(self, other: "Rotation") -> tuple[Vector3, float]:
        """The axis and the angle of the shortest rotation from here to there."""
        w, *rest = self.inverse.then(other)
        axis = Vector3(rest) if w >= 0 else -Vector3(rest)
        return (axis if axis.length() > 1e-6 else UP), degrees(2 * acos(min(1, abs(w))))

    def towards(self, other: "Rotation", amount: float) -> "Rotation":
        axis, angle = self.way_to(other)
        return self.then(Rotation.about(axis, angle * amount))

    @property
    def inverse(self) -> "Rotation":
        return Rotation(self.w, -self.x, -self.y, -self.z)

    @property
    def top(self) -> int:
        """The face that points most nearly up."""
        return max(NORMALS, key=lambda face: self.of(NORMALS[face]).z)

    @property
    def clearance(self) -> float:
        """How high the centre is when the cube touches the ground."""
        return ROUNDING + CORE * sum(map(abs, self.inverse.of(UP)))
