"""Boxes and labels from the camera and the lidar alone, for `perception=camera`.

`pipeline` joins the vision model (`backbone`, `model`) to the lidar's objects (`clusters`, `cluster_tracking`,
`box_fitting`). `datasets` holds the images that the model learns from. It may import what `perception` may.
"""
