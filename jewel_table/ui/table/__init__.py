"""A table of any kind: pictures, the scene, motion, the camera and gestures. It knows no game."""
