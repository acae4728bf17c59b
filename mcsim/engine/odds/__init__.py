"""What the games build their single engagements from: grids of cases, air raids, and trials in SIMD lanes."""
