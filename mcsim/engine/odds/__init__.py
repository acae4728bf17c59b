"""What the games build their single engagements from: grids of cases, and trials in SIMD lanes."""
