"""Files to validated, immutable scenarios. Each game hands this package its schema."""
