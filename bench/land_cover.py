"""The costs of crossing land-cover.tif, for the benchmark and the tests of `grow`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Omniscape's example: the classes of the US National Land Cover Database by their cost. The rest are walls.
CLASSES_BY_COST = {
    1: (41, 42, 43),
    20: (52, 90),
    30: (71, 95),
    100: (11, 31),
    200: (81,),
    300: (82,),
    500: (21,),
    1000: (22,),
}


def land_costs(classes: NDArray[Any], wall: float) -> NDArray[np.float64]:
    members = [np.isin(classes, kinds) for kinds in CLASSES_BY_COST.values()]
    return np.select(members, list(map(float, CLASSES_BY_COST)), wall)
