"""The workbench's side in Python. It runs in Pyodide, beside an unpacked starter."""
