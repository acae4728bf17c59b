"""Reports: one HTML file with the findings, figures, tables and assumptions of a run or a study."""
