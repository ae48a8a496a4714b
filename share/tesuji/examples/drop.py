"""A Connect Four picker: of the moves on offer, the nearest to the centre."""
import sys

for line in sys.stdin:
    game, rows, turn, *rest = line.split()
    notes = dict(note.split("=", 1) for note in rest)
    top = rows.split("/")[0]
    if "choices" in notes:
        columns = [ord(move[0]) - ord("a") for move in notes["choices"].split(",")]
    else:
        columns = [column for column, cell in enumerate(top) if cell == "."]
    print(1 + min(columns, key=lambda column: abs(column - len(top) // 2)), flush=True)
