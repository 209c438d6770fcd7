"""How large a card sheet and its pictures may be."""

MAX_BYTES = 20_000_000
MAX_UNPACKED = 100_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
MAX_AREA = 5_000_000  # rows times columns, in all
MAX_LETTERS = 25_000_000  # in all of a workbook's cells
MAX_CELL = 1000  # characters, in a column that a game reads
MAX_ANY_CELL = 32_000
MAX_COPIES = 200
MAX_CARDS = 50_000
MAX_PICTURE_BYTES = 30_000_000
MAX_ARCHIVE = 300_000_000  # a zip of a sheet and pictures
MAX_PIXELS = 64_000_000
