"""Folders of saved battles: their manifests, their parts, and the recipe that they were played by."""
