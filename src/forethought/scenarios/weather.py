"""The weather that a file may ask for: fields of CARLA's `WeatherParameters`."""

from typing import Annotated

from pydantic import AfterValidator

from forethought.core.errors import suggest

FIELDS = (
    *("cloudiness", "precipitation", "precipitation_deposits", "wetness", "wind_intensity", "dust_storm"),
    *("sun_azimuth_angle", "sun_altitude_angle", "fog_density", "fog_distance", "fog_falloff"),
    *("scattering_intensity", "mie_scattering_scale", "rayleigh_scattering_scale"),
)


def _known(weather: dict[str, float]) -> dict[str, float]:
    for name in weather:
        if name not in FIELDS:
            raise ValueError(f"unknown key '{name}': {suggest(name, FIELDS)}")
    return weather


WeatherFields = Annotated[dict[str, float], AfterValidator(_known)]
