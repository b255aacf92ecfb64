"""A problem as tables: CSV files, a workbook, JSON or a Python mapping."""
