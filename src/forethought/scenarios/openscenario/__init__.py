"""OpenSCENARIO 1.x files, compiled to our scenarios and behaviours."""
