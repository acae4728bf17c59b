"""Victory-point tables: what one rewards, how to even it, and whether that lasts under good play."""
