"""What every game's table shares: pictures, the scene, motion, the camera, gestures and controls."""
