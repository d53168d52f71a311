"""Running episodes, keeping their records, and reporting on them."""
